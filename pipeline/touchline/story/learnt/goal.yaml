format: 1
t_norm: min
classes:
  goal: 0.0516
  other: 0.9484
calibration:
  sharpness: 0.086827805858019
  power: 1.0
rules:
- if: {live_close_ups: below medium, wait_for_logo: fairly high, replay_shots: high}
  then: goal
  confidence: 0.26737084376491305
  support: 694.4047984886768
  weight: 0.262
- if: {play_0_to_45: fairly low, wait_for_wide: [below medium, high]}
  then: goal
  confidence: 0.6968971308900582
  support: 777.7824935683761
  weight: 0.0881
- if: {wide_replay: high, close_replay: high, replay_20_to_60: high}
  then: goal
  confidence: 0.7054184185303012
  support: 857.651217600154
  weight: 0.0622
- if: {shots_0_to_60: fairly high, replay_like_20_to_60: fairly high, logos: fairly low}
  then: goal
  confidence: 0.48194536828953277
  support: 521.1230568175034
  weight: 0.149
- if: {break_length: [at most medium, high], wait_for_logo: at most medium}
  then: goal
  confidence: 0.43522579766923003
  support: 526.5603721705892
  weight: 0.155
- if: {shots_0_to_60: fairly high, people_0_to_25: high, wait_for_any_play: fairly high}
  then: goal
  confidence: 0.23899909068885813
  support: 556.6436463105377
  weight: 0.25
- if: {first_shot: not low, shots_0_to_10: high, wait_for_any_play: above medium}
  then: goal
  confidence: 0.3817700888388655
  support: 396.53738586284646
  weight: 0.176
- if: {live_close_ups: very high, wait_for_wide: not very high, replays_with_logos: at most medium}
  then: goal
  confidence: 0.10338326233995472
  support: 532.3555835445071
  weight: 0.457
- if: {first_shot: high, wait_for_wide: at most medium, wait_for_logo: at most medium}
  then: goal
  confidence: 0.24684173581007776
  support: 402.84225677908455
  weight: 0.247
- if: {shots: high, shots_0_to_20: high, crowd_0_to_70: fairly high}
  then: goal
  confidence: 0.23709374910457687
  support: 609.2560843061283
  weight: 0.159
- if: {wide_12_to_35: above medium, replay_like_20_to_60: above medium, wait_for_settled_play: fairly low}
  then: goal
  confidence: 0.1929755923428698
  support: 733.599672190428
  weight: 0.146
- if: {shots_0_to_20: extremely high, replay_like_0_to_15: not high, play_shot_before: not low}
  then: goal
  confidence: 0.360169792640963
  support: 109.566251662217
  weight: 0.523
- if: {wide_12_to_35: not high, last_logo_to_play: below medium, play_in_90_after: very high}
  then: goal
  confidence: 0.16287901235669391
  support: 230.41426357352287
  weight: 0.481
- if: {play_0_to_45: below medium, wait_for_wide: fairly low, wait_for_logo: fairly low}
  then: goal
  confidence: 0.18191832910771025
  support: 459.24427966981256
  weight: 0.215
- if: {break_length: not low, last_logo_to_play: at most medium, play_in_45_before: very low}
  then: goal
  confidence: 0.11675484054863948
  support: 404.7580798568446
  weight: 0.345
- if: {shots_0_to_20: fairly high, logos: below medium, wait_for_any_play: at least medium}
  then: goal
  confidence: 0.2404961385676153
  support: 391.02215605878285
  weight: 0.171
- if: {shots_0_to_20: at least medium, play_in_30_after: below medium, replay_in_90_after: below medium}
  then: goal
  confidence: 0.0644595244601615
  support: 556.3438043478261
  weight: 0.404
- if: {shots: at least medium, reaction_shots: very low, replay_like_20_to_60: above medium}
  then: goal
  confidence: 0.30433853511366493
  support: 278.9130252401828
  weight: 0.147
- if: {replay_opens_wide: below medium, replays_with_logos: below medium, last_logo_to_play: fairly low}
  then: goal
  confidence: 0.08084141004786131
  support: 417.10007877501897
  weight: 0.364
- if: {last_logo_to_play: low, play_in_30_after: at most medium, wait_for_settled_play: not high}
  then: goal
  confidence: 0.0887415718198728
  support: 406.75055376677955
  weight: 0.332
- if: {reaction_and_replay_like: at most medium, wait_for_logo: at least medium, replay_shots: not high}
  then: goal
  confidence: 0.024805665267057093
  support: 607.0489229230876
  weight: 0.706
- if: {reaction_and_replay_like: fairly high, shots_0_to_20: fairly low, play_shot_after: high}
  then: goal
  confidence: 0.29351087830639777
  support: 341.60866194951956
  weight: 0.0963
- if: {wait_for_wide: at least medium, shots_0_to_20: very high, play_shot_before: not low}
  then: goal
  confidence: 0.402845953751661
  support: 278.7728478172171
  weight: 0.0855
- if: {wide_12_to_35: very high, dissolves_12_to_60: not low, wait_for_any_play: not low}
  then: goal
  confidence: 0.07101727192632594
  support: 227.6811065324885
  weight: 0.566
- if: {people_0_to_25: fairly high, dissolves_12_to_60: at least medium, play_in_30_after: low}
  then: goal
  confidence: 0.1659067224479491
  support: 256.26920516737795
  weight: 0.18
- if: {play_0_to_45: above medium, replay_opens_wide: at least medium, play_shot_after: at least medium}
  then: goal
  confidence: 0.025175174041375103
  support: 232.45296395151004
- if: {crowd_0_to_25: very high, wide_12_to_35: at least medium, last_logo_to_play: low}
  then: goal
  confidence: 0.44772440804418845
  support: 170.301320328557
  weight: 0.0655
- if: {}
  then: goal
  confidence: 0.051641776034595466
  support: 3081.0
  weight: 0.0109
- if: {reaction_plus_replay_like: at least medium, dissolves_12_to_60: below medium, play_shot_before: not very high}
  then: goal
  confidence: 0.032799609662991176
  support: 385.0888016942174
  weight: 0.0249
- if: {shots_0_to_20: below medium, replay_like_20_to_60: low, play_in_45_before: at least medium}
  then: other
  confidence: 0.9997252231903289
  support: 13797.5925275428
  weight: 0.00389
- if: {wait_for_wide: very high, shots_0_to_20: not very high, replay_like_20_to_60: fairly low}
  then: other
  confidence: 0.9982156188733271
  support: 7304.095973877563
  weight: 0.00726
- if: {reaction_plus_replay_like: not low, replay_opens_wide: fairly low, dissolves_12_to_60: fairly low}
  then: other
  confidence: 0.993336963363967
  support: 14821.214362830371
  weight: 0.0033
- if: {play_0_to_45: not high, wait_for_wide: low, play_shot_after: not very low}
  then: other
  confidence: 0.9879527727731752
  support: 8627.30767627225
  weight: 0.00569
- if: {live_close_ups: low, people_in_60_after: not very high, wait_for_any_play: low}
  then: other
  confidence: 0.9978597266909947
  support: 11364.03918264858
  weight: 0.00331
- if: {busier_breaks: extremely high, replay_like_20_to_60: below medium, play_shot_before: below medium}
  then: other
  confidence: 0.9972099445006244
  support: 7108.495610753205
  weight: 0.00461
- if: {}
  then: other
  confidence: 0.9483582239654046
  support: 56580.0
  weight: 0.000605
- if: {mean_shot: at least medium, shots_0_to_60: above medium, replay_like_0_to_15: fairly high}
  then: other
  confidence: 0.9676988466003268
  support: 10275.512575649489
  weight: 0.00319
- if: {busier_breaks: at least medium, play_shot_before: fairly low, sure_play_before: low}
  then: other
  confidence: 0.9905033626935442
  support: 6031.739972191721
  weight: 0.0053
- if: {reaction_shots: not very high, wait_for_settled_play: fairly high, play_shot_after: low}
  then: other
  confidence: 0.9836778789555902
  support: 3130.0141158636625
  weight: 0.00957
- if: {crowd_0_to_25: at most medium, replay_shots: below medium, replay_20_to_60: above medium}
  then: other
  confidence: 0.9828402150870186
  support: 5282.135697209534
  weight: 0.00442
- if: {first_shot: very low, shots_0_to_10: not very high, sure_play_before: not low}
  then: other
  confidence: 0.961618735446946
  support: 7516.502667628032
  weight: 0.00295
- if: {reaction_plus_replay_like: fairly low, play_in_30_after: at least medium, play_shot_after: fairly low}
  then: other
  confidence: 0.9954989918276254
  support: 6529.130732644349
  weight: 0.00326
- if: {bench: very high, replay: below medium, last_logo_to_play: at least medium}
  then: other
  confidence: 0.9967603434337886
  support: 3269.463667949544
  weight: 0.00643
- if: {known_replay_opens_wide: below medium, replay_20_to_60: at most medium, dissolves_12_to_60: high}
  then: other
  confidence: 0.9580343487848891
  support: 5375.571479093645
  weight: 0.00398
- if: {reaction_plus_replay_like: not high, replay_ends_wide: above medium, play_shot_before: at most medium}
  then: other
  confidence: 0.9852641189731481
  support: 4632.701202298331
  weight: 0.00369
- if: {reaction_plus_replay_like: not very high, wait_for_wide: fairly high, dissolves_12_to_60: at least medium}
  then: other
  confidence: 0.8858586330809919
  support: 4241.206451059535
  weight: 0.00434
- if: {shots_0_to_60: very high, wait_for_wide: not high, shots_0_to_10: not very high}
  then: other
  confidence: 0.9472840893064103
  support: 3156.3037893233136
  weight: 0.00491
- if: {shots_0_to_60: very high, replay_like_20_to_60: not very high, wait_for_any_play: at most medium}
  then: other
  confidence: 0.9732976997424
  support: 3738.3503982513225
  weight: 0.00403
- if: {wait_for_settled_play: extremely high}
  then: other
  confidence: 0.9543550157028011
  support: 1585.1372631695363
  weight: 0.00844
- if: {shots_0_to_60: below medium, replay_20_to_60: fairly high, wait_for_any_play: below medium}
  then: other
  confidence: 0.9706403025942494
  support: 3326.0705137971604
  weight: 0.0035
- if: {replay_opens_wide: at least medium, replay_like_shots: at most medium, play_in_45_before: above medium}
  then: other
  confidence: 0.9320245282198848
  support: 7901.057519218493
  weight: 0.00122
- if: {shots: not low, shots_0_to_20: at most medium, logos: extremely high}
  then: other
  confidence: 0.9598029221693084
  support: 850.2793382362248
  weight: 0.011
- if: {reaction_plus_replay_like: extremely low, replay_like_shots: at most medium, dissolves_12_to_60: below medium}
  then: other
  confidence: 0.9983148815364313
  support: 4459.521816490524
  weight: 0.00191
- if: {mean_shot: fairly low, shots_0_to_20: not high, dissolves_12_to_60: above medium}
  then: other
  confidence: 0.9186654915460949
  support: 5025.62783639059
  weight: 0.00163
- if: {crowd_0_to_25: not high, replay_like_shots: high, replays_with_logos: at least medium}
  then: other
  confidence: 0.8993386664157698
  support: 5620.993885656888
  weight: 0.00142
- if: {people_0_to_25: very high, replay_20_to_60: not high}
  then: other
  confidence: 0.9672938179543481
  support: 3599.1661504566505
  weight: 0.00187
- if: {replay_20_to_60: at least medium, play_in_30_after: fairly low, play_in_90_after: at least medium}
  then: other
  confidence: 0.9331629648287385
  support: 4254.4857627173815
  weight: 0.00161
- if: {reaction_shots: not high, logos: extremely high}
  then: other
  confidence: 0.9525021636206281
  support: 1011.3513513513512
  weight: 0.00656
- if: {reaction_plus_replay_like: fairly high, replay_opens_wide: at most medium, replay_like_20_to_60: not high}
  then: other
  confidence: 0.8908524961618421
  support: 2614.568537419964
  weight: 0.00192
- if: {bench: very high, replay_like_shots: not high}
  then: other
  confidence: 0.949997129195176
  support: 3494.440191419242
  weight: 0.000712
- if: {busier_breaks: fairly high, reaction_plus_replay_like: above medium, wait_for_settled_play: not low}
  then: other
  confidence: 0.9573995109835635
  support: 4439.623444258072
  weight: 7.32e-05
variables:
  break_length:
    at most medium: {falling: [14.6, 93.4]}
    not low: {rising: [15.39, 23.76]}
    high: {rising: [44.0, 81.7]}
  shots:
    not low: {rising: [3.03, 4.06]}
    at least medium: {rising: [4.7, 5.92]}
    high: {rising: [2.7, 18.8]}
  mean_shot:
    fairly low: {falling: [3.97, 6.03]}
    at least medium: {rising: [2.19, 7.47]}
  busier_breaks:
    at least medium: {rising: [0.0, 3.6]}
    fairly high: {rising: [2.3, 23.1]}
    extremely high: {rising: [5.7, 60.2]}
  bench:
    very high: {rising: [5.97, 11.27]}
  live_close_ups:
    low: {falling: [0.0, 19.8]}
    below medium: {falling: [2.1, 34.6]}
    very high: {rising: [8.3, 69.5]}
  play_0_to_45:
    fairly low: {falling: [0.0, 1.82]}
    below medium: {falling: [1.44, 11.23]}
    not high: {falling: [0.0, 32.2]}
    above medium: {rising: [0.0, 7.7]}
  shots_0_to_60:
    below medium: {falling: [5.29, 15.24]}
    above medium: {rising: [4.7, 14.8]}
    fairly high: {rising: [5.9, 16.3]}
    very high: {rising: [11.16, 16.96]}
  reaction_shots:
    very low: {falling: [0.025, 0.253]}
    not high: {falling: [4.16, 5.64]}
    not very high: {falling: [6.5, 8.46]}
  reaction_and_replay_like:
    at most medium: {falling: [3.0, 17.7]}
    fairly high: {rising: [9.2, 12.77]}
  reaction_plus_replay_like:
    extremely low: {falling: [2.7, 14.8]}
    fairly low: {falling: [0.0, 36.6]}
    not high: {falling: [45.07, 54.1]}
    not very high: {falling: [52.38, 58.08]}
    not low: {rising: [0.0, 40.8]}
    at least medium: {rising: [20.11, 23.26]}
    above medium: {rising: [9.2, 56.8]}
    fairly high: {rising: [23.0, 65.0]}
  first_shot:
    very low: {falling: [0.04, 3.74]}
    not low: {rising: [2.086, 2.641]}
    high: {rising: [8.75, 11.15]}
  wait_for_wide:
    low: {falling: [0.0, 14.8]}
    fairly low: {falling: [6.6, 21.8]}
    below medium: {falling: [3.7, 46.7]}
    at most medium: {falling: [17.7, 34.7]}
    not high: {falling: [26.34, 32.61]}
    not very high: {falling: [28.3, 60.0]}
    at least medium: {rising: [13.54, 17.72]}
    fairly high: {rising: [19.9, 30.1]}
    high: {rising: [3.7, 50.9]}
    very high: {rising: [7.0, 60.0]}
  wait_for_logo:
    fairly low: {falling: [5.8, 22.1]}
    at most medium: {falling: [19.0, 41.7]}
    at least medium: {rising: [10.74, 13.98]}
    fairly high: {rising: [6.1, 47.8]}
  shots_0_to_10:
    not very high: {falling: [2.26, 7.0]}
    high: {rising: [2.66, 4.48]}
  shots_0_to_20:
    fairly low: {falling: [2.69, 5.0]}
    below medium: {falling: [1.44, 8.13]}
    at most medium: {falling: [4.977, 5.744]}
    not high: {falling: [4.61, 7.21]}
    not very high: {falling: [5.56, 9.03]}
    at least medium: {rising: [3.276, 3.862]}
    fairly high: {rising: [4.82, 7.28]}
    high: {rising: [2.22, 9.89]}
    very high: {rising: [6.673, 7.146]}
    extremely high: {rising: [7.69, 8.85]}
  crowd_0_to_25:
    at most medium: {falling: [0.0, 2.79]}
    not high: {falling: [0.0, 3.52]}
    very high: {rising: [3.09, 5.65]}
  crowd_0_to_70:
    fairly high: {rising: [0.0, 3.99]}
  people_0_to_25:
    fairly high: {rising: [0.0, 6.6]}
    high: {rising: [0.0, 13.2]}
    very high: {rising: [7.21, 8.55]}
  replay_like_0_to_15:
    not high: {falling: [9.05, 11.42]}
    fairly high: {rising: [0.0, 15.0]}
  wide_12_to_35:
    not high: {falling: [10.2, 19.57]}
    at least medium: {rising: [0.0, 10.4]}
    above medium: {rising: [0.0, 13.6]}
    very high: {rising: [16.71, 18.13]}
  replay_opens_wide:
    fairly low: {falling: [-0.0, 0.00598]}
    below medium: {falling: [0.001, 0.276]}
    at most medium: {falling: [-0.0, 5.0]}
    at least medium: {rising: [7.0e-05, 0.00523]}
  known_replay_opens_wide:
    below medium: {falling: [0.0, 0.691]}
  replay:
    below medium: {falling: [14.52, 23.19]}
  replay_shots:
    below medium: {falling: [0.1, 3.35]}
    not high: {falling: [0.51, 9.18]}
    high: {rising: [0.49, 9.91]}
  replay_like_shots:
    at most medium: {falling: [3.26, 5.07]}
    not high: {falling: [4.77, 5.94]}
    high: {rising: [0.59, 10.03]}
  wide_replay:
    high: {rising: [0.0, 23.6]}
  close_replay:
    high: {rising: [0.0, 50.7]}
  replay_ends_wide:
    above medium: {rising: [0.0, 0.00354]}
  replay_20_to_60:
    at most medium: {falling: [6.2, 31.9]}
    not high: {falling: [14.1, 35.5]}
    at least medium: {rising: [0.0, 3.03]}
    above medium: {rising: [5.83, 9.71]}
    fairly high: {rising: [1.5, 40.0]}
    high: {rising: [14.4, 27.9]}
  replay_like_20_to_60:
    low: {falling: [0.01, 3.06]}
    fairly low: {falling: [0.52, 10.24]}
    below medium: {falling: [11.49, 20.57]}
    not high: {falling: [28.48, 33.1]}
    not very high: {falling: [31.69, 36.06]}
    above medium: {rising: [7.3, 19.9]}
    fairly high: {rising: [19.76, 23.65]}
  dissolves_12_to_60:
    fairly low: {falling: [0.0, 2.25]}
    below medium: {falling: [1.08, 2.23]}
    not low: {rising: [0.0, 1.11]}
    at least medium: {rising: [0.05, 1.96]}
    above medium: {rising: [0.999, 1.883]}
    high: {rising: [0.12, 7.0]}
  replays_with_logos:
    below medium: {falling: [0.303, 0.965]}
    at most medium: {falling: [0.8924, 0.9807]}
    at least medium: {rising: [0.2958, 0.3842]}
  logos:
    fairly low: {falling: [0.0, 2.59]}
    below medium: {falling: [0.0, 3.29]}
    very high: {rising: [2.15, 3.94]}
    extremely high: {rising: [3.32, 3.892]}
  last_logo_to_play:
    low: {falling: [0.004, 0.182]}
    fairly low: {falling: [0.02, 6.85]}
    below medium: {falling: [5.8, 18.0]}
    at most medium: {falling: [19.4, 33.2]}
    at least medium: {rising: [0.38, 5.9]}
  play_in_45_before:
    very low: {falling: [1.6, 32.8]}
    at least medium: {rising: [7.9, 45.0]}
    above medium: {rising: [16.6, 45.0]}
  play_in_30_after:
    low: {falling: [3.9, 26.9]}
    fairly low: {falling: [15.99, 23.31]}
    below medium: {falling: [23.962, 24.79]}
    at most medium: {falling: [18.8, 30.0]}
    at least medium: {rising: [13.8, 27.1]}
  play_in_90_after:
    at least medium: {rising: [29.5, 87.7]}
    very high: {rising: [79.1, 90.0]}
  people_in_60_after:
    not very high: {falling: [0.0, 25.3]}
  replay_in_90_after:
    below medium: {falling: [0.0, 10.1]}
  play_shot_before:
    fairly low: {falling: [3.9, 20.7]}
    below medium: {falling: [1.6, 32.0]}
    at most medium: {falling: [14.79, 22.0]}
    not very high: {falling: [47.0, 58.4]}
    not low: {rising: [5.63, 6.92]}
  sure_play_before:
    low: {falling: [0.0, 0.725]}
    not low: {rising: [0.083, 0.364]}
  wait_for_any_play:
    low: {falling: [3.6, 22.8]}
    below medium: {falling: [24.6, 41.1]}
    at most medium: {falling: [46.21, 53.64]}
    not low: {rising: [9.09, 14.24]}
    at least medium: {rising: [19.51, 22.76]}
    above medium: {rising: [28.72, 36.81]}
    fairly high: {rising: [6.5, 89.4]}
  wait_for_settled_play:
    fairly low: {falling: [12.4, 77.4]}
    not high: {falling: [17.0, 140.0]}
    not low: {rising: [30.74, 36.54]}
    fairly high: {rising: [58.5, 77.0]}
    extremely high: {rising: [123.1, 157.5]}
  play_shot_after:
    low: {falling: [5.52, 7.02]}
    fairly low: {falling: [0.0, 18.0]}
    not very low: {rising: [0.09, 7.32]}
    at least medium: {rising: [9.1, 12.5]}
    high: {rising: [10.2, 60.0]}
