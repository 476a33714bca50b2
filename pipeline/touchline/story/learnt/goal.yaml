format: 1
t_norm: min
classes:
  goal: 0.42095143264262047
  other: 0.5790485673573795
calibration:
  sharpness: 0.022871940614309194
  power: 1.0
rules:
- if: {wait_for_wide: [not extremely high, strictly at least medium], dissolves_12_to_60: at least medium}
  then: goal
  confidence: 0.188177815847287
  support: 2399.4259336219484
  weight: 0.174
- if: {replay_shots: fairly high, wide_replay: not low, logos: not very high}
  then: goal
  confidence: 0.3212529666299057
  support: 1594.1178841821788
  weight: 0.129
- if: {live_close_ups: not very high, wait_for_wide: strictly not low, replay_opens_wide: fairly high}
  then: goal
  confidence: 0.2743700175711574
  support: 1695.061497543375
  weight: 0.14
- if: {shots_0_to_60: strictly at most medium, wait_for_settled_play: [strictly at most medium, strictly at least medium]}
  then: goal
  confidence: 0.16166589119012723
  support: 1224.4282210708172
  weight: 0.31
- if: {shots: strictly fairly high, shots_0_to_20: fairly high, wait_for_any_play: strictly at least medium}
  then: goal
  confidence: 0.3808490528219146
  support: 1002.3784847166372
  weight: 0.148
- if: {mean_shot: strictly not high, crowd_0_to_25: strictly at least medium, play_shot_before: not very low}
  then: goal
  confidence: 0.1788712142377619
  support: 1460.9872158972692
  weight: 0.205
- if: {shots_0_to_10: strictly low, people_0_to_25: strictly not high, wait_for_settled_play: strictly not very high}
  then: goal
  confidence: 0.09437010621826117
  support: 528.9625511037892
- if: {play_0_to_45: strictly at most medium, shots_0_to_20: fairly high, replay_like_0_to_15: strictly not high}
  then: goal
  confidence: 0.23133869324637535
  support: 1184.1685321351815
  weight: 0.18
- if: {crowd_0_to_70: strictly fairly high, wide_replay: at least medium, play_in_45_before: strictly not high}
  then: goal
  confidence: 0.36987291296061625
  support: 1039.2723077128978
  weight: 0.119
- if: {break_length: strictly above medium, wait_for_settled_play: strictly not extremely high, play_shot_after: strictly below medium}
  then: goal
  confidence: 0.1787541982350927
  support: 864.8916251209259
  weight: 0.232
- if: {shots_0_to_60: strictly at least medium, close_replay: strictly fairly high, replay_in_90_after: strictly fairly low}
  then: goal
  confidence: 0.35035741927157726
  support: 880.6578800274225
  weight: 0.114
- if: {wait_for_logo: strictly not high, logos: broadly below medium, play_shot_before: not very low}
  then: goal
  confidence: 0.06440954392128156
  support: 1164.1087986603188
  weight: 0.418
- if: {shots_0_to_60: not high, wide_12_to_35: not low, replay_ends_wide: strictly not high}
  then: goal
  confidence: 0.056230750640252465
  support: 2101.1808752171214
  weight: 0.252
- if: {wide_12_to_35: fairly high, dissolves_12_to_60: at least medium, play_in_45_before: strictly at least medium}
  then: goal
  confidence: 0.09067729074486304
  support: 880.302868260196
  weight: 0.368
- if: {wait_for_logo: strictly at least medium, crowd_0_to_25: broadly at least medium, replay_shots: strictly not low}
  then: goal
  confidence: 0.40637676612722246
  support: 918.0180144696199
  weight: 0.0762
- if: {play_0_to_45: not high, reaction_and_replay_like: strictly at most medium, sure_play_before: strictly not very low}
  then: goal
  confidence: 0.04648975694983642
  support: 1123.9149247899359
  weight: 0.541
- if: {wide_replay: [strictly not extremely high, not low], play_in_45_before: strictly low}
  then: goal
  confidence: 0.17400830461885597
  support: 620.0457871500931
  weight: 0.252
- if: {wide_12_to_35: strictly at least medium, wide_replay: strictly not very high, play_shot_before: fairly high}
  then: goal
  confidence: 0.05595890976423408
  support: 932.1402782133259
  weight: 0.517
- if: {break_length: strictly not high, play_in_30_after: strictly below medium, sure_play_before: strictly not very low}
  then: goal
  confidence: 0.04198458556431422
  support: 1046.3168935631222
  weight: 0.557
- if: {shots_0_to_20: strictly above medium, crowd_0_to_25: at most medium, people_0_to_25: at least medium}
  then: goal
  confidence: 0.07796891105382982
  support: 595.7725979467353
  weight: 0.52
- if: {wait_for_wide: broadly at least medium, shots_0_to_10: strictly above medium, play_shot_before: strictly not very low}
  then: goal
  confidence: 0.09442112237236505
  support: 976.3911758791834
  weight: 0.234
- if: {bench: below medium, shots_0_to_60: strictly at most medium, first_shot: strictly above medium}
  then: goal
  confidence: 0.05788231995967899
  support: 987.0253738857319
  weight: 0.355
- if: {replay_like_20_to_60: above medium, replays_with_logos: strictly fairly low, play_in_90_after: not very high}
  then: goal
  confidence: 0.19317353940555226
  support: 801.4136666236709
  weight: 0.0786
- if: {shots_0_to_10: strictly low, dissolves_12_to_60: strictly not low, wait_for_settled_play: strictly not very high}
  then: goal
  confidence: 0.1524422755002024
  support: 541.5129886091871
  weight: 0.0489
- if: {shots_0_to_20: strictly not extremely high, replay_like_20_to_60: fairly low, play_in_30_after: not low}
  then: other
  confidence: 0.9954288324987454
  support: 36754.19911883432
  weight: 0.00316
- if: {}
  then: other
  confidence: 0.9482752801404077
  support: 56191.0
  weight: 0.00174
- if: {shots_0_to_10: broadly below medium, replay_shots: below medium, last_logo_to_play: strictly not low}
  then: other
  confidence: 0.984492917632801
  support: 23898.519229792626
  weight: 0.00377
- if: {shots_0_to_20: strictly not very high, wide_replay: strictly fairly low, dissolves_12_to_60: low}
  then: other
  confidence: 0.9987114798663077
  support: 21204.89265717484
  weight: 0.00415
- if: {busier_breaks: broadly at least medium, play_0_to_45: strictly not low, shots_0_to_60: strictly not low}
  then: other
  confidence: 0.9903865063132259
  support: 20268.833544518126
  weight: 0.00375
- if: {known_replay_opens_wide: strictly below medium, replay_20_to_60: strictly not very high, replays_with_logos: above medium}
  then: other
  confidence: 0.9928821310906303
  support: 16232.864743442558
  weight: 0.00432
- if: {shots_0_to_60: at least medium, crowd_0_to_25: at most medium, play_shot_after: strictly below medium}
  then: other
  confidence: 0.9747620844520939
  support: 17030.700109750087
  weight: 0.00404
- if: {shots_0_to_10: broadly not very low, replay_like_0_to_15: above medium, play_in_45_before: not very low}
  then: other
  confidence: 0.9818102639296966
  support: 23311.07671014534
  weight: 0.00288
- if: {live_close_ups: low, wide_12_to_35: strictly not very low, people_in_60_after: strictly fairly low}
  then: other
  confidence: 0.9868183412326161
  support: 16112.704005148627
  weight: 0.00408
- if: {live_close_ups: strictly not very high, wait_for_logo: strictly low, play_in_45_before: strictly not very low}
  then: other
  confidence: 0.9963344711456339
  support: 17217.165538702866
  weight: 0.00369
- if: {shots_0_to_60: strictly not low, wait_for_wide: low, close_replay: at most medium}
  then: other
  confidence: 0.9923426930311178
  support: 13609.113179937971
  weight: 0.00461
- if: {shots_0_to_60: fairly high, last_logo_to_play: strictly not low, play_shot_after: strictly not extremely low}
  then: other
  confidence: 0.954241843466442
  support: 14120.53939383105
  weight: 0.00443
- if: {break_length: strictly not high, play_in_90_after: strictly not very high, sure_play_before: strictly very low}
  then: other
  confidence: 0.9937936612717039
  support: 6030.935906837321
  weight: 0.0093
- if: {wait_for_wide: strictly fairly low, replay_ends_wide: above medium, people_in_60_after: strictly not very high}
  then: other
  confidence: 0.9968977171179911
  support: 7623.210180230941
  weight: 0.00731
- if: {reaction_shots: strictly not very high, play_shot_after: [strictly low, strictly not extremely low]}
  then: other
  confidence: 0.9824820197981629
  support: 8697.56618722198
  weight: 0.00635
- if: {reaction_shots: not high, wait_for_wide: strictly above medium, shots_0_to_20: strictly not high}
  then: other
  confidence: 0.9405795503219372
  support: 15157.382744026963
  weight: 0.00365
- if: {busier_breaks: strictly very high, shots_0_to_60: strictly not extremely low, play_in_30_after: not extremely low}
  then: other
  confidence: 0.9958552056025088
  support: 8570.450932981823
  weight: 0.00553
- if: {busier_breaks: strictly very high, reaction_and_replay: strictly at most medium, play_in_30_after: not extremely low}
  then: other
  confidence: 0.9958927923915094
  support: 10379.627145544926
  weight: 0.0043
- if: {replay: above medium, replay_like_20_to_60: strictly at most medium, play_in_45_before: broadly fairly high}
  then: other
  confidence: 0.9676021124443337
  support: 10614.540741049892
  weight: 0.00388
- if: {reaction: strictly not high, first_shot: strictly low, replay: strictly not high}
  then: other
  confidence: 0.9828054657763472
  support: 9942.178485750052
  weight: 0.00404
- if: {reaction_and_replay_like: broadly not low, replay_like_0_to_15: strictly at least medium, play_shot_after: strictly not extremely low}
  then: other
  confidence: 0.953403577160813
  support: 14562.194577771155
  weight: 0.00281
- if: {wait_for_wide: strictly very low, wait_for_logo: strictly not extremely low, wait_for_any_play: not high}
  then: other
  confidence: 0.9969516435032147
  support: 9256.935829485179
  weight: 0.00422
- if: {live_close_ups: fairly low, close_replay: strictly not very high, wait_for_settled_play: strictly not very low}
  then: other
  confidence: 0.9575043774599291
  support: 14842.68141782978
  weight: 0.00251
- if: {live_close_ups: strictly not very high, shots_0_to_60: high, wait_for_any_play: strictly at most medium}
  then: other
  confidence: 0.9675605385480321
  support: 8881.371958356902
  weight: 0.004
- if: {first_shot: strictly low, close_replay: strictly not very high, replay_in_90_after: strictly not very high}
  then: other
  confidence: 0.9716301250621674
  support: 10144.570462828488
  weight: 0.00343
- if: {break_length: broadly at least medium, reaction_shots: strictly at most medium, play_shot_after: strictly not extremely low}
  then: other
  confidence: 0.9098908319464649
  support: 12349.594420591635
  weight: 0.00256
- if: {close_replay: strictly not high, replay_ends_wide: [strictly not extremely high, strictly above medium]}
  then: other
  confidence: 0.9780007596494013
  support: 7358.446620657171
  weight: 0.00361
- if: {reaction: strictly not extremely low, close_replay: strictly not high, replay_ends_wide: strictly above medium}
  then: other
  confidence: 0.9744249294284365
  support: 7989.953085646579
  weight: 0.00285
- if: {bench: strictly very high, reaction_and_replay: strictly not high, play_shot_after: strictly not extremely low}
  then: other
  confidence: 0.9773786832379452
  support: 3405.640852195344
  weight: 0.00605
- if: {bench: strictly very high, reaction_and_replay: strictly not high, play_shot_after: strictly not extremely low}
  then: other
  confidence: 0.9773786832379452
  support: 3405.640852195344
  weight: 0.00605
- if: {busier_breaks: strictly high, shots_0_to_60: strictly not extremely low, wait_for_settled_play: strictly not very low}
  then: other
  confidence: 0.9956872863548285
  support: 6688.741508776938
  weight: 0.00302
- if: {busier_breaks: fairly low, wide_12_to_35: strictly below medium, replay_like_20_to_60: strictly at most medium}
  then: other
  confidence: 0.9372431326299172
  support: 5827.374413146416
  weight: 0.00346
- if: {bench: strictly very high, replay_shots: strictly at most medium}
  then: other
  confidence: 0.9845640155164479
  support: 3308.3264874835513
  weight: 0.00459
- if: {bench: strictly high, shots_0_to_20: strictly not high, known_replay_opens_wide: strictly fairly low}
  then: other
  confidence: 0.9846277755069014
  support: 5669.110405606526
  weight: 0.00267
- if: {shots_0_to_20: strictly not high, people_0_to_25: strictly high, replay_like_20_to_60: strictly at most medium}
  then: other
  confidence: 0.9799288519715424
  support: 6570.085295079096
  weight: 0.00229
- if: {reaction_shots: strictly not extremely high, last_logo_to_play: strictly not low, wait_for_settled_play: broadly above medium}
  then: other
  confidence: 0.9350049983599235
  support: 10705.053363529625
  weight: 0.000758
- if: {reaction_and_replay_like: strictly not extremely high, first_shot: strictly not extremely high, sure_play_before: strictly very low}
  then: other
  confidence: 0.9878201094853108
  support: 6762.190804480286
  weight: 0.00104
variables:
  break_length:
    strictly not high: {falling: [57.79, 61.67]}
    strictly above medium: {rising: [32.07, 38.98]}
    broadly at least medium: {rising: [12.2, 61.5]}
  shots:
    strictly fairly high: {rising: [7.02, 8.54]}
  mean_shot:
    strictly not high: {falling: [7.374, 8.144]}
  busier_breaks:
    fairly low: {falling: [0.99, 6.48]}
    strictly high: {rising: [18.0, 18.903]}
    strictly very high: {rising: [19.43, 28.12]}
    broadly at least medium: {rising: [0.0, 23.8]}
  bench:
    below medium: {falling: [0.0, 4.15]}
    strictly high: {rising: [2.94, 6.94]}
    strictly very high: {rising: [7.38, 9.09]}
  live_close_ups:
    strictly not very high: {falling: [38.18, 47.46]}
    low: {falling: [5.5, 16.6]}
    fairly low: {falling: [8.0, 22.2]}
    not very high: {falling: [22.4, 54.1]}
  play_0_to_45:
    strictly at most medium: {falling: [11.939, 12.86]}
    not high: {falling: [8.2, 26.8]}
    strictly not low: {rising: [0.0, 0.00683]}
  shots_0_to_60:
    strictly at most medium: {falling: [10.88, 12.44]}
    not high: {falling: [10.23, 15.24]}
    strictly not extremely low: {rising: [4.19, 5.29]}
    strictly not low: {rising: [6.3, 7.35]}
    strictly at least medium: {rising: [7.04, 8.21]}
    at least medium: {rising: [5.62, 10.93]}
    fairly high: {rising: [8.21, 12.51]}
    high: {rising: [9.54, 14.15]}
  reaction:
    strictly not high: {falling: [20.42, 28.48]}
    strictly not extremely low: {rising: [0.0, 0.0138]}
  reaction_shots:
    strictly at most medium: {falling: [3.14, 4.54]}
    strictly not very high: {falling: [6.06, 7.11]}
    strictly not extremely high: {falling: [8.49, 9.72]}
    not high: {falling: [2.92, 8.05]}
  reaction_and_replay:
    strictly at most medium: {falling: [9.54, 14.5]}
    strictly not high: {falling: [17.02, 19.6]}
  reaction_and_replay_like:
    strictly at most medium: {falling: [13.17, 15.34]}
    strictly not extremely high: {falling: [26.11, 30.69]}
    broadly not low: {rising: [0.0, 13.5]}
  first_shot:
    strictly low: {falling: [2.263, 2.412]}
    strictly not extremely high: {falling: [15.12, 23.06]}
    strictly above medium: {rising: [4.13, 5.51]}
  wait_for_wide:
    strictly very low: {falling: [3.59, 6.24]}
    strictly fairly low: {falling: [12.27, 16.58]}
    low: {falling: [3.6, 15.5]}
    not extremely high: {falling: [31.4, 60.0]}
    strictly not low: {rising: [3.68, 9.5]}
    strictly at least medium: {rising: [10.63, 13.6]}
    strictly above medium: {rising: [17.11, 21.16]}
    broadly at least medium: {rising: [1.6, 32.8]}
  wait_for_logo:
    strictly low: {falling: [8.22, 12.19]}
    strictly not high: {falling: [59.9927, 60.0]}
    strictly not extremely low: {rising: [0.37, 2.92]}
    strictly at least medium: {rising: [14.07, 23.04]}
  shots_0_to_10:
    strictly low: {falling: [1.124, 1.612]}
    broadly below medium: {falling: [0.61, 4.86]}
    strictly above medium: {rising: [2.224, 2.786]}
    broadly not very low: {rising: [0.0, 2.86]}
  shots_0_to_20:
    strictly not high: {falling: [5.56, 6.61]}
    strictly not very high: {falling: [6.196, 7.183]}
    strictly not extremely high: {falling: [7.39, 8.77]}
    strictly above medium: {rising: [3.691, 4.498]}
    fairly high: {rising: [3.75, 6.13]}
  crowd_0_to_25:
    at most medium: {falling: [0.0, 4.15]}
    strictly at least medium: {rising: [0.0, 0.000115]}
    broadly at least medium: {rising: [0.0, 4.14]}
  crowd_0_to_70:
    strictly fairly high: {rising: [1.57, 3.76]}
  people_0_to_25:
    strictly not high: {falling: [5.2, 6.42]}
    strictly high: {rising: [4.03, 6.23]}
    at least medium: {rising: [0.0, 1.55]}
  replay_like_0_to_15:
    strictly not high: {falling: [9.03, 11.01]}
    strictly at least medium: {rising: [0.0, 0.00194]}
    above medium: {rising: [0.0, 8.2]}
  wide_12_to_35:
    strictly below medium: {falling: [8.8, 10.67]}
    strictly not very low: {rising: [0.0, 0.000806]}
    strictly at least medium: {rising: [3.8, 7.57]}
    not low: {rising: [0.0, 7.36]}
    fairly high: {rising: [5.95, 15.24]}
  replay_opens_wide:
    fairly high: {rising: [0.0, 5.0]}
  known_replay_opens_wide:
    strictly fairly low: {falling: [0.0, 0.00211]}
    strictly below medium: {falling: [0.0, 0.413]}
  replay:
    strictly not high: {falling: [30.81, 33.71]}
    above medium: {rising: [0.0, 22.3]}
  replay_shots:
    strictly at most medium: {falling: [2.61, 3.8]}
    below medium: {falling: [0.51, 3.29]}
    strictly not low: {rising: [-0.0, 0.319]}
    fairly high: {rising: [1.02, 4.93]}
  wide_replay:
    strictly fairly low: {falling: [0.0003, 0.019]}
    strictly not very high: {falling: [17.04, 26.27]}
    strictly not extremely high: {falling: [23.71, 31.04]}
    not low: {rising: [0.0, 0.019]}
    at least medium: {rising: [0.0, 5.49]}
  close_replay:
    strictly not high: {falling: [19.43, 24.13]}
    strictly not very high: {falling: [25.15, 33.66]}
    at most medium: {falling: [9.7, 25.8]}
    strictly fairly high: {rising: [14.33, 19.7]}
  replay_ends_wide:
    strictly not high: {falling: [0.0, 2.15]}
    strictly not extremely high: {falling: [6.39, 8.0]}
    strictly above medium: {rising: [0.0, 0.00108]}
    above medium: {rising: [0.0, 0.00227]}
  replay_20_to_60:
    strictly not very high: {falling: [28.87, 33.44]}
  replay_like_20_to_60:
    strictly at most medium: {falling: [21.81, 23.18]}
    fairly low: {falling: [0.0, 16.7]}
    above medium: {rising: [2.4, 23.4]}
  dissolves_12_to_60:
    low: {falling: [0.0, 1.33]}
    strictly not low: {rising: [0.0, 0.489]}
    at least medium: {rising: [0.0, 2.62]}
  replays_with_logos:
    strictly fairly low: {falling: [0.2989, 0.3389]}
    above medium: {rising: [0.28, 0.956]}
  logos:
    not very high: {falling: [1.97, 3.48]}
    broadly below medium: {falling: [0.0, 2.94]}
  last_logo_to_play:
    strictly not low: {rising: [0.0, 0.385]}
  play_in_45_before:
    strictly low: {falling: [20.59, 27.73]}
    strictly not high: {falling: [41.68, 45.0]}
    strictly not very low: {rising: [9.58, 16.66]}
    strictly at least medium: {rising: [24.8, 29.8]}
    not very low: {rising: [7.8, 23.7]}
    broadly fairly high: {rising: [19.6, 45.0]}
  play_in_30_after:
    strictly below medium: {falling: [23.75, 26.64]}
    not extremely low: {rising: [4.14, 12.38]}
    not low: {rising: [8.2, 23.2]}
  play_in_90_after:
    strictly not very high: {falling: [80.29, 85.08]}
    not very high: {falling: [74.3, 89.8]}
  people_in_60_after:
    strictly fairly low: {falling: [0.0, 0.00021]}
    strictly not very high: {falling: [6.9, 11.06]}
  replay_in_90_after:
    strictly fairly low: {falling: [0.00058, 0.00347]}
    strictly not very high: {falling: [21.2, 27.2]}
  play_shot_before:
    strictly not very low: {rising: [3.63, 5.09]}
    not very low: {rising: [2.15, 6.25]}
    fairly high: {rising: [9.2, 40.3]}
  sure_play_before:
    strictly very low: {falling: [0.0, 0.124]}
    strictly not very low: {rising: [0.0, 0.124]}
  wait_for_any_play:
    strictly at most medium: {falling: [33.5, 56.3]}
    not high: {falling: [40.7, 77.9]}
    strictly at least medium: {rising: [18.68, 22.99]}
  wait_for_settled_play:
    strictly at most medium: {falling: [58.3, 88.8]}
    strictly not very high: {falling: [102.8, 120.1]}
    strictly not extremely high: {falling: [134.5, 160.6]}
    strictly not very low: {rising: [26.77, 33.7]}
    strictly at least medium: {rising: [42.54, 51.56]}
    broadly above medium: {rising: [16.0, 143.0]}
  play_shot_after:
    strictly low: {falling: [5.85, 7.42]}
    strictly below medium: {falling: [13.43, 17.23]}
    strictly not extremely low: {rising: [0.84, 3.62]}
