format: 1
t_norm: min
classes:
  chance: 0.2061
  foul: 0.2592
  other: 0.5347
calibration:
  sharpness: 0.0008228731286492059
  power: 1.0
rules:
- if: {shots_0_to_60: at most medium, reaction_plus_replay_like: not high, wide_replay: high}
  then: chance
  confidence: 0.45580152787940487
  support: 3578.327788653718
  weight: 0.882
- if: {reaction: not very high, replay_opens_wide: above medium, sure_play_before: at least medium}
  then: chance
  confidence: 0.47532649363829177
  support: 4391.299164578911
  weight: 0.642
- if: {reaction_and_replay_like: [below medium, at least medium], wide_replay: fairly high}
  then: chance
  confidence: 0.4933243423419751
  support: 2855.2774446851877
  weight: 0.767
- if: {wait_for_logo: below medium, wide_replay: above medium, play_in_45_before: fairly low}
  then: chance
  confidence: 0.48140366441539306
  support: 2149.451250471888
  weight: 0.9
- if: {live_close_ups: at least medium, replay_shots: above medium, wait_for_settled_play: at most medium}
  then: chance
  confidence: 0.34011549899657934
  support: 3132.0260231579023
  weight: 0.734
- if: {}
  then: chance
  confidence: 0.20613750368840367
  support: 10479.0
  weight: 0.0211
- if: {wait_for_wide: fairly high, wait_for_logo: [not high, above medium]}
  then: foul
  confidence: 0.5785126877770916
  support: 3796.435031401037
  weight: 0.814
- if: {live_close_ups: fairly high, known_replay_opens_wide: at most medium, close_replay: not very high}
  then: foul
  confidence: 0.4583565356596945
  support: 5244.442129916068
  weight: 0.687
- if: {shots_0_to_10: fairly high, replay_opens_wide: at most medium, replays_with_logos: at least medium}
  then: foul
  confidence: 0.5447643493864537
  support: 2197.7648800214415
- if: {reaction_and_replay: fairly high, replay_like_0_to_15: below medium, replay_like_20_to_60: at most medium}
  then: foul
  confidence: 0.4376096194329903
  support: 2828.988357662642
  weight: 0.721
- if: {break_length: fairly low, wait_for_logo: at most medium, replay_ends_wide: below medium}
  then: foul
  confidence: 0.38421260005079455
  support: 2444.89603403161
  weight: 0.708
- if: {}
  then: foul
  confidence: 0.2592111734041507
  support: 13177.0
  weight: 0.0346
- if: {known_replay_opens_wide: at most medium, close_replay: not high, logos: low}
  then: other
  confidence: 0.80754392711293
  support: 12026.558740946348
  weight: 0.312
- if: {replay_opens_wide: fairly high, replay_shots: at most medium, wide_replay: above medium}
  then: other
  confidence: 0.5110646436232613
  support: 4344.923420787301
  weight: 0.698
- if: {wait_for_wide: low, replay: not low}
  then: other
  confidence: 0.6107422504998486
  support: 4614.057260529961
  weight: 0.496
- if: {logos: not very low, play_shot_before: fairly low}
  then: other
  confidence: 0.4767856903618925
  support: 4686.499663472862
  weight: 0.564
- if: {mean_shot: very high, play_0_to_45: below medium, people_in_60_after: not very high}
  then: other
  confidence: 0.48431018684582255
  support: 4951.2007296001375
  weight: 0.405
- if: {reaction_and_replay_like: fairly low, wait_for_logo: very low}
  then: other
  confidence: 0.6192578270580755
  support: 2996.1804787393894
  weight: 0.511
- if: {play_0_to_45: above medium, logos: at least medium, play_shot_before: above medium}
  then: other
  confidence: 0.39672726859371465
  support: 3742.0382779788247
  weight: 0.594
- if: {break_length: above medium, shots: fairly high, play_in_30_after: above medium}
  then: other
  confidence: 0.4293839803976912
  support: 2546.079185889871
  weight: 0.535
- if: {}
  then: other
  confidence: 0.5346513229074457
  support: 27179.0
  weight: 0.0126
variables:
  break_length:
    fairly low: {falling: [10.36, 19.19]}
    above medium: {rising: [17.22, 22.75]}
  shots:
    fairly high: {rising: [3.78, 8.0]}
  mean_shot:
    very high: {rising: [3.01, 12.09]}
  live_close_ups:
    at least medium: {rising: [0.0, 9.22]}
    fairly high: {rising: [0.0, 26.9]}
  play_0_to_45:
    below medium: {falling: [2.9, 38.9]}
    above medium: {rising: [0.0, 35.7]}
  shots_0_to_60:
    at most medium: {falling: [3.6, 15.2]}
  reaction:
    not very high: {falling: [0.0, 26.2]}
  reaction_and_replay:
    fairly high: {rising: [0.0, 11.7]}
  reaction_and_replay_like:
    fairly low: {falling: [0.0, 6.53]}
    below medium: {falling: [0.0, 10.6]}
    at least medium: {rising: [1.91, 2.95]}
  reaction_plus_replay_like:
    not high: {falling: [18.8, 40.6]}
  wait_for_wide:
    low: {falling: [0.0, 7.66]}
    fairly high: {rising: [7.5, 30.5]}
  wait_for_logo:
    very low: {falling: [0.0, 4.14]}
    below medium: {falling: [6.01, 12.02]}
    at most medium: {falling: [10.5, 16.28]}
    not high: {falling: [5.7, 60.0]}
    above medium: {rising: [3.52, 13.33]}
  shots_0_to_10:
    fairly high: {rising: [2.61, 3.61]}
  replay_like_0_to_15:
    below medium: {falling: [5.76, 7.58]}
  replay_opens_wide:
    at most medium: {falling: [0.65, 5.0]}
    above medium: {rising: [0.0, 5.0]}
    fairly high: {rising: [0.0, 5.0]}
  known_replay_opens_wide:
    at most medium: {falling: [0.0, 1.33]}
  replay:
    not low: {rising: [1.7, 7.51]}
  replay_shots:
    at most medium: {falling: [1.0, 3.65]}
    above medium: {rising: [1.315, 1.974]}
  wide_replay:
    above medium: {rising: [0.02, 1.42]}
    fairly high: {rising: [0.0, 2.56]}
    high: {rising: [3.27, 5.81]}
  close_replay:
    not high: {falling: [2.1, 47.1]}
    not very high: {falling: [5.8, 70.2]}
  replay_ends_wide:
    below medium: {falling: [0.00036, 0.00939]}
  replay_like_20_to_60:
    at most medium: {falling: [0.0, 17.1]}
  replays_with_logos:
    at least medium: {rising: [0.319, 0.974]}
  logos:
    low: {falling: [0.0, 1.37]}
    not very low: {rising: [0.0, 0.135]}
    at least medium: {rising: [0.0, 2.78]}
  play_in_45_before:
    fairly low: {falling: [17.6, 45.0]}
  play_in_30_after:
    above medium: {rising: [21.07, 30.0]}
  people_in_60_after:
    not very high: {falling: [2.1, 13.6]}
  play_shot_before:
    fairly low: {falling: [0.9, 19.6]}
    above medium: {rising: [10.7, 20.8]}
  sure_play_before:
    at least medium: {rising: [0.114, 0.998]}
  wait_for_settled_play:
    at most medium: {falling: [21.2, 84.8]}
