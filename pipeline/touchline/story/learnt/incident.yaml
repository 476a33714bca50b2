format: 1
t_norm: min
classes:
  chance: 0.2568641040678147
  foul: 0.31449592152263156
  other: 0.42863997440955376
calibration:
  sharpness: 0.0006496384434893083
  power: 1.0
rules:
- if: {first_shot: broadly not extremely low, wait_for_wide: strictly not very low, wide_replay: strictly above medium}
  then: chance
  confidence: 0.42216061399304794
  support: 4861.885063354391
  weight: 0.654
- if: {reaction_and_replay_like: at most medium, wait_for_logo: not very low, play_shot_before: strictly not low}
  then: chance
  confidence: 0.2578284170458214
  support: 6578.257784719473
  weight: 0.743
- if: {reaction_plus_replay_like: strictly not very high, known_replay_opens_wide: at least medium, sure_play_before: strictly at least medium}
  then: chance
  confidence: 0.45000493204462927
  support: 5098.218101491807
  weight: 0.512
- if: {shots_0_to_20: strictly at least medium, replay_shots: strictly above medium, wait_for_any_play: at least medium}
  then: chance
  confidence: 0.3628257287244292
  support: 3315.0508533184534
  weight: 0.576
- if: {replay_like_0_to_15: broadly not high, known_replay_opens_wide: not high, play_shot_before: not low}
  then: foul
  confidence: 0.42399971616265913
  support: 6576.793986309935
  weight: 0.593
- if: {live_close_ups: broadly not low, wait_for_wide: strictly above medium, logos: not low}
  then: foul
  confidence: 0.5788508507511517
  support: 4808.329751802103
  weight: 0.555
- if: {shots_0_to_10: fairly high, replay_opens_wide: at most medium, logos: strictly not very low}
  then: foul
  confidence: 0.5431935394141804
  support: 3189.521828777728
  weight: 0.755
- if: {bench: strictly not very high, live_close_ups: broadly at least medium, wait_for_logo: strictly above medium}
  then: foul
  confidence: 0.41849148905136363
  support: 4465.69864056632
  weight: 0.561
- if: {live_close_ups: strictly high, wait_for_logo: strictly at least medium, people_0_to_25: strictly not high}
  then: foul
  confidence: 0.5532216096198291
  support: 2588.8835075579245
  weight: 0.596
- if: {reaction_plus_replay_like: not high, replay_like_0_to_15: strictly fairly low, replays_with_logos: strictly at least medium}
  then: foul
  confidence: 0.5501124087723038
  support: 1468.695080621511
- if: {reaction_and_replay_like: strictly not low, known_replay_opens_wide: strictly at most medium, replay: strictly fairly low}
  then: foul
  confidence: 0.48163929673330413
  support: 3255.883731748881
  weight: 0.447
- if: {}
  then: foul
  confidence: 0.28319942684611843
  support: 11068.0
  weight: 0.0675
- if: {reaction_and_replay: broadly low, people_in_60_after: not extremely high}
  then: other
  confidence: 0.6304328727968601
  support: 10586.379034398451
  weight: 0.346
- if: {shots_0_to_10: not extremely high, close_replay: broadly low}
  then: other
  confidence: 0.5746832472571237
  support: 9726.280847508255
  weight: 0.345
- if: {reaction_plus_replay_like: broadly above medium, play_in_30_after: strictly not low}
  then: other
  confidence: 0.4358769226295359
  support: 6150.672830915899
  weight: 0.462
- if: {wait_for_logo: strictly fairly high, wait_for_any_play: at most medium}
  then: other
  confidence: 0.6890893196797849
  support: 8300.449988240567
  weight: 0.21
- if: {shots_0_to_60: strictly not extremely high, reaction_and_replay: strictly fairly high, play_in_90_after: strictly not extremely high}
  then: other
  confidence: 0.3641004729015131
  support: 4406.468231650398
  weight: 0.504
- if: {bench: strictly above medium, shots_0_to_20: not very high}
  then: other
  confidence: 0.49333712716614503
  support: 3674.559670781893
  weight: 0.326
- if: {first_shot: strictly not low, shots_0_to_10: broadly low}
  then: other
  confidence: 0.510131203903484
  support: 5364.700354688164
  weight: 0.159
- if: {}
  then: other
  confidence: 0.49086536001228187
  support: 19184.0
  weight: 0.0114
variables:
  bench:
    strictly not very high: {falling: [4.68, 9.98]}
    strictly above medium: {rising: [0.007, 0.128]}
  live_close_ups:
    strictly high: {rising: [12.7, 25.2]}
    broadly not low: {rising: [0.0, 16.1]}
    broadly at least medium: {rising: [0.0, 23.8]}
  shots_0_to_60:
    strictly not extremely high: {falling: [15.24, 17.0]}
  reaction_and_replay:
    broadly low: {falling: [0.0, 6.94]}
    strictly fairly high: {rising: [4.91, 6.84]}
  reaction_and_replay_like:
    at most medium: {falling: [4.92, 12.02]}
    strictly not low: {rising: [1.16, 3.35]}
  reaction_plus_replay_like:
    strictly not very high: {falling: [32.29, 42.21]}
    not high: {falling: [20.7, 42.7]}
    broadly above medium: {rising: [3.0, 38.6]}
  first_shot:
    strictly not low: {rising: [1.599, 2.366]}
    broadly not extremely low: {rising: [0.04, 3.5]}
  wait_for_wide:
    strictly not very low: {rising: [2.138, 2.473]}
    strictly above medium: {rising: [9.5, 12.51]}
  wait_for_logo:
    strictly at least medium: {rising: [4.91, 6.09]}
    strictly above medium: {rising: [5.91, 8.2]}
    strictly fairly high: {rising: [10.1, 21.0]}
    not very low: {rising: [0.0, 3.6]}
  shots_0_to_10:
    not extremely high: {falling: [4.01, 5.82]}
    broadly low: {falling: [0.03, 3.51]}
    fairly high: {rising: [2.22, 3.75]}
  shots_0_to_20:
    not very high: {falling: [5.36, 7.79]}
    strictly at least medium: {rising: [3.204, 3.833]}
  people_0_to_25:
    strictly not high: {falling: [1.16, 3.76]}
  replay_like_0_to_15:
    strictly fairly low: {falling: [4.54, 5.94]}
    broadly not high: {falling: [4.5, 15.0]}
  replay_opens_wide:
    at most medium: {falling: [0.01, 5.0]}
  known_replay_opens_wide:
    strictly at most medium: {falling: [0.69, 5.0]}
    not high: {falling: [0.39, 5.0]}
    at least medium: {rising: [0.0, 0.0161]}
  replay:
    strictly fairly low: {falling: [6.14, 7.6]}
  replay_shots:
    strictly above medium: {rising: [1.282, 1.753]}
  wide_replay:
    strictly above medium: {rising: [0.02, 6.24]}
  close_replay:
    broadly low: {falling: [0.0, 11.9]}
  replays_with_logos:
    strictly at least medium: {rising: [0.346, 0.941]}
  logos:
    strictly not very low: {rising: [0.0, 0.149]}
    not low: {rising: [0.0, 1.54]}
  play_in_30_after:
    strictly not low: {rising: [13.08, 17.63]}
  play_in_90_after:
    strictly not extremely high: {falling: [86.83, 88.64]}
  people_in_60_after:
    not extremely high: {falling: [6.7, 25.7]}
  play_shot_before:
    strictly not low: {rising: [3.95, 7.1]}
    not low: {rising: [3.89, 11.74]}
  sure_play_before:
    strictly at least medium: {rising: [0.366, 0.716]}
  wait_for_any_play:
    at most medium: {falling: [13.2, 34.7]}
    at least medium: {rising: [6.5, 20.7]}
