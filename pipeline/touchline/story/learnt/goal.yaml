format: 1
t_norm: min
classes:
  goal: 0.051724719859592275
  other: 0.9482752801404077
calibration:
  sharpness: 7.609679237452644e-05
  power: 1.0
rules:
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly at least medium, replay_20_to_60: strictly high}
  then: goal
  confidence: 0.6408079253474582
  support: 2234.3277755400195
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly at least medium, replay_20_to_60: strictly high}
  then: goal
  confidence: 0.6408079253474582
  support: 2234.3277755400195
- if: {wait_for_wide: strictly above medium, known_replay_opens_wide: strictly at least medium, replay_shots: strictly fairly high}
  then: goal
  confidence: 0.8027237302847715
  support: 1711.31728095196
- if: {replay_like_0_to_15: strictly below medium, wide_replay: strictly above medium, close_replay: not low}
  then: goal
  confidence: 0.5956818710752525
  support: 2131.846709995372
- if: {play_0_to_45: strictly fairly low, replay_like_0_to_15: strictly below medium, replay_opens_wide: at least medium}
  then: goal
  confidence: 0.6791962296974589
  support: 1818.7232107029258
- if: {wait_for_wide: strictly at least medium, known_replay_opens_wide: strictly at least medium, replay_shots: strictly fairly high}
  then: goal
  confidence: 0.7005646329940595
  support: 1842.8034802784225
- if: {wait_for_wide: strictly at least medium, wide_replay: at least medium, replay_ends_wide: strictly at most medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly above medium, replay_ends_wide: strictly below medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly at least medium, replay_ends_wide: strictly below medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly above medium, replay_ends_wide: below medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly at least medium, replay_ends_wide: below medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly at least medium, replay_ends_wide: strictly below medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {wait_for_wide: strictly at least medium, wide_replay: strictly at least medium, replay_ends_wide: strictly at most medium}
  then: goal
  confidence: 0.5595031716542871
  support: 2203.384638075777
- if: {break_length: strictly fairly high, wait_for_wide: strictly at least medium, wide_replay: strictly above medium}
  then: goal
  confidence: 0.48632629849657594
  support: 2455.055313104779
- if: {break_length: strictly fairly high, wait_for_wide: strictly at least medium, wide_replay: strictly above medium}
  then: goal
  confidence: 0.48632629849657594
  support: 2455.055313104779
- if: {wait_for_wide: strictly at least medium, replay_opens_wide: strictly at least medium, replay_like_20_to_60: strictly fairly high}
  then: goal
  confidence: 0.6702146379695232
  support: 1890.1852731265444
- if: {reaction_plus_replay_like: strictly high, replay_like_0_to_15: strictly below medium, wide_12_to_35: strictly not very low}
  then: goal
  confidence: 0.5991883934024573
  support: 2047.3523772290318
- if: {reaction_plus_replay_like: strictly high, replay_like_0_to_15: strictly at most medium, wide_12_to_35: strictly not very low}
  then: goal
  confidence: 0.5365520648705755
  support: 2226.119422128505
- if: {wait_for_wide: strictly at least medium, replay_shots: strictly fairly high, wide_replay: strictly above medium}
  then: goal
  confidence: 0.5265830172936972
  support: 2258.863403007761
- if: {wait_for_wide: strictly at least medium, replay_shots: strictly fairly high, wide_replay: strictly above medium}
  then: goal
  confidence: 0.5265830172936972
  support: 2258.863403007761
- if: {replay_like_0_to_15: strictly below medium, replay_opens_wide: at least medium, replay_ends_wide: strictly at most medium}
  then: goal
  confidence: 0.6669733293040261
  support: 1701.957661908186
- if: {wait_for_wide: strictly at least medium, replay_like_0_to_15: strictly below medium, replay_opens_wide: strictly above medium}
  then: goal
  confidence: 0.6176183053322126
  support: 1846.1981878169252
- if: {wait_for_wide: strictly at least medium, replay_like_0_to_15: strictly below medium, replay_opens_wide: strictly at least medium}
  then: goal
  confidence: 0.6176183053322126
  support: 1846.1981878169252
- if: {reaction_plus_replay_like: strictly high, replay_like_0_to_15: strictly below medium, dissolves_12_to_60: strictly at least medium}
  then: goal
  confidence: 0.5017493167744472
  support: 2197.8853288515716
- if: {break_length: strictly high, wide_12_to_35: strictly not very low, dissolves_12_to_60: strictly fairly high}
  then: goal
  confidence: 0.5064777657055312
  support: 2162.6253466023945
- if: {wait_for_wide: [strictly not very high, strictly at least medium], replay_like_20_to_60: strictly high}
  then: goal
  confidence: 0.3617446210567145
  support: 2550.229748167716
- if: {wait_for_wide: [strictly not very high, strictly at least medium], replay_like_20_to_60: strictly high}
  then: goal
  confidence: 0.3617446210567145
  support: 2550.229748167716
- if: {break_length: strictly high, wide_12_to_35: strictly not very low, replay_ends_wide: strictly not high}
  then: goal
  confidence: 0.4252089301262604
  support: 2199.206931897328
- if: {break_length: strictly high, wide_12_to_35: strictly not very low, replay_ends_wide: at most medium}
  then: goal
  confidence: 0.42578284738728595
  support: 2196.6126116237456
- if: {break_length: strictly high, wide_12_to_35: strictly not very low, replay_ends_wide: at most medium}
  then: goal
  confidence: 0.42578284738728595
  support: 2196.6126116237456
- if: {replay_like_0_to_15: strictly below medium, replay_like_20_to_60: strictly fairly high, wait_for_any_play: strictly at least medium}
  then: goal
  confidence: 0.39128398651366086
  support: 2330.215335997624
- if: {replay_like_0_to_15: strictly at most medium, replay_like_20_to_60: strictly fairly high, wait_for_any_play: strictly at least medium}
  then: goal
  confidence: 0.339442563120569
  support: 2549.464010822604
- if: {replay_like_0_to_15: strictly at most medium, replay_like_20_to_60: strictly fairly high, wait_for_any_play: strictly at least medium}
  then: goal
  confidence: 0.339442563120569
  support: 2549.464010822604
- if: {wait_for_wide: strictly at least medium, wait_for_logo: strictly at least medium, replay_like_20_to_60: strictly fairly high}
  then: goal
  confidence: 0.31759184614745184
  support: 2718.063939357619
- if: {wait_for_wide: strictly at least medium, wait_for_logo: strictly at least medium, replay_like_20_to_60: strictly fairly high}
  then: goal
  confidence: 0.31759184614745184
  support: 2718.063939357619
- if: {wait_for_wide: strictly at least medium, wait_for_logo: strictly at least medium, replay_like_20_to_60: strictly fairly high}
  then: goal
  confidence: 0.31759184614745184
  support: 2718.063939357619
- if: {wait_for_wide: strictly at least medium, wait_for_logo: strictly at least medium, replay_like_20_to_60: strictly fairly high}
  then: goal
  confidence: 0.31759184614745184
  support: 2718.063939357619
- if: {wait_for_wide: strictly at least medium, wait_for_logo: strictly at least medium, replay_like_20_to_60: strictly fairly high}
  then: goal
  confidence: 0.31759184614745184
  support: 2718.063939357619
- if: {wait_for_wide: strictly at least medium, replay_like_20_to_60: strictly fairly high, dissolves_12_to_60: strictly at least medium}
  then: goal
  confidence: 0.2838303183802412
  support: 2733.0100828640525
- if: {wait_for_wide: strictly at least medium, replay_like_20_to_60: strictly fairly high, dissolves_12_to_60: strictly not low}
  then: goal
  confidence: 0.2838303183802412
  support: 2733.0100828640525
- if: {wait_for_wide: strictly at least medium, replay_like_20_to_60: strictly fairly high, dissolves_12_to_60: strictly at least medium}
  then: goal
  confidence: 0.2838303183802412
  support: 2733.0100828640525
- if: {wait_for_wide: strictly at least medium, replay_like_20_to_60: strictly fairly high, dissolves_12_to_60: strictly at least medium}
  then: goal
  confidence: 0.2838303183802412
  support: 2733.0100828640525
- if: {replay_like_0_to_15: strictly at most medium, replay_like_20_to_60: strictly fairly high, dissolves_12_to_60: not low}
  then: goal
  confidence: 0.2850025834976051
  support: 2637.1228623149004
- if: {replay: broadly not high, replay_20_to_60: strictly not very high, replay_like_20_to_60: not very high}
  then: other
  confidence: 0.9855624453411435
  support: 46417.61107137484
- if: {first_shot: not extremely high, crowd_0_to_25: strictly not high, dissolves_12_to_60: broadly low}
  then: other
  confidence: 0.9954241095114055
  support: 27839.049315879514
- if: {shots_0_to_20: strictly not very high, replay_like_20_to_60: strictly fairly low, play_in_30_after: broadly fairly high}
  then: other
  confidence: 0.9993535279006627
  support: 18367.07422444474
- if: {reaction: strictly below medium, wait_for_logo: strictly fairly low, play_in_45_before: strictly not very low}
  then: other
  confidence: 0.9955440318403882
  support: 17824.904849590846
- if: {reaction_and_replay_like: at least medium, crowd_0_to_25: strictly below medium, replay_opens_wide: below medium}
  then: other
  confidence: 0.9850079911100649
  support: 16298.42248671141
- if: {live_close_ups: strictly fairly low, crowd_0_to_25: broadly below medium, close_replay: strictly not extremely high}
  then: other
  confidence: 0.9954288396734814
  support: 17192.2309998264
- if: {live_close_ups: broadly low, replay_shots: strictly not very high, last_logo_to_play: strictly not very low}
  then: other
  confidence: 0.9931436109538095
  support: 15029.719216925794
- if: {wait_for_wide: strictly fairly low, crowd_0_to_70: at most medium, people_in_60_after: strictly not very high}
  then: other
  confidence: 0.9965225081865023
  support: 14751.48853602421
- if: {busier_breaks: fairly high, last_logo_to_play: strictly not very low, play_shot_before: strictly at most medium}
  then: other
  confidence: 0.9952292728996864
  support: 14273.427857829396
- if: {busier_breaks: not extremely low, replays_with_logos: not very low, wait_for_any_play: strictly low}
  then: other
  confidence: 0.9958637362640622
  support: 10527.034814118915
- if: {reaction: strictly not high, play_shot_after: [strictly low, not extremely low]}
  then: other
  confidence: 0.9837951224857794
  support: 9703.276223288703
- if: {reaction: not extremely low, reaction_shots: strictly not high, first_shot: strictly low}
  then: other
  confidence: 0.9816035547086173
  support: 8835.422140556795
- if: {reaction_shots: strictly not high, shots_0_to_20: strictly not very high, wait_for_settled_play: strictly high}
  then: other
  confidence: 0.9375982563040428
  support: 8990.109849690713
- if: {crowd_0_to_25: strictly not high, last_logo_to_play: strictly not very low, wait_for_settled_play: strictly high}
  then: other
  confidence: 0.9537831380133671
  support: 8572.70923652489
- if: {sure_play_before: strictly fairly low, play_shot_after: [strictly not extremely high, strictly not extremely low]}
  then: other
  confidence: 0.9892605469509594
  support: 6425.261316367259
- if: {shots_0_to_10: strictly not low, sure_play_before: strictly below medium}
  then: other
  confidence: 0.9878542510121457
  support: 6100.0
- if: {reaction_shots: strictly not high, shots_0_to_20: strictly not very high, wide_12_to_35: strictly very low}
  then: other
  confidence: 0.9765548389537387
  support: 4775.514173123549
variables:
  break_length:
    strictly fairly high: {rising: [26.81, 30.01]}
    strictly high: {rising: [36.63, 41.25]}
  busier_breaks:
    not extremely low: {rising: [0.0, 2.01]}
    fairly high: {rising: [7.0, 25.3]}
  live_close_ups:
    strictly fairly low: {falling: [8.07, 11.63]}
    broadly low: {falling: [-0.0, 19.6]}
  play_0_to_45:
    strictly fairly low: {falling: [9.74, 14.21]}
  reaction:
    strictly below medium: {falling: [8.12, 12.61]}
    strictly not high: {falling: [19.57, 22.41]}
    not extremely low: {rising: [0.0, 2.68]}
  reaction_shots:
    strictly not high: {falling: [4.07, 5.16]}
  reaction_and_replay_like:
    at least medium: {rising: [0.0, 5.63]}
  reaction_plus_replay_like:
    strictly high: {rising: [30.08, 31.58]}
  first_shot:
    strictly low: {falling: [2.173, 2.586]}
    not extremely high: {falling: [9.3, 27.6]}
  wait_for_wide:
    strictly fairly low: {falling: [8.36, 10.83]}
    strictly not very high: {falling: [34.0, 47.2]}
    strictly at least medium: {rising: [8.11, 12.42]}
    strictly above medium: {rising: [10.62, 15.16]}
  wait_for_logo:
    strictly fairly low: {falling: [9.78, 14.97]}
    strictly at least medium: {rising: [10.08, 12.85]}
  shots_0_to_10:
    strictly not low: {rising: [1.174, 1.643]}
  shots_0_to_20:
    strictly not very high: {falling: [6.262, 6.948]}
  crowd_0_to_25:
    strictly below medium: {falling: [0.0, 0.000276]}
    strictly not high: {falling: [1.16, 2.9]}
    broadly below medium: {falling: [0.0, 4.31]}
  crowd_0_to_70:
    at most medium: {falling: [0.0, 3.56]}
  replay_like_0_to_15:
    strictly below medium: {falling: [2.65, 4.78]}
    strictly at most medium: {falling: [5.21, 8.24]}
  wide_12_to_35:
    strictly very low: {falling: [0.0, 3.33]}
    strictly not very low: {rising: [0.0, 0.63]}
  replay_opens_wide:
    below medium: {falling: [0.0, 2.69]}
    strictly at least medium: {rising: [0.0, 9.46e-05]}
    strictly above medium: {rising: [9.5e-05, 0.0006]}
    at least medium: {rising: [0.0, 0.0006]}
  known_replay_opens_wide:
    strictly at least medium: {rising: [0.0, 0.000337]}
  replay:
    broadly not high: {falling: [0.0, 51.4]}
  replay_shots:
    strictly not very high: {falling: [2.65, 3.9]}
    strictly fairly high: {rising: [1.111, 1.923]}
  wide_replay:
    strictly at least medium: {rising: [0.0, 0.00522]}
    strictly above medium: {rising: [0.0052, 0.0196]}
    at least medium: {rising: [0.0, 0.0196]}
  close_replay:
    strictly not extremely high: {falling: [23.08, 32.17]}
    not low: {rising: [0.0, 2.52]}
  replay_ends_wide:
    strictly below medium: {falling: [0.0, 0.00125]}
    strictly at most medium: {falling: [0.00125, 0.00249]}
    strictly not high: {falling: [0.0, 2.52]}
    below medium: {falling: [0.0, 0.00249]}
    at most medium: {falling: [0.0, 2.29]}
  replay_20_to_60:
    strictly not very high: {falling: [10.2, 23.9]}
    strictly high: {rising: [8.11, 10.96]}
  replay_like_20_to_60:
    strictly fairly low: {falling: [0.000138, 0.000797]}
    not very high: {falling: [7.2, 31.9]}
    strictly fairly high: {rising: [7.01, 9.49]}
    strictly high: {rising: [8.09, 15.08]}
  dissolves_12_to_60:
    broadly low: {falling: [0.0, 1.94]}
    strictly not low: {rising: [0.0, 0.0506]}
    strictly at least medium: {rising: [0.051, 0.565]}
    strictly fairly high: {rising: [1.042, 1.893]}
    not low: {rising: [0.0, 0.565]}
  replays_with_logos:
    not very low: {rising: [0.158, 0.275]}
  last_logo_to_play:
    strictly not very low: {rising: [0.0, 0.103]}
  play_in_45_before:
    strictly not very low: {rising: [11.22, 20.43]}
  play_in_30_after:
    broadly fairly high: {rising: [12.9, 30.0]}
  people_in_60_after:
    strictly not very high: {falling: [4.29, 7.2]}
  play_shot_before:
    strictly at most medium: {falling: [23.84, 33.73]}
  sure_play_before:
    strictly fairly low: {falling: [0.335, 0.684]}
    strictly below medium: {falling: [0.684, 1.0]}
  wait_for_any_play:
    strictly low: {falling: [9.5, 14.15]}
    strictly at least medium: {rising: [13.44, 15.16]}
  wait_for_settled_play:
    strictly high: {rising: [53.9, 80.1]}
  play_shot_after:
    strictly low: {falling: [6.26, 9.04]}
    strictly not extremely high: {falling: [59.99339, 60.0]}
    strictly not extremely low: {rising: [2.985, 3.847]}
    not extremely low: {rising: [0.0, 4.61]}
