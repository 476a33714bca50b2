format: 1
t_norm: min
classes:
  chance: 0.2259352131415997
  foul: 0.28319942684611843
  other: 0.49086536001228187
calibration:
  sharpness: 0.00028268736080181144
  power: 1.0
rules:
- if: {reaction_plus_replay_like: strictly not extremely high, wait_for_wide: strictly not very low, replay_opens_wide: broadly at least medium}
  then: chance
  confidence: 0.47039929579230766
  support: 4859.245348943562
- if: {reaction: strictly not high, wide_replay: strictly above medium, replay_like_20_to_60: broadly not extremely high}
  then: chance
  confidence: 0.42162360092946327
  support: 5394.388847784515
- if: {reaction_and_replay_like: strictly at most medium, wait_for_logo: not extremely low, play_shot_before: strictly not low}
  then: chance
  confidence: 0.2641161487764362
  support: 5649.098573234722
- if: {reaction_and_replay_like: strictly at least medium, replay_shots: above medium, sure_play_before: strictly at least medium}
  then: chance
  confidence: 0.3703220845167825
  support: 3878.5397310960984
- if: {play_0_to_45: strictly not low, wait_for_logo: strictly not very low, replay_like_0_to_15: strictly fairly high}
  then: chance
  confidence: 0.3642623779945519
  support: 4303.293031572694
- if: {live_close_ups: broadly not low, wait_for_wide: strictly above medium, wait_for_logo: not low}
  then: foul
  confidence: 0.5030030590047554
  support: 6268.453248216178
- if: {crowd_0_to_25: strictly not very high, wide_replay: strictly below medium, play_shot_before: broadly not extremely low}
  then: foul
  confidence: 0.41321065211510666
  support: 7427.924120473455
- if: {shots_0_to_10: above medium, known_replay_opens_wide: broadly not very high, logos: strictly at least medium}
  then: foul
  confidence: 0.5183097042563324
  support: 5566.91741930015
- if: {break_length: strictly above medium, known_replay_opens_wide: strictly fairly low, wait_for_settled_play: fairly high}
  then: foul
  confidence: 0.5754681450262848
  support: 2740.563431315502
- if: {live_close_ups: strictly high, people_0_to_25: strictly not very high, play_in_45_before: strictly not very low}
  then: foul
  confidence: 0.5180459286804213
  support: 3251.2096010712808
- if: {shots: broadly at most medium, mean_shot: broadly not very high, reaction_and_replay: broadly low}
  then: other
  confidence: 0.6168357015805649
  support: 10116.76412488651
- if: {first_shot: broadly not low, wait_for_logo: broadly not low}
  then: other
  confidence: 0.5673918287810048
  support: 6907.673662221474
- if: {shots_0_to_60: broadly not extremely low, close_replay: low, play_in_90_after: strictly not extremely high}
  then: other
  confidence: 0.6575784613181108
  support: 5299.838066790079
- if: {wait_for_any_play: very low}
  then: other
  confidence: 0.765399701138499
  support: 3164.245305967839
- if: {reaction_plus_replay_like: broadly above medium, play_in_30_after: not low, wait_for_settled_play: strictly not low}
  then: other
  confidence: 0.4313512777017984
  support: 6379.374711282035
- if: {shots_0_to_20: strictly not extremely low, sure_play_before: strictly fairly low}
  then: other
  confidence: 0.735595703125
  support: 3013.0
- if: {busier_breaks: broadly extremely high, first_shot: strictly not very low}
  then: other
  confidence: 0.6788628015705941
  support: 2352.579133104197
- if: {bench: broadly at least medium}
  then: other
  confidence: 0.48833605481422226
  support: 3341.4256478969887
variables:
  break_length:
    strictly above medium: {rising: [20.23, 23.0]}
  shots:
    broadly at most medium: {falling: [1.2, 17.5]}
  mean_shot:
    broadly not very high: {falling: [4.2, 38.7]}
  busier_breaks:
    broadly extremely high: {rising: [18.0, 65.4]}
  bench:
    broadly at least medium: {rising: [-0.0, 3.13]}
  live_close_ups:
    strictly high: {rising: [13.62, 20.82]}
    broadly not low: {rising: [0.0, 12.4]}
  play_0_to_45:
    strictly not low: {rising: [5.5, 8.73]}
  shots_0_to_60:
    broadly not extremely low: {rising: [1.0, 7.59]}
  reaction:
    strictly not high: {falling: [9.72, 15.38]}
  reaction_and_replay:
    broadly low: {falling: [0.0, 7.38]}
  reaction_and_replay_like:
    strictly at most medium: {falling: [5.72, 6.96]}
    strictly at least medium: {rising: [1.59, 2.84]}
  reaction_plus_replay_like:
    strictly not extremely high: {falling: [37.9, 49.6]}
    broadly above medium: {rising: [1.9, 37.4]}
  first_shot:
    strictly not very low: {rising: [1.359, 1.811]}
    broadly not low: {rising: [0.68, 5.85]}
  wait_for_wide:
    strictly not very low: {rising: [1.894, 2.552]}
    strictly above medium: {rising: [7.83, 12.13]}
  wait_for_logo:
    strictly not very low: {rising: [2.033, 2.854]}
    not extremely low: {rising: [0.0, 2.69]}
    not low: {rising: [2.63, 8.6]}
    broadly not low: {rising: [0.0, 44.9]}
  shots_0_to_10:
    above medium: {rising: [1.54, 3.07]}
  shots_0_to_20:
    strictly not extremely low: {rising: [1.173, 1.78]}
  crowd_0_to_25:
    strictly not very high: {falling: [1.51, 3.39]}
  people_0_to_25:
    strictly not very high: {falling: [3.13, 5.43]}
  replay_like_0_to_15:
    strictly fairly high: {rising: [6.85, 9.12]}
  replay_opens_wide:
    broadly at least medium: {rising: [0.0, 5.0]}
  known_replay_opens_wide:
    strictly fairly low: {falling: [0.0, 0.00134]}
    broadly not very high: {falling: [0.0, 5.0]}
  replay_shots:
    above medium: {rising: [1.0, 2.13]}
  wide_replay:
    strictly below medium: {falling: [0.02, 5.73]}
    strictly above medium: {rising: [0.02, 4.17]}
  close_replay:
    low: {falling: [0.0, 5.48]}
  replay_like_20_to_60:
    broadly not extremely high: {falling: [4.1, 40.0]}
  logos:
    strictly at least medium: {rising: [0.243, 0.865]}
  play_in_45_before:
    strictly not very low: {rising: [13.59, 17.12]}
  play_in_30_after:
    not low: {rising: [7.6, 24.8]}
  play_in_90_after:
    strictly not extremely high: {falling: [86.88, 90.0]}
  play_shot_before:
    strictly not low: {rising: [5.3, 7.53]}
    broadly not extremely low: {rising: [0.0, 12.8]}
  sure_play_before:
    strictly fairly low: {falling: [0.347, 0.697]}
    strictly at least medium: {rising: [0.347, 0.697]}
  wait_for_any_play:
    very low: {falling: [1.39, 7.46]}
  wait_for_settled_play:
    strictly not low: {rising: [11.02, 13.8]}
    fairly high: {rising: [30.7, 82.1]}
