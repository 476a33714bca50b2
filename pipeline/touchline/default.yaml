# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, body_sizes: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, frozen_share: 1, full_height_figure: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, half_height_figure: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, portrait: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1, zoom_speed: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.04078286565968634
    close_up: 0.14872346857876448
    crowd: 0.053784587137628286
    goal_area: 0.27820558517173605
    graphic: 0.04216106464302177
    medium: 0.1495180773520464
    midfield: 0.1808817007105855
    other: 0.1059426507465232
  calibration:
    sharpness: 0.00844015920218312
    power: 1.0
  rules:
  - if: {dugout: very high, outside_stadium: not high}
    then: bench
    confidence: 0.5055506239039117
    support: 245.1993062515099
    lower_confidence: 0.5418223374986424
    lower_support: 227.66319800623157
  - if: {shallow_focus: not very high, dugout: high, on_pitch: not very low}
    then: bench
    confidence: 0.21251772746583544
    support: 390.7442493578691
    lower_confidence: 0.31322080534421193
    lower_support: 324.81608045512223
  - if: {subject_size: above medium, dugout: fairly high, outside_stadium: not very high, away_from_pitch: not high}
    then: bench
    confidence: 0.18788945910054797
    support: 453.24654193094057
    lower_confidence: 0.21481596827334787
    lower_support: 436.74695147195337
  - if: {coarseness: above medium, shallow_focus: below medium, dugout: fairly high, outside_stadium: not very high}
    then: bench
    confidence: 0.2333119927168111
    support: 358.6230001120984
    lower_confidence: 0.28979299554768373
    lower_support: 292.63845685357336
  - if: {dugout: high}
    then: bench
    confidence: 0.17387037224200722
    support: 417.6787222141632
    lower_confidence: 0.22336232637016584
    lower_support: 376.26340059303806
  - if: {pan_speed: fairly high, slanted_boards: not high, shallow_focus: at most medium, subject_size: above medium}
    then: bench
    confidence: 0.41568445718193964
    support: 152.32533739457347
    lower_confidence: 0.5666597589107898
    lower_support: 141.4610110846802
  - if: {dark_share: fairly high, grass_at_top: at least medium, near_players: above medium}
    then: bench
    confidence: 0.24871952802878253
    support: 271.94698145399497
    lower_confidence: 0.2898715610680578
    lower_support: 219.07088914733467
  - if: {flat_share: above medium, subject_size: high}
    then: bench
    confidence: 0.13295532138970875
    support: 437.47068350892187
    lower_confidence: 0.14079487982051095
    lower_support: 383.751395724861
  - if: {pan_speed: fairly high, fine_detail: at most medium, dugout: fairly high}
    then: bench
    confidence: 0.35055305369085954
    support: 158.30319249182594
    lower_confidence: 0.3892241372961014
    lower_support: 154.10168465557703
  - if: {dark_share: above medium, half_height_figure: above medium, shallow_focus: not high}
    then: bench
    confidence: 0.14324526279545086
    support: 373.76668488057385
    lower_confidence: 0.16413628466226948
    lower_support: 353.61524789218305
  - if: {corner_bend: not high, coarseness: fairly high}
    then: bench
    confidence: 0.09061892652019739
    support: 312.8895021338963
    lower_confidence: 0.1027598257398021
    lower_support: 288.9724847968546
  - if: {full_height_figure: high}
    then: close_up
    confidence: 0.31893046978781614
    support: 1376.183047962421
    lower_confidence: 0.49026306153476507
    lower_support: 834.9122758084062
  - if: {action: fairly high, dark_share: not very low, subject_size: high}
    then: close_up
    confidence: 0.5931143141005957
    support: 489.7982590924168
    lower_confidence: 0.6698643500812493
    lower_support: 326.3704671826863
  - if: {player_count: below medium, near_players: high, dugout: not high}
    then: close_up
    confidence: 0.45656940065874596
    support: 745.5965896494217
    lower_confidence: 0.489349983294846
    lower_support: 405.29112045984203
  - if: {halfway_line: not high, fine_detail: below medium, shallow_focus: fairly high, drawn: not high}
    then: close_up
    confidence: 0.32932838847287305
    support: 690.1002760171839
    lower_confidence: 0.4410994773860608
    lower_support: 381.32039958876953
  - if: {pitch_lines: fairly low, full_height_figure: not very high, subject_size: fairly high}
    then: close_up
    confidence: 0.2824841963783424
    support: 1071.7501911641402
    lower_confidence: 0.29256127631999923
    lower_support: 473.1978045955887
  - if: {full_height_figure: not high}
    then: close_up
    confidence: 0.11484243782782788
    support: 1197.8112752058576
    lower_confidence: 0.07747302770037966
    lower_support: 507.44905766193676
  - if: {even_texture: above medium, crowd_texture: very high}
    then: crowd
    confidence: 0.45689939788153167
    support: 351.60495767921293
    lower_confidence: 0.5797439947764658
    lower_support: 274.5623542032893
  - if: {box_lines: below medium, slanted_boards: not very high, crowd_texture: high}
    then: crowd
    confidence: 0.23461949308697147
    support: 507.73245613593525
    lower_confidence: 0.2847964906537841
    lower_support: 478.94763074694373
  - if: {largest_face: not very high, crowd_texture: extremely high}
    then: crowd
    confidence: 0.7793651371522315
    support: 235.5926970818648
    lower_confidence: 0.8123402260814272
    lower_support: 174.4200731763712
  - if: {face_count: not very low, grass_underfoot: fairly low, subject_size: not very high, away_from_pitch: not high}
    then: crowd
    confidence: 0.2718360169855816
    support: 525.2042003041936
    lower_confidence: 0.30393526234576684
    lower_support: 462.53328422216117
  - if: {saturation: at most medium, grass_underfoot: fairly low}
    then: crowd
    confidence: 0.2098788482468466
    support: 573.5890706840781
    lower_confidence: 0.22928582311336526
    lower_support: 515.2744100331465
  - if: {pitch_lines: low, grass_at_top: very low, half_height_figure: at least medium, shallow_focus: not very high}
    then: crowd
    confidence: 0.29198428059250237
    support: 340.0130613642432
    lower_confidence: 0.2979069948581469
    lower_support: 270.9430037522758
  - if: {wide_angle: not very low, on_pitch: below medium}
    then: crowd
    confidence: 0.1251661492393305
    support: 606.7887931747213
    lower_confidence: 0.16877033319376109
    lower_support: 575.5848077333809
  - if: {frozen_share: not very high, pan_speed: not high, tilt_speed: not high, grass_at_bottom: low}
    then: crowd
    confidence: 0.40910966117335
    support: 211.88692632189378
    lower_confidence: 0.4374333265505689
    lower_support: 185.81300177341438
  - if: {tilt_speed: not high, zoom_speed: not low, grass_at_bottom: low}
    then: crowd
    confidence: 0.415807929497333
    support: 208.89059701610387
    lower_confidence: 0.45493525722809475
    lower_support: 182.01419890460954
  - if: {corner_bend: at most medium, coarseness: fairly low, wide_angle: above medium, penalty_area: at least medium}
    then: goal_area
    confidence: 0.645825919796489
    support: 1667.9918725226435
    lower_confidence: 0.7273451484618202
    lower_support: 829.1867470002061
  - if: {coarseness: at least medium, fine_detail: below medium, penalty_area: above medium, near_players: fairly low}
    then: goal_area
    confidence: 0.8382236551118218
    support: 1273.2692583520807
    lower_confidence: 0.9163990704173187
    lower_support: 575.6915458267014
  - if: {tallest_player: below medium, wide_angle: high}
    then: goal_area
    confidence: 0.6035273632238763
    support: 1501.0416775183287
    lower_confidence: 0.6011160917061521
    lower_support: 992.0743842065272
  - if: {corner_bend: high, grass_at_top: above medium, open_grass: high}
    then: goal_area
    confidence: 0.8088504251105544
    support: 662.1244579194007
    lower_confidence: 0.934449665501762
    lower_support: 292.0589007833667
  - if: {edge_tilt: fairly high, even_texture: high, wide_angle: fairly high}
    then: goal_area
    confidence: 0.9199274226485022
    support: 1153.5109631087128
    lower_confidence: 0.9539906351717443
    lower_support: 252.9044018830123
  - if: {pitch_lines: high, drawn: fairly high}
    then: goal_area
    confidence: 0.575673092571279
    support: 510.1655647766047
    lower_confidence: 0.4804307918704766
    lower_support: 223.4245531926365
  - if: {flat_share: above medium, penalty_area: at most medium, drawn: very high}
    then: graphic
    confidence: 0.45654174354954113
    support: 424.4460067332751
    lower_confidence: 0.738457971775891
    lower_support: 387.44493895806414
  - if: {slanted_boards: below medium, coarseness: not very high, even_texture: very low, outside_stadium: above medium}
    then: graphic
    confidence: 0.7885594601812542
    support: 361.8592257246779
    lower_confidence: 0.8602706457097301
    lower_support: 283.2194857591972
  - if: {drawn: high, outside_stadium: extremely high}
    then: graphic
    confidence: 0.502874130075227
    support: 365.5444643535069
    lower_confidence: 0.6220371951077798
    lower_support: 287.30167762443466
  - if: {saturation: above medium, flat_share: high, penalty_area: not high}
    then: graphic
    confidence: 0.38529689687037166
    support: 379.7123208770229
    lower_confidence: 0.5450155945615908
    lower_support: 335.93646033812723
  - if: {crowd_texture: not high, outside_stadium: extremely high}
    then: graphic
    confidence: 0.4216728841846611
    support: 317.6752376473805
    lower_confidence: 0.5405687518035833
    lower_support: 247.9356532593672
  - if: {grass_roughness: at most medium, outside_stadium: extremely high}
    then: graphic
    confidence: 0.3443591772033635
    support: 362.2574052945465
    lower_confidence: 0.43561384416837234
    lower_support: 278.02395735530916
  - if: {slanted_boards: fairly low, full_height_figure: at least medium, outside_stadium: fairly high}
    then: graphic
    confidence: 0.4727583774038501
    support: 293.2150301006494
    lower_confidence: 0.5744053600178765
    lower_support: 283.92013580159187
  - if: {colour_variety: at most medium, skin_share: at most medium, even_texture: at most medium, outside_stadium: fairly high}
    then: graphic
    confidence: 0.29959443768455984
    support: 430.3567697788854
    lower_confidence: 0.3771737814384371
    lower_support: 404.9835959942435
  - if: {cut_off_figure: fairly low, shallow_focus: high, drawn: very high}
    then: graphic
    confidence: 0.5243172579112354
    support: 162.2246157695439
    lower_confidence: 0.7911707544910227
    lower_support: 123.94461386325067
  - if: {frozen_share: above medium, face_count: low, flat_share: above medium}
    then: graphic
    confidence: 0.604220401820337
    support: 163.85869680764142
    lower_confidence: 0.7034627028174181
    lower_support: 155.26504619162336
  - if: {pan_speed: low, outside_stadium: fairly high}
    then: graphic
    confidence: 0.4519197318921688
    support: 173.12033189157228
    lower_confidence: 0.5357283577385781
    lower_support: 168.80826053683884
  - if: {halfway_line: at most medium, player_thickness: at most medium, near_players: above medium, subject_size: at most medium}
    then: medium
    confidence: 0.651380070773028
    support: 1283.5605296810454
    lower_confidence: 0.6148496078874924
    lower_support: 297.83983938555514
  - if: {halfway_line: not very high, on_pitch: at least medium}
    then: medium
    confidence: 0.21036064951081712
    support: 1680.0942421689192
    lower_confidence: 0.2315354150738987
    lower_support: 1276.4489262799516
  - if: {largest_face: fairly low, near_players: fairly high, dugout: at most medium}
    then: medium
    confidence: 0.5532180677914749
    support: 650.6117683382025
    lower_confidence: 0.7557601167985412
    lower_support: 92.92762051824508
  - if: {edge_tilt: at most medium, typical_player: fairly high, penalty_area: not low, subject_size: below medium}
    then: medium
    confidence: 0.29694219557915125
    support: 1010.293726745537
    lower_confidence: 0.46117165625376766
    lower_support: 370.0175619957036
  - if: {colour_variety: not high, grass_in_centre: above medium, penalty_area: not high, near_players: below medium}
    then: midfield
    confidence: 0.4428573854840021
    support: 1885.1206758907172
    lower_confidence: 0.7341854254678285
    lower_support: 1125.7515708164074
  - if: {corner_bend: at most medium, typical_player: at most medium, fine_detail: above medium, on_pitch: above medium}
    then: midfield
    confidence: 0.40036785261675817
    support: 1164.426862271008
    lower_confidence: 0.36449375701710135
    lower_support: 359.7930858136931
  - if: {corner_bend: below medium, edge_tilt: above medium, half_height_figure: below medium, coarseness: below medium}
    then: midfield
    confidence: 0.44913031921062013
    support: 1079.7736111678785
    lower_confidence: 0.5367985037380315
    lower_support: 387.5878876817801
  - if: {pitch_lines: at most medium, grass_in_centre: at most medium, wide_angle: fairly high}
    then: midfield
    confidence: 0.4941428457450127
    support: 833.3188524022024
    lower_confidence: 0.43862630386433094
    lower_support: 253.32313461660362
  - if: {face_count: not very low, full_height_figure: not very low, flat_share: not very high, away_from_pitch: fairly high}
    then: other
    confidence: 0.6851555602682379
    support: 502.39515104203906
    lower_confidence: 0.9839353175972608
    lower_support: 410.58153960115294
  - if: {outside_stadium: extremely high}
    then: other
    confidence: 0.5929316791012494
    support: 737.3938313933874
    lower_confidence: 0.5793289194384831
    lower_support: 447.5991091009805
  - if: {subject_size: fairly high, outside_stadium: high}
    then: other
    confidence: 0.22285569281516127
    support: 949.5783626162383
    lower_confidence: 0.4546149891552057
    lower_support: 609.7746553976219
  - if: {slanted_boards: at least medium, penalty_area: below medium, outside_stadium: very high}
    then: other
    confidence: 0.43441406929618676
    support: 777.1693024782172
    lower_confidence: 0.6672440512947883
    lower_support: 242.5004736070791
  - if: {near_players: at most medium, on_pitch: fairly low}
    then: other
    confidence: 0.2753379379859844
    support: 740.5934269755114
    lower_confidence: 0.6000585390117951
    lower_support: 415.17222222030404
  - if: {largest_face: at most medium, away_from_pitch: extremely high}
    then: other
    confidence: 0.8479189987299334
    support: 358.97346962333035
    lower_confidence: 0.8270846200518011
    lower_support: 180.1965110749293
  - if: {action: below medium, largest_face: at least medium, wide_angle: below medium}
    then: other
    confidence: 0.45652179291299616
    support: 389.1912831159274
    lower_confidence: 0.5670033708701339
    lower_support: 379.50708666675064
  - if: {dark_share: not high, crowd_texture: above medium, outside_stadium: at least medium, on_pitch: not low}
    then: other
    confidence: 0.19903954213551986
    support: 575.7194930188272
    lower_confidence: 0.2686837593530403
    lower_support: 362.20448838407924
  - if: {dark_share: at most medium, wide_angle: at least medium, subject_size: at least medium}
    then: other
    confidence: 0.21919755908119248
    support: 757.7994911049606
    lower_confidence: 0.2838596113537378
    lower_support: 549.88096558853
  variables:
    action:
      below medium: {upper: {falling: [-2.722, -2.558]}, lower: {falling: [-2.781, -2.617]}}
      fairly high: {upper: {rising: [-3.88, -0.6]}, lower: {rising: [-3.05, 0.22]}}
    frozen_share:
      not very high: {upper: {falling: [0.834, 0.971]}, lower: {falling: [0.782, 0.919]}}
      above medium: {upper: {rising: [0.4098, 0.4989]}, lower: {rising: [0.4447, 0.5339]}}
    pan_speed:
      low: {upper: {falling: [-4.882, -4.455]}, lower: {falling: [-5.036, -4.61]}}
      not high: {upper: {falling: [-0.99, -0.519]}, lower: {falling: [-1.167, -0.696]}}
      fairly high: {upper: {rising: [-1.606, -1.304]}, lower: {rising: [-1.505, -1.204]}}
    tilt_speed:
      not high: {upper: {falling: [-2.735, -1.874]}, lower: {falling: [-3.087, -2.226]}}
    zoom_speed:
      not low: {upper: {rising: [-5.206, -4.957]}, lower: {rising: [-5.121, -4.873]}}
    colour_variety:
      at most medium: {upper: {falling: [2.866, 3.1]}, lower: {falling: [2.776, 3.01]}}
      not high: {upper: {falling: [2.44, 4.68]}, lower: {falling: [1.7, 3.95]}}
    dark_share:
      at most medium: {upper: {falling: [0.066, 0.197]}, lower: {falling: [0.018, 0.149]}}
      not high: {upper: {falling: [0.2277, 0.3141]}, lower: {falling: [0.1963, 0.2827]}}
      not very low: {upper: {rising: [-2.6e-05, 0.000371]}, lower: {rising: [0.000101, 0.000498]}}
      above medium: {upper: {rising: [0.0304, 0.077]}, lower: {rising: [0.0481, 0.0947]}}
      fairly high: {upper: {rising: [0.053, 0.1305]}, lower: {rising: [0.082, 0.1595]}}
    face_count:
      low: {upper: {falling: [1.043, 1.582]}, lower: {falling: [0.847, 1.387]}}
      not very low: {upper: {rising: [-0.123, 0.4]}, lower: {rising: [0.123, 0.646]}}
    largest_face:
      fairly low: {upper: {falling: [1.66, 7.95]}, lower: {falling: [-1.66, 4.64]}}
      at most medium: {upper: {falling: [4.09, 11.25]}, lower: {falling: [0.04, 7.2]}}
      not very high: {upper: {falling: [7.65, 8.84]}, lower: {falling: [7.12, 8.32]}}
      at least medium: {upper: {rising: [2.64, 3.592]}, lower: {rising: [3.01, 3.962]}}
    saturation:
      at most medium: {upper: {falling: [0.453, 0.668]}, lower: {falling: [0.387, 0.602]}}
      above medium: {upper: {rising: [0.3686, 0.4594]}, lower: {rising: [0.4038, 0.4945]}}
    skin_share:
      at most medium: {upper: {falling: [0.2564, 0.3513]}, lower: {falling: [0.2218, 0.3167]}}
    box_lines:
      below medium: {upper: {falling: [0.211, 0.346]}, lower: {falling: [0.159, 0.295]}}
    halfway_line:
      at most medium: {upper: {falling: [0.076, 0.465]}, lower: {falling: [-0.076, 0.313]}}
      not high: {upper: {falling: [0.198, 0.665]}, lower: {falling: [0.013, 0.481]}}
      not very high: {upper: {falling: [0.719, 1.123]}, lower: {falling: [0.558, 0.961]}}
    pitch_lines:
      low: {upper: {falling: [0.00094, 0.00668]}, lower: {falling: [-0.00094, 0.0048]}}
      fairly low: {upper: {falling: [0.29, 1.96]}, lower: {falling: [-0.24, 1.42]}}
      at most medium: {upper: {falling: [1.942, 2.229]}, lower: {falling: [1.788, 2.075]}}
      high: {upper: {rising: [2.18, 2.557]}, lower: {rising: [2.299, 2.676]}}
    slanted_boards:
      fairly low: {upper: {falling: [0.8512, 0.9474]}, lower: {falling: [0.8178, 0.914]}}
      below medium: {upper: {falling: [1.035, 1.348]}, lower: {falling: [0.906, 1.219]}}
      not high: {upper: {falling: [1.759, 1.955]}, lower: {falling: [1.685, 1.881]}}
      not very high: {upper: {falling: [2.005, 2.448]}, lower: {falling: [1.821, 2.264]}}
      at least medium: {upper: {rising: [0.294, 0.943]}, lower: {rising: [0.474, 1.123]}}
    corner_bend:
      below medium: {upper: {falling: [0.037, 0.261]}, lower: {falling: [-0.037, 0.186]}}
      at most medium: {upper: {falling: [0.074, 0.55]}, lower: {falling: [-0.074, 0.402]}}
      not high: {upper: {falling: [0.392, 0.585]}, lower: {falling: [0.317, 0.51]}}
      high: {upper: {rising: [0.013, 0.713]}, lower: {rising: [0.096, 0.796]}}
    edge_tilt:
      at most medium: {upper: {falling: [0.068, 0.317]}, lower: {falling: [-0.068, 0.182]}}
      above medium: {upper: {rising: [-0.0096, 0.0378]}, lower: {rising: [0.0096, 0.057]}}
      fairly high: {upper: {rising: [0.044, 0.163]}, lower: {rising: [0.082, 0.202]}}
    grass_at_bottom:
      low: {upper: {falling: [0.023, 0.269]}, lower: {falling: [-0.018, 0.229]}}
    grass_at_top:
      very low: {upper: {falling: [5.2e-06, 3.55e-05]}, lower: {falling: [-5.2e-06, 2.51e-05]}}
      at least medium: {upper: {rising: [0.0074, 0.0296]}, lower: {rising: [0.0158, 0.038]}}
      above medium: {upper: {rising: [-0.008, 0.0604]}, lower: {rising: [0.008, 0.0763]}}
    grass_in_centre:
      at most medium: {upper: {falling: [0.743, 1.063]}, lower: {falling: [0.605, 0.924]}}
      above medium: {upper: {rising: [0.165, 0.826]}, lower: {rising: [0.514, 1.174]}}
    grass_roughness:
      at most medium: {upper: {falling: [2.32, 2.986]}, lower: {falling: [2.057, 2.723]}}
    grass_underfoot:
      fairly low: {upper: {falling: [0.038, 0.704]}, lower: {falling: [-0.038, 0.628]}}
    open_grass:
      high: {upper: {rising: [0.9336, 0.9811]}, lower: {rising: [0.9486, 0.996]}}
    cut_off_figure:
      fairly low: {upper: {falling: [-3.488, -3.352]}, lower: {falling: [-3.526, -3.39]}}
    player_count:
      below medium: {upper: {falling: [1.16, 3.74]}, lower: {falling: [0.42, 3.0]}}
    player_thickness:
      at most medium: {upper: {falling: [-2.56, -0.1]}, lower: {falling: [-4.26, -1.8]}}
    tallest_player:
      below medium: {upper: {falling: [-3.34, -0.09]}, lower: {falling: [-3.67, -0.42]}}
    typical_player:
      at most medium: {upper: {falling: [-1.922, -1.603]}, lower: {falling: [-2.051, -1.731]}}
      fairly high: {upper: {rising: [-4.36, -1.13]}, lower: {rising: [-2.65, 0.58]}}
    full_height_figure:
      not high: {upper: {falling: [0.327, 0.899]}, lower: {falling: [0.08, 0.651]}}
      not very high: {upper: {falling: [0.438, 0.782]}, lower: {falling: [0.265, 0.608]}}
      not very low: {upper: {rising: [-0.035, 0.279]}, lower: {rising: [0.035, 0.35]}}
      at least medium: {upper: {rising: [0.2122, 0.2504]}, lower: {rising: [0.2265, 0.2647]}}
      high: {upper: {rising: [0.228, 0.488]}, lower: {rising: [0.364, 0.624]}}
    half_height_figure:
      below medium: {upper: {falling: [0.396, 0.622]}, lower: {falling: [0.32, 0.546]}}
      at least medium: {upper: {rising: [0.3182, 0.3798]}, lower: {rising: [0.3411, 0.4028]}}
      above medium: {upper: {rising: [0.4211, 0.4449]}, lower: {rising: [0.4288, 0.4526]}}
    coarseness:
      fairly low: {upper: {falling: [-0.19, 0.85]}, lower: {falling: [-0.48, 0.56]}}
      below medium: {upper: {falling: [0.161, 0.577]}, lower: {falling: [-0.028, 0.388]}}
      not very high: {upper: {falling: [0.636, 1.012]}, lower: {falling: [0.488, 0.863]}}
      at least medium: {upper: {rising: [-0.36, 0.624]}, lower: {rising: [-0.091, 0.892]}}
      above medium: {upper: {rising: [0.2528, 0.3391]}, lower: {rising: [0.2857, 0.372]}}
      fairly high: {upper: {rising: [0.349, 0.487]}, lower: {rising: [0.402, 0.54]}}
    even_texture:
      very low: {upper: {falling: [-3.495, -3.394]}, lower: {falling: [-3.518, -3.417]}}
      at most medium: {upper: {falling: [-2.953, -2.826]}, lower: {falling: [-3.003, -2.876]}}
      above medium: {upper: {rising: [-3.335, -2.905]}, lower: {rising: [-3.163, -2.732]}}
      high: {upper: {rising: [-3.64, -2.23]}, lower: {rising: [-3.14, -1.73]}}
    fine_detail:
      below medium: {upper: {falling: [-2.99, -1.82]}, lower: {falling: [-3.24, -2.07]}}
      at most medium: {upper: {falling: [-2.355, -2.23]}, lower: {falling: [-2.404, -2.279]}}
      above medium: {upper: {rising: [-3.28, -2.13]}, lower: {rising: [-2.73, -1.59]}}
    flat_share:
      not very high: {upper: {falling: [0.146, 0.481]}, lower: {falling: [0.041, 0.376]}}
      above medium: {upper: {rising: [0.00107, 0.00291]}, lower: {rising: [0.00164, 0.00348]}}
      high: {upper: {rising: [0.0163, 0.0823]}, lower: {rising: [0.0408, 0.1067]}}
    shallow_focus:
      below medium: {upper: {falling: [-0.017, 0.165]}, lower: {falling: [-0.085, 0.097]}}
      at most medium: {upper: {falling: [0.0525, 0.1045]}, lower: {falling: [0.0319, 0.0838]}}
      not high: {upper: {falling: [0.1542, 0.2319]}, lower: {falling: [0.1237, 0.2014]}}
      not very high: {upper: {falling: [0.214, 0.363]}, lower: {falling: [0.154, 0.302]}}
      fairly high: {upper: {rising: [-0.009, 0.109]}, lower: {rising: [0.044, 0.163]}}
      high: {upper: {rising: [0.0911, 0.1798]}, lower: {rising: [0.1264, 0.2151]}}
    wide_angle:
      below medium: {upper: {falling: [0.609, 0.999]}, lower: {falling: [0.496, 0.886]}}
      not very low: {upper: {rising: [0.0038, 0.0089]}, lower: {rising: [0.00572, 0.01082]}}
      at least medium: {upper: {rising: [0.0039, 0.0618]}, lower: {rising: [0.0287, 0.0867]}}
      above medium: {upper: {rising: [0.003, 0.888]}, lower: {rising: [0.216, 1.102]}}
      fairly high: {upper: {rising: [0.149, 0.944]}, lower: {rising: [0.229, 1.024]}}
      high: {upper: {rising: [0.751, 0.929]}, lower: {rising: [0.875, 1.053]}}
    penalty_area:
      below medium: {upper: {falling: [0.307, 1.185]}, lower: {falling: [-0.146, 0.732]}}
      at most medium: {upper: {falling: [0.515, 0.988]}, lower: {falling: [0.34, 0.813]}}
      not high: {upper: {falling: [0.687, 1.115]}, lower: {falling: [0.397, 0.825]}}
      not low: {upper: {rising: [0.139, 0.34]}, lower: {rising: [0.251, 0.452]}}
      at least medium: {upper: {rising: [-0.018, 0.795]}, lower: {rising: [0.086, 0.899]}}
      above medium: {upper: {rising: [0.355, 0.622]}, lower: {rising: [0.449, 0.715]}}
    near_players:
      fairly low: {upper: {falling: [0.115, 0.67]}, lower: {falling: [-0.101, 0.454]}}
      below medium: {upper: {falling: [0.138, 1.014]}, lower: {falling: [-0.123, 0.753]}}
      at most medium: {upper: {falling: [0.308, 1.062]}, lower: {falling: [0.095, 0.849]}}
      above medium: {upper: {rising: [0.201, 0.89]}, lower: {rising: [0.32, 1.009]}}
      fairly high: {upper: {rising: [0.819, 0.956]}, lower: {rising: [0.886, 1.023]}}
      high: {upper: {rising: [0.8886, 0.9772]}, lower: {rising: [0.9197, 1.0083]}}
    subject_size:
      below medium: {upper: {falling: [0.172, 0.297]}, lower: {falling: [0.108, 0.233]}}
      at most medium: {upper: {falling: [0.32, 0.829]}, lower: {falling: [0.169, 0.678]}}
      not very high: {upper: {falling: [0.923, 0.9648]}, lower: {falling: [0.907, 0.9488]}}
      at least medium: {upper: {rising: [0.0546, 0.1009]}, lower: {rising: [0.0729, 0.1192]}}
      above medium: {upper: {rising: [0.006, 0.608]}, lower: {rising: [0.131, 0.733]}}
      fairly high: {upper: {rising: [-0.115, 0.708]}, lower: {rising: [0.14, 0.963]}}
      high: {upper: {rising: [0.24, 0.743]}, lower: {rising: [0.402, 0.905]}}
    crowd_texture:
      not high: {upper: {falling: [0.342, 0.465]}, lower: {falling: [0.295, 0.419]}}
      above medium: {upper: {rising: [0.1316, 0.177]}, lower: {rising: [0.1468, 0.1922]}}
      high: {upper: {rising: [0.21, 0.376]}, lower: {rising: [0.265, 0.431]}}
      very high: {upper: {rising: [0.406, 0.715]}, lower: {rising: [0.521, 0.829]}}
      extremely high: {upper: {rising: [0.715, 0.817]}, lower: {rising: [0.759, 0.862]}}
    dugout:
      at most medium: {upper: {falling: [0.098, 0.479]}, lower: {falling: [-0.048, 0.333]}}
      not high: {upper: {falling: [0.116, 0.653]}, lower: {falling: [-0.04, 0.497]}}
      fairly high: {upper: {rising: [0.166, 0.2058]}, lower: {rising: [0.1782, 0.218]}}
      high: {upper: {rising: [0.196, 0.374]}, lower: {rising: [0.266, 0.443]}}
      very high: {upper: {rising: [0.4928, 0.5321]}, lower: {rising: [0.505, 0.5443]}}
    drawn:
      not high: {upper: {falling: [0.0787, 0.1265]}, lower: {falling: [0.0629, 0.1107]}}
      fairly high: {upper: {rising: [-0.0038, 0.0747]}, lower: {rising: [0.0091, 0.0877]}}
      high: {upper: {rising: [0.0649, 0.1282]}, lower: {rising: [0.0905, 0.1538]}}
      very high: {upper: {rising: [0.052, 0.275]}, lower: {rising: [0.136, 0.359]}}
    outside_stadium:
      not high: {upper: {falling: [0.401, 0.579]}, lower: {falling: [0.339, 0.517]}}
      not very high: {upper: {falling: [0.72, 0.904]}, lower: {falling: [0.652, 0.836]}}
      at least medium: {upper: {rising: [-0.021, 0.098]}, lower: {rising: [0.026, 0.146]}}
      above medium: {upper: {rising: [-0.022, 0.267]}, lower: {rising: [0.085, 0.374]}}
      fairly high: {upper: {rising: [0.112, 0.282]}, lower: {rising: [0.171, 0.34]}}
      high: {upper: {rising: [-0.133, 0.588]}, lower: {rising: [0.143, 0.863]}}
      very high: {upper: {rising: [0.092, 0.584]}, lower: {rising: [0.382, 0.874]}}
      extremely high: {upper: {rising: [0.496, 0.824]}, lower: {rising: [0.666, 0.993]}}
    on_pitch:
      fairly low: {upper: {falling: [0.187, 1.079]}, lower: {falling: [-0.093, 0.799]}}
      below medium: {upper: {falling: [0.251, 1.074]}, lower: {falling: [0.091, 0.915]}}
      not very low: {upper: {rising: [0.0055, 0.0353]}, lower: {rising: [0.018, 0.0478]}}
      not low: {upper: {rising: [0.027, 0.133]}, lower: {rising: [0.082, 0.188]}}
      at least medium: {upper: {rising: [-0.099, 0.716]}, lower: {rising: [0.258, 1.073]}}
      above medium: {upper: {rising: [0.738, 0.963]}, lower: {rising: [0.805, 1.03]}}
    away_from_pitch:
      not high: {upper: {falling: [0.01141, 0.01552]}, lower: {falling: [0.00976, 0.01388]}}
      fairly high: {upper: {rising: [-0.0003, 0.014]}, lower: {rising: [0.0011, 0.0155]}}
      extremely high: {upper: {rising: [0.999107, 0.999884]}, lower: {rising: [0.999339, 1.000116]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.5000000000000142
      same_shot: 0.5000000000000226
    calibration:
      sharpness: 0.0020026154095432575
      power: 1.0
    rules:
    - if: {colour_change: fairly high, least_change_of_a_third: at least medium, most_change_of_a_third: above medium, cell_change: fairly high}
      then: boundary
      confidence: 0.9108627100233109
      support: 1766.571611150785
    - if: {least_change_of_a_third: fairly high, most_change_of_a_third: fairly high, cell_change: not very high}
      then: boundary
      confidence: 0.9465968138986277
      support: 1788.827760291739
    - if: {most_change_of_a_third: high, cell_change: high}
      then: boundary
      confidence: 0.9944852134505832
      support: 898.1729236411022
    - if: {least_change_of_a_third: [not high, fairly high], cell_change: [at most medium, at least medium]}
      then: boundary
      confidence: 0.7747044711514008
      support: 971.3625120988335
    - if: {colour_change: below medium, least_change_of_a_third: fairly low, most_change_of_a_third: below medium}
      then: same_shot
      confidence: 0.9783985860984102
      support: 2337.3508762314405
    - if: {seconds_apart: below medium, colour_change: below medium}
      then: same_shot
      confidence: 0.9854258465727658
      support: 1430.6790214965529
    - if: {colour_change: at most medium, least_change_of_a_third: [below medium, not low], most_change_of_a_third: at least medium}
      then: same_shot
      confidence: 0.6528972705846487
      support: 1257.7617758198155
    - if: {seconds_apart: not high, least_change_of_a_third: low, most_change_of_a_third: at least medium, cell_change: below medium}
      then: same_shot
      confidence: 0.9924294005751515
      support: 814.9288548645181
    - if: {seconds_apart: at most medium, least_change_of_a_third: above medium, most_change_of_a_third: at most medium, cell_change: above medium}
      then: same_shot
      confidence: 0.46387613876618966
      support: 668.3080296070505
    - if: {seconds_apart: high, least_change_of_a_third: at most medium}
      then: same_shot
      confidence: 0.5964751545766876
      support: 421.3285925263032
    variables:
      seconds_apart:
        below medium: {falling: [0.833, 1.006]}
        at most medium: {falling: [1.9908, 2.0046]}
        not high: {falling: [2.0, 2.0406]}
        high: {rising: [2.002, 2.0355]}
      colour_change:
        below medium: {falling: [0.0, 0.396]}
        at most medium: {falling: [0.5055, 0.5692]}
        fairly high: {rising: [0.088, 0.961]}
      least_change_of_a_third:
        low: {falling: [0.0, 0.198]}
        fairly low: {falling: [0.097, 0.327]}
        below medium: {falling: [0.016, 0.637]}
        at most medium: {falling: [0.328, 0.471]}
        not high: {falling: [0.076, 0.977]}
        not low: {rising: [0.017, 0.15]}
        at least medium: {rising: [0.0677, 0.1368]}
        above medium: {rising: [0.0, 0.331]}
        fairly high: {rising: [0.118, 0.326]}
      most_change_of_a_third:
        below medium: {falling: [0.111, 0.752]}
        at most medium: {falling: [0.666, 0.873]}
        at least medium: {rising: [0.042, 0.318]}
        above medium: {rising: [0.162, 1.0]}
        fairly high: {rising: [0.378, 0.908]}
        high: {rising: [0.82, 0.998]}
      cell_change:
        below medium: {falling: [21.4, 45.9]}
        at most medium: {falling: [49.0, 65.4]}
        not very high: {falling: [20.0, 153.0]}
        at least medium: {rising: [12.3, 22.4]}
        above medium: {rising: [0.0, 49.4]}
        fairly high: {rising: [3.1, 100.6]}
        high: {rising: [50.3, 67.7]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.27385920097060235
      no_cut: 0.7261407990293977
    calibration:
      sharpness: 0.005289200930617214
      power: 1.0
    rules:
    - if: {colour_spike: fairly high, band_surplus: above medium, pattern_surge: above medium, fade_surplus: not very high}
      then: cut
      confidence: 0.934841895260419
      support: 604.2331278000785
    - if: {detail_lost_surplus: at least medium, residue_surplus: not very high, residue_spike: fairly high, foreign_layout: at most medium}
      then: cut
      confidence: 0.8140290279219194
      support: 568.7012006414782
    - if: {pattern_surge: high, residue_spike: above medium}
      then: cut
      confidence: 0.9688990942967162
      support: 557.7943722874822
    - if: {band_surplus: not low, pattern_surge: not very high, detail_lost: high}
      then: cut
      confidence: 0.7376477113217198
      support: 588.4792244647781
    - if: {foreign_colour: at least medium, residue_surplus: at most medium, residue_surge: above medium, foreign_layout: not high}
      then: cut
      confidence: 0.7805980102637905
      support: 393.9339276621579
    - if: {lasting_colour_change: fairly high, pattern_surge: high, residue_surge: fairly high, share_of_two_steps: not high}
      then: cut
      confidence: 0.981510745463771
      support: 366.03103158278515
    - if: {pattern_surge: [not high, above medium], texture_change: at least medium, residue_spike: not very high}
      then: cut
      confidence: 0.5563884777678397
      support: 597.6313085418002
    - if: {pattern_surge: not high, detail_lost_surplus: above medium, residue_surge: above medium, share_of_two_steps: not high}
      then: cut
      confidence: 0.5793232593727875
      support: 492.5885821120103
    - if: {colour_haste: above medium, texture_change: at least medium, residue_surplus: not high, texture_evening: high}
      then: cut
      confidence: 0.7895921898098429
      support: 299.4213806636945
    - if: {colour_surplus: at most medium, pattern_surge: at most medium}
      then: no_cut
      confidence: 0.9620151506981862
      support: 1609.2203846374998
    - if: {colour_haste: at least medium, band_surplus: not very low, detail_lost: fairly low}
      then: no_cut
      confidence: 0.9606181731849459
      support: 1049.072766994715
    - if: {colour_haste: at least medium, colour_spike: fairly low, fade_surplus: fairly high, contrast_dip: not low}
      then: no_cut
      confidence: 0.9833839075140451
      support: 790.2164246932466
    - if: {outlying_colour: below medium, residue_spike: below medium, faded_share: not high, fade_steadiness: fairly high}
      then: no_cut
      confidence: 0.9817764793194388
      support: 430.9965288839528
    - if: {detail_lost_surplus: fairly high, residue_surge_on_both_sides: at most medium}
      then: no_cut
      confidence: 0.9555522501622186
      support: 405.44624486928234
    - if: {colour_surplus: high, colour_detour: not high, texture_change: not high, speed_surplus: not very low}
      then: no_cut
      confidence: 0.6074918689664289
      support: 610.6214191963081
    - if: {band_surplus: fairly high, lasting_pattern_change: not very high, texture_change: at most medium, share_of_two_steps: at least medium}
      then: no_cut
      confidence: 0.6734141353369697
      support: 472.0088880062437
    variables:
      lasting_colour_change:
        fairly high: {rising: [0.203, 0.414]}
      colour_surplus:
        at most medium: {falling: [-0.057, 0.308]}
        high: {rising: [-0.21, 0.81]}
      colour_haste:
        at least medium: {rising: [0.24, 2.17]}
        above medium: {rising: [1.348, 1.918]}
      colour_spike:
        fairly low: {falling: [0.5, 1.298]}
        fairly high: {rising: [1.388, 2.19]}
      colour_detour:
        not high: {falling: [1.129, 1.263]}
      foreign_colour:
        at least medium: {rising: [1.6e-05, 0.000406]}
      outlying_colour:
        below medium: {falling: [1.58e-07, 4.74e-07]}
      band_surplus:
        not very low: {rising: [-106.0, 29.0]}
        not low: {rising: [-33.6, -10.2]}
        above medium: {rising: [-63.0, 78.0]}
        fairly high: {rising: [-9.5, 38.9]}
      lasting_pattern_change:
        not very high: {falling: [1.293, 1.435]}
      pattern_surge:
        at most medium: {falling: [0.01, 2.01]}
        not high: {falling: [1.512, 1.899]}
        not very high: {falling: [0.71, 5.06]}
        above medium: {rising: [0.901, 1.071]}
        high: {rising: [1.02, 2.23]}
      texture_change:
        at most medium: {falling: [0.646, 0.928]}
        not high: {falling: [0.844, 1.125]}
        at least medium: {rising: [0.305, 0.637]}
      detail_lost:
        fairly low: {falling: [0.155, 0.71]}
        high: {rising: [0.715, 0.931]}
      detail_lost_surplus:
        at least medium: {rising: [0.0279, 0.1041]}
        above medium: {rising: [0.064, 0.2]}
        fairly high: {rising: [0.08, 0.402]}
      residue_surplus:
        at most medium: {falling: [-0.4, 47.3]}
        not high: {falling: [31.2, 42.9]}
        not very high: {falling: [1.0, 105.0]}
      residue_surge:
        above medium: {rising: [1.99, 3.39]}
        fairly high: {rising: [2.56, 7.9]}
      residue_surge_on_both_sides:
        at most medium: {falling: [1.933, 2.881]}
      residue_spike:
        below medium: {falling: [1.153, 1.642]}
        not very high: {falling: [13.9, 27.5]}
        above medium: {rising: [2.17, 3.26]}
        fairly high: {rising: [0.92, 5.02]}
      speed_surplus:
        not very low: {rising: [-4.85, 0.56]}
      faded_share:
        not high: {falling: [0.9665, 0.9897]}
      fade_surplus:
        not very high: {falling: [-6.0, 97.0]}
        fairly high: {rising: [-35.0, 67.0]}
      fade_steadiness:
        fairly high: {rising: [0.793, 1.385]}
      share_of_two_steps:
        not high: {falling: [0.999694, 0.999932]}
        at least medium: {rising: [0.99608, 0.99972]}
      foreign_layout:
        at most medium: {falling: [0.0, 0.414]}
        not high: {falling: [0.37, 0.552]}
      contrast_dip:
        not low: {rising: [-0.312, -0.079]}
      texture_evening:
        high: {rising: [0.0348, 0.0912]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.12030174810409376
      not_gradual: 0.8796982518959062
    calibration:
      sharpness: 0.0022939770370560253
      power: 1.0
    rules:
    - if: {colour_haste: fairly high, colour_change_for_motion: above medium, band_surplus: not low, pattern_surge: at least medium}
      then: gradual
      confidence: 0.533629185461695
      support: 1088.5967097053776
    - if: {colour_haste: above medium, texture_change: at least medium, fade_surplus: above medium, share_of_two_steps: not high}
      then: gradual
      confidence: 0.44150402130101124
      support: 1072.8526338321071
    - if: {colour_detour: above medium, band_surplus: above medium, residue_spike: not very low, fade_steadiness: not low}
      then: gradual
      confidence: 0.49639685613111106
      support: 977.3738387530867
    - if: {seconds: not very high, colour_haste: high, foreign_colour: not low, faded_share: not low}
      then: gradual
      confidence: 0.523746895602406
      support: 862.2288985074035
    - if: {colour_detour: above medium, foreign_colour: high, band_surplus: not very low, fade_steadiness: not very low}
      then: gradual
      confidence: 0.6536584685733418
      support: 628.1078876002205
    - if: {colour_detour: fairly high, foreign_colour: fairly high, detail_lost: not high, fade_steadiness: at least medium}
      then: gradual
      confidence: 0.6294755712645671
      support: 625.3571124891505
    - if: {seconds: not high, colour_detour: at least medium, fade_surplus: at least medium, abruptness: fairly low}
      then: gradual
      confidence: 0.5696788201404752
      support: 684.4511581581712
    - if: {seconds: not high, speed_surplus: not high, share_of_two_steps: at most medium, contrast_dip: fairly high}
      then: gradual
      confidence: 0.4607810530756749
      support: 683.3498211518554
    - if: {colour_surplus: not low, lasting_pattern_change: not low, residue_surge: at least medium, fade_steadiness: above medium}
      then: gradual
      confidence: 0.3411842032610076
      support: 795.1830865711416
    - if: {colour_detour: high, foreign_colour: at least medium, colour_change_for_motion: not low, fade_steadiness: not low}
      then: gradual
      confidence: 0.46251957118124304
      support: 518.8777219464268
    - if: {lasting_pattern_change: not low, residue_spike: not very low, speed_surplus: at most medium, fade_steadiness: above medium}
      then: gradual
      confidence: 0.2590801896747052
      support: 745.8091021882965
    - if: {residue_surge: at least medium, faded_share: at least medium, fade_surplus: not low}
      then: gradual
      confidence: 0.1864829641610672
      support: 973.7218996687568
    - if: {colour_change_for_motion: at most medium, pattern_surge: below medium, residue_surge_on_both_sides: above medium, abruptness: fairly high}
      then: not_gradual
      confidence: 0.9702043631639496
      support: 2636.2736604238976
    - if: {colour_detour: not high, foreign_colour: at most medium, abruptness: high}
      then: not_gradual
      confidence: 0.9771429090387745
      support: 2088.588214092544
    - if: {colour_surge: at most medium, foreign_colour: below medium, residue_surge: low}
      then: not_gradual
      confidence: 0.9903688755999339
      support: 1833.615522896555
    - if: {lasting_colour_change: fairly low, detail_lost_surplus: low, abruptness: not low}
      then: not_gradual
      confidence: 0.988958286134885
      support: 1897.4893248010292
    - if: {colour_detour: at most medium, band_surplus: very low}
      then: not_gradual
      confidence: 0.9901841069276615
      support: 1664.441533001219
    - if: {colour_haste: not very high, faded_share: at most medium, contrast_dip: very low, texture_evening: not low}
      then: not_gradual
      confidence: 0.9629098961891192
      support: 1616.9703441036781
    - if: {colour_haste: not high, outlying_colour: above medium, pattern_surge: not low, residue_surplus: fairly high}
      then: not_gradual
      confidence: 0.9538843999483134
      support: 1305.5461220943753
    - if: {colour_detour: very low, band_surplus: not high, pattern_surge: not high}
      then: not_gradual
      confidence: 0.9892031342110836
      support: 1249.5782351597081
    - if: {colour_spike: high, colour_detour: not very high, texture_change: not high}
      then: not_gradual
      confidence: 0.9307093847293051
      support: 1188.5886775557708
    - if: {colour_haste: at most medium, foreign_colour: above medium, detail_lost: high, contrast_dip: not very high}
      then: not_gradual
      confidence: 0.9534485908451878
      support: 1366.361845045923
    - if: {colour_haste: below medium, detail_lost: below medium, texture_evening: [very low, not very low]}
      then: not_gradual
      confidence: 0.9709868809480193
      support: 1869.997901805889
    - if: {colour_change_for_motion: below medium, pattern_surge: fairly high, texture_evening: not very high}
      then: not_gradual
      confidence: 0.9632057320053747
      support: 1054.734935532511
    - if: {foreign_colour: not high, colour_change_for_motion: fairly low, band_surplus: fairly high, contrast_dip: not very low}
      then: not_gradual
      confidence: 0.9655618118628193
      support: 1160.2152396253614
    - if: {outlying_colour: at least medium, texture_change: low, texture_evening: below medium}
      then: not_gradual
      confidence: 0.984928617366316
      support: 1031.2164671891585
    - if: {band_surplus: fairly high, detail_lost: low, share_of_two_steps: not very low}
      then: not_gradual
      confidence: 0.8299676933119199
      support: 819.0546318202281
    - if: {colour_surplus: not very high, foreign_colour: not very high, detail_lost: very high, residue_surge: not very high}
      then: not_gradual
      confidence: 0.9743810259331551
      support: 695.3808936435971
    - if: {colour_detour: not very high, texture_change: not very high, fade_surplus: very high}
      then: not_gradual
      confidence: 0.8382779470756806
      support: 655.8555903835401
    - if: {colour_surplus: high, lasting_pattern_change: below medium, pattern_surge: not very high, faded_share: at most medium}
      then: not_gradual
      confidence: 0.8170909504659523
      support: 739.6920508254233
    variables:
      seconds:
        not high: {falling: [1.213, 1.468]}
        not very high: {falling: [1.4822, 1.5157]}
      lasting_colour_change:
        fairly low: {falling: [0.12, 0.295]}
      colour_surplus:
        not very high: {falling: [0.249, 0.436]}
        not low: {rising: [-0.1425, -0.0524]}
        high: {rising: [0.046, 0.436]}
      colour_surge:
        at most medium: {falling: [0.23, 3.38]}
      colour_haste:
        below medium: {falling: [0.8, 1.97]}
        at most medium: {falling: [0.81, 3.07]}
        not high: {falling: [1.5, 2.61]}
        not very high: {falling: [1.28, 4.37]}
        above medium: {rising: [0.934, 1.146]}
        fairly high: {rising: [1.181, 1.36]}
        high: {rising: [1.04, 2.66]}
      colour_spike:
        high: {rising: [2.05, 4.27]}
      colour_detour:
        very low: {falling: [0.857, 1.27]}
        at most medium: {falling: [1.4698, 1.5609]}
        not high: {falling: [0.99, 2.26]}
        not very high: {falling: [1.764, 2.262]}
        at least medium: {rising: [1.1744, 1.2364]}
        above medium: {rising: [1.265, 1.395]}
        fairly high: {rising: [1.306, 1.52]}
        high: {rising: [1.481, 2.087]}
      foreign_colour:
        below medium: {falling: [0.032, 0.33]}
        at most medium: {falling: [0.252, 0.399]}
        not high: {falling: [0.274, 0.775]}
        not very high: {falling: [0.6634, 0.7068]}
        not low: {rising: [0.1102, 0.1323]}
        at least medium: {rising: [0.1431, 0.1726]}
        above medium: {rising: [0.148, 0.369]}
        fairly high: {rising: [0.209, 0.326]}
        high: {rising: [0.42, 0.526]}
      outlying_colour:
        at least medium: {rising: [-0.06, 4.54]}
        above medium: {rising: [-0.04, 7.93]}
      colour_change_for_motion:
        fairly low: {falling: [0.0023, 0.0215]}
        below medium: {falling: [0.00768, 0.01641]}
        at most medium: {falling: [0.0023, 0.0367]}
        not low: {rising: [0.00409, 0.00946]}
        above medium: {rising: [0.0074, 0.0217]}
      band_surplus:
        very low: {falling: [-83.0, 22.0]}
        not high: {falling: [5.9, 62.3]}
        not very low: {rising: [-41.7, -25.5]}
        not low: {rising: [-36.5, -16.4]}
        above medium: {rising: [2.14, 9.59]}
        fairly high: {rising: [-4.0, 42.6]}
      lasting_pattern_change:
        below medium: {falling: [1.2137, 1.2979]}
        not low: {rising: [1.043, 1.169]}
      pattern_surge:
        below medium: {falling: [0.763, 1.143]}
        not high: {falling: [0.906, 1.249]}
        not very high: {falling: [1.138, 1.632]}
        not low: {rising: [0.8414, 0.8795]}
        at least medium: {rising: [0.8852, 0.9339]}
        fairly high: {rising: [0.942, 1.107]}
      texture_change:
        low: {falling: [0.456, 0.592]}
        not high: {falling: [0.903, 1.053]}
        not very high: {falling: [0.867, 1.467]}
        at least medium: {rising: [0.5981, 0.6934]}
      detail_lost:
        low: {falling: [0.3123, 0.3457]}
        below medium: {falling: [0.284, 0.944]}
        not high: {falling: [0.798, 0.8431]}
        high: {rising: [0.643, 1.018]}
        very high: {rising: [0.864, 0.9132]}
      detail_lost_surplus:
        low: {falling: [-0.339, 0.183]}
      residue_surplus:
        fairly high: {rising: [2.43, 8.66]}
      residue_surge:
        low: {falling: [0.0, 1.65]}
        not very high: {falling: [3.1, 16.2]}
        at least medium: {rising: [1.023, 1.28]}
      residue_surge_on_both_sides:
        above medium: {rising: [0.0, 2.38]}
      residue_spike:
        not very low: {rising: [0.412, 0.616]}
      speed_surplus:
        at most medium: {falling: [0.314, 0.561]}
        not high: {falling: [0.7831, 0.8]}
      faded_share:
        at most medium: {falling: [0.992, 1.174]}
        not low: {rising: [0.8525, 0.9042]}
        at least medium: {rising: [0.703, 1.087]}
      fade_surplus:
        not low: {rising: [-15.3, 9.2]}
        at least medium: {rising: [4.44, 6.23]}
        above medium: {rising: [5.9, 16.0]}
        very high: {rising: [36.2, 52.4]}
      fade_steadiness:
        not very low: {rising: [0.5001, 0.5935]}
        not low: {rising: [0.553, 0.676]}
        at least medium: {rising: [0.729, 0.7937]}
        above medium: {rising: [0.867, 1.057]}
      abruptness:
        fairly low: {falling: [0.628, 0.747]}
        not low: {rising: [0.454, 0.706]}
        fairly high: {rising: [0.24, 1.68]}
        high: {rising: [0.34, 2.29]}
      share_of_two_steps:
        at most medium: {falling: [0.662, 0.818]}
        not high: {falling: [0.76, 0.941]}
        not very low: {rising: [0.201, 0.403]}
      contrast_dip:
        very low: {falling: [-1.3, 0.41]}
        not very high: {falling: [-0.34, 2.41]}
        not very low: {rising: [-1.61, 0.09]}
        fairly high: {rising: [0.165, 0.327]}
      texture_evening:
        very low: {falling: [-0.394, 0.13]}
        below medium: {falling: [-0.234, 0.281]}
        not very high: {falling: [0.182, 0.29]}
        not very low: {rising: [-0.518, 0.148]}
        not low: {rising: [-0.13, -0.0636]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.19608047549444999
      no_logo: 0.80391952450555
    calibration:
      sharpness: 0.022317054010708187
      power: 1.0
    rules:
    - if: {seconds: not high, foreign_colour: fairly high, texture_change: not very low, texture_evening: not high}
      then: logo
      confidence: 0.4801638557866065
      support: 129.42579395873466
    - if: {colour_detour: fairly high, colour_brought: above medium, detail_lost: at most medium, share_of_two_steps: at most medium}
      then: logo
      confidence: 0.6926797543305616
      support: 91.64251099521353
    - if: {colour_haste: not low, colour_brought: above medium, lasting_pattern_change: not very low, detail_lost: below medium}
      then: logo
      confidence: 0.744018499203768
      support: 92.87134040050837
    - if: {colour_haste: above medium, band_surplus: at least medium, fade_steadiness: below medium, contrast_dip: not high}
      then: logo
      confidence: 0.5030604100734941
      support: 99.84261102755724
    - if: {seconds: fairly low, colour_haste: fairly high, colour_brought: fairly high, texture_evening: not very high}
      then: logo
      confidence: 0.9524278741601248
      support: 47.74920952223381
    - if: {lasting_colour_change: not high, residue_surplus: very high, share_of_two_steps: at least medium, contrast_dip: not very high}
      then: logo
      confidence: 0.8275298194744722
      support: 43.46366790094321
    - if: {foreign_colour: very high, faded_share: fairly high}
      then: logo
      confidence: 0.8033177842018101
      support: 49.043803167005905
    - if: {outlying_colour: above medium, colour_change_for_motion: at least medium, fade_surplus: [not high, above medium]}
      then: logo
      confidence: 0.5342317196393911
      support: 58.336781215588026
    - if: {colour_detour: not very high, colour_brought: at most medium, texture_change: not very high, abruptness: above medium}
      then: no_logo
      confidence: 0.9552449655648261
      support: 248.13559450275915
    - if: {colour_brought: below medium, abruptness: fairly low}
      then: no_logo
      confidence: 0.9976536827991245
      support: 278.38122148421644
    - if: {colour_haste: at least medium, outlying_colour: at most medium, detail_lost_surplus: low}
      then: no_logo
      confidence: 0.9439319455208913
      support: 173.47171321069084
    - if: {colour_surge: not low, colour_detour: below medium, foreign_colour: low, faded_share: not high}
      then: no_logo
      confidence: 0.9999911100694775
      support: 138.89203745176158
    - if: {seconds: fairly high, colour_spike: above medium, detail_lost: not low}
      then: no_logo
      confidence: 0.8353989254556088
      support: 139.9803608235832
    - if: {colour_surplus: fairly low, detail_lost: above medium, detail_lost_surplus: not very high}
      then: no_logo
      confidence: 0.8696962501358817
      support: 126.30375186857277
    - if: {foreign_colour: above medium, detail_lost_surplus: not very low, faded_share: fairly low, texture_evening: not low}
      then: no_logo
      confidence: 0.9473064921493415
      support: 108.96006628954757
    - if: {colour_spike: extremely high, foreign_colour: not high}
      then: no_logo
      confidence: 0.8907548722270838
      support: 77.97317819865268
    variables:
      seconds:
        fairly low: {falling: [0.39, 0.535]}
        not high: {falling: [0.976, 1.48]}
        fairly high: {rising: [0.633, 0.96]}
      lasting_colour_change:
        not high: {falling: [0.616, 0.737]}
      colour_surplus:
        fairly low: {falling: [-0.096, 0.408]}
      colour_surge:
        not low: {rising: [1.229, 1.965]}
      colour_haste:
        not low: {rising: [1.212, 1.542]}
        at least medium: {rising: [0.37, 2.81]}
        above medium: {rising: [1.738, 2.191]}
        fairly high: {rising: [2.169, 2.902]}
      colour_spike:
        above medium: {rising: [0.82, 9.09]}
        extremely high: {rising: [3.1, 22.7]}
      colour_detour:
        below medium: {falling: [1.4, 1.658]}
        not very high: {falling: [1.3, 35.2]}
        fairly high: {rising: [1.3, 2.78]}
      foreign_colour:
        low: {falling: [0.103, 0.215]}
        not high: {falling: [0.616, 0.727]}
        above medium: {rising: [0.033, 0.756]}
        fairly high: {rising: [0.188, 0.633]}
        very high: {rising: [0.7, 0.829]}
      outlying_colour:
        at most medium: {falling: [0.2, 24.5]}
        above medium: {rising: [2.75, 6.67]}
      colour_brought:
        below medium: {falling: [0.041, 0.282]}
        at most medium: {falling: [0.148, 0.517]}
        above medium: {rising: [0.123, 0.292]}
        fairly high: {rising: [0.271, 0.431]}
      colour_change_for_motion:
        at least medium: {rising: [0.01713, 0.02614]}
      band_surplus:
        at least medium: {rising: [12.3, 34.8]}
      lasting_pattern_change:
        not very low: {rising: [0.977, 1.126]}
      texture_change:
        not very high: {falling: [1.126, 1.866]}
        not very low: {rising: [0.453, 0.573]}
      detail_lost:
        below medium: {falling: [0.7654, 0.8059]}
        at most medium: {falling: [0.8139, 0.9041]}
        not low: {rising: [0.292, 0.738]}
        above medium: {rising: [0.66, 0.794]}
      detail_lost_surplus:
        low: {falling: [-0.337, 0.255]}
        not very high: {falling: [0.2814, 0.3499]}
        not very low: {rising: [-0.293, 0.01]}
      residue_surplus:
        very high: {rising: [21.3, 34.0]}
      faded_share:
        fairly low: {falling: [0.9211, 0.981]}
        not high: {falling: [1.188, 1.467]}
        fairly high: {rising: [1.028, 1.188]}
      fade_surplus:
        not high: {falling: [38.7, 73.9]}
        above medium: {rising: [30.85, 36.86]}
      fade_steadiness:
        below medium: {falling: [0.75, 1.596]}
      abruptness:
        fairly low: {falling: [0.17, 1.23]}
        above medium: {rising: [0.17, 1.66]}
      share_of_two_steps:
        at most medium: {falling: [0.776, 0.921]}
        at least medium: {rising: [0.51, 0.631]}
      contrast_dip:
        not high: {falling: [-0.57, 3.61]}
        not very high: {falling: [1.106, 1.957]}
      texture_evening:
        not high: {falling: [0.154, 0.291]}
        not very high: {falling: [0.285, 0.404]}
        not low: {rising: [-0.627, 0.284]}
replays:
  replay:
    format: 1
    t_norm: product
    classes: [live, replay]
    calibration:
      sharpness: 1.52
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.79
    - if: {closes_with: cut}
      then: live
      weight: 0.76
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.59
    - if: {view: wide}
      then: live
      weight: 0.57
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.52
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.51
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.49
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.48
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.46
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.43
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.41
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.39
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.38
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.38
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.37
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
      then: replay
      weight: 0.36
    - if: {view: near, subject_size: large, seconds: long}
      then: live
      weight: 0.35
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.34
    - if: {view: near, seconds: short, shot_before: wide}
      then: live
      weight: 0.33
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.32
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.31
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.31
    - if: {opens_with: cut}
      then: live
      weight: 0.26
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.24
    - if: {opens_with: logo}
      then: replay
      weight: 0.2
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.19
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.16
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.15
    - if: {view: near, grass_underfoot: low, seconds: long}
      then: live
      weight: 0.13
    - if: {view: near, grass_underfoot: high, seconds: long, camera_speed: moving}
      then: replay
      weight: 0.13
    - if: {view: near, action: fast}
      then: live
      weight: 0.12
    - if: {closes_with: dissolve}
      then: replay
      weight: 0.1
    - if: {view: wide, seconds: very_long}
      then: live
      weight: 0.1
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.07
    - if: {view: near, seconds: brief}
      then: live
      weight: 0.06
    variables:
      view: [wide, near, 'off']
      subject_size:
        whole_players: {falling: [0.2, 0.8]}
        large: {rising: [0.2, 0.8]}
      grass_underfoot:
        high: {rising: [0.3, 0.9]}
        low: {falling: [0.3, 0.9]}
      grass_at_top:
        high: {rising: [0.2, 0.9]}
      on_pitch:
        low: {falling: [0.2, 0.7]}
      near_players:
        low: {falling: [0.05, 0.35]}
        high: {rising: [0.05, 0.35]}
      nearer_than_usual:
        high: {rising: [0.0, 0.2]}
      camera_speed:
        still: {falling: [-4.5, -2.5]}
        moving: {rising: [-4.5, -2.5]}
      action:
        slow: {falling: [-2.2, -1.0]}
        fast: {rising: [-2.2, -1.0]}
      seconds:
        brief: {falling: [2.0, 5.0]}
        short: {falling: [4.0, 10.0]}
        long: {rising: [2.0, 9.0]}
        very_long: {rising: [6.0, 14.0]}
      opens_with: [cut, dissolve, logo, none]
      closes_with: [cut, dissolve, logo, none]
      shot_before: [wide, medium, close_up, 'off']
      shot_after: [wide, medium, close_up, 'off']
      wide_share:
        low: {falling: [0.0, 1.0]}
  replay_look:
    format: 1
    t_norm: product
    classes: [live, replay]
    calibration:
      sharpness: 1.29
      power: 1.0
    rules:
    - if: {view: near, grass_underfoot: high}
      then: replay
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.91
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.78
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.77
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.76
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.68
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.67
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.66
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.49
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.46
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.39
    - if: {view: near, action: fast}
      then: live
      weight: 0.33
    variables:
      view: [wide, near, 'off']
      subject_size:
        whole_players: {falling: [0.2, 0.8]}
        large: {rising: [0.2, 0.8]}
      grass_underfoot:
        high: {rising: [0.3, 0.9]}
        low: {falling: [0.3, 0.9]}
      grass_at_top:
        high: {rising: [0.2, 0.9]}
      on_pitch:
        low: {falling: [0.2, 0.7]}
      near_players:
        low: {falling: [0.05, 0.35]}
        high: {rising: [0.05, 0.35]}
      nearer_than_usual:
        high: {rising: [0.0, 0.2]}
      camera_speed:
        still: {falling: [-4.5, -2.5]}
        moving: {rising: [-4.5, -2.5]}
      action:
        slow: {falling: [-2.2, -1.0]}
        fast: {rising: [-2.2, -1.0]}
detectors:
  wide_angle:
    bias: -2.8893
    weights:
      body_sizes: -1.075 -0.3746 0.002086 0.111 0.2818 0.2629 -0.08504 -0.04083 0.007441 0.0009487 -0.0377 0.03361 -0.02424 -0.1028 -0.3988 -0.08464 0.01545 0.01642 -0.07344 0.009604 -0.13 -0.3549
      coarseness: '-0.1445'
      colour_variety: '0.006121'
      commonest_colour: '0.02141'
      corner_bend: '-0.01527'
      cut_off_figure: '-0.01528'
      dark_share: '-0.05618'
      edge_tilt: '0.7711'
      even_texture: '-0.02193'
      face_count: '-0.01751'
      figure_sizes: -0.03883 -0.005602 0.08729 0.0101 0.07561 0.135 -0.04557 -0.07593 -0.03145 -0.02548 -0.0428 -0.04342 0.01709 0.2584 0.4077 -0.3621 -0.4701 0.001177 -0.02157 -0.0504 -0.05914 -0.0213 0.003924 0.01099
      fine_detail: '0.07138'
      flat_share: '0.01406'
      full_height_figure: '0.2818'
      grass_at_bottom: '0.1272'
      grass_at_top: '-0.04515'
      grass_in_centre: '0.1559'
      grass_roughness: '0.04839'
      grass_share: '0.1425'
      grass_tone: 0.07836 0.08579 -0.1631
      grass_underfoot: '0.07009'
      half_height_figure: '0.002086'
      largest_face: '-0.01243'
      open_grass: '0.153'
      patches: -0.02234 0.009807 0.01587 0.01178 -0.07177 -0.03888 -0.02389 -0.04009
      pitch_share: '0.1105'
      player_count: '0.08358'
      player_thickness: '-0.0815'
      portrait: 0.06724 -0.03742 -0.03155 -0.163 -0.1323 -0.002652 0.004763 -0.02414 -0.2248 -0.08584 0.03093 -0.335 -0.01123 -0.1689 -0.02494 0.1298 0.382 -0.04244 0.1767 -0.04395 0.06214 0.369 -0.03743 0.2285 -0.06351 0.02127 -0.05969 -0.005328 0.03159 0.01766 0.002291 -0.01272 0.0254 0.1418 0.08453 -0.003252 0.264 0.01535 0.1706 0.04746 -0.0433 -0.4959 0.06447 -0.1748 0.1164 -0.03891 -0.2962 0.0849 0.01821 0.1648 -0.05943 -0.2903 0.1001 -0.02765 0.1784 -0.07635 -0.6664 0.1286 -0.12 0.2111 0.009192 -0.1524 0.0657 -0.04449 0.1143 -0.001081 -0.07504 0.07159 -0.01378 0.1358 -0.02304 -0.2496 0.0598 0.01152 0.1232 0.1103 0.1612 0.02463 0.07263 0.06162 0.0387 0.1333 0.03325 0.0717 0.07589 0.001659 0.1311 0.03734 0.05305 0.07674 0.3992 -0.1186
      saturation: '-0.09005'
      shallow_focus: '0.0501'
      skin_share: '-0.03669'
      tallest_player: '-0.06942'
      texture_layout: 0.07091 0.07572 0.04555 0.07978 0.04992 0.04402 -0.003522 0.05254 0.01335 0.02278 -0.03677 -0.002721 0.006966 0.0367 -0.02042 -0.04958 0.303 0.2129 -0.01357 0.003826 -0.01489 0.01411 0.02836 0.006996 -0.0229 -0.02696 -0.01136 -0.006877 -0.118 0.3221 -0.01839 -0.04396 0.03299 -0.01649 -0.04275 0.02152 -0.04597 -0.01426 -0.07849 -0.03723 -0.09063 -0.07364 -0.08045 -0.06251 -0.1349 -0.1163 -0.06304 -0.01374 -0.09682 -0.08564 -0.0629 -0.05734 0.06695 -0.185 -0.2499 -0.03928 -0.01681 -0.04303 0.03091 -0.01681 0.04789 0.03658 -0.01742 0.603 -0.01611 0.0316 0.05129 -0.1373 0.04945 0.06996 0.005715 0.0649 0.008079 0.0181 -0.02203 0.02907 0.002235 0.01867 -0.0121 -0.01715 0.05507 0.01658 -0.01458 0.01524 -0.07043 -0.03075 -0.03047 -0.0799 -0.1635 -0.02427 0.01552 -0.02277 0.04519 -0.03467 0.03677 0.02995 0.004088 0.4157 -0.01607 -0.0196 -0.05779 0.02443 0.03324 0.06937 0.01602 0.02926 0.01331 0.02313 -0.009522 0.03386 -0.01088 0.01455 -0.01725 -0.01949 0.01066 0.05646 0.003814 0.01182 0.03419 0.03865 -0.06882 0.0287 -0.1021 -0.02251 0.05287 0.02802 0.01494 -0.03932 0.01445 0.01267 -0.02049 0.003508 -0.008511 -0.01299 0.1431 0.008303 0.04891 0.08267 0.01662 0.07459 -0.001633 0.00753 -0.04154 0.002052 -0.009006 -0.0007859 -0.06243 -0.06141 0.01447 0.0306 -0.04026 -0.03612 0.08585 0.05735 0.009985 -0.08314 -0.2051 -0.03036 -0.003722 -0.02031 0.01867 -0.03503 0.03697 0.02792 -0.003569 0.3888 -0.01327 -0.007432 0.03175 -0.05082
      texture_mix: 0.2801 0.9175 -0.1479 0.3516 0.2937 0.04842 0.9792 0.7331 0.5536 0.2341 0.1323 0.745 0.292 1.34 0.05947 0.1785 -0.2612 -0.002323 -0.7894 0.03656 -0.1032 -0.2781 -0.2214 -0.1819 -0.2824 -0.2479 0.1614 0.1435 0.08932 0.2957 0.1044 0.2156 0.8289 -0.6961 -0.1112 -0.03745 -0.08883 -0.9976 -0.6258 0.6198 -0.172 -0.2483 -0.283 0.695 0.1706 -0.1824 -0.1052 1.034 -0.2097 -0.7049 -0.2495 0.1716 -1.101 0.06386 0.06465 -0.8678 -0.3833 0.1718 -0.2053 -0.4768 -0.1294 -0.09852 -0.3989 -0.3671 0.09779 0.2982 0.01061 -0.1247 0.3939 0.6962 0.3419 0.4817 0.03133 -0.2259 0.3672 -0.6329 -0.0695 0.1665 -0.8777 -0.7278 -0.7383 -0.4613 -0.4504 -0.5148 0.2492 -0.7733 -0.4408 -0.4785 -1.171 -0.1299 -0.267 0.04864 0.4413 -0.1734 0.3912 0.4168 0.0822 -0.9485 0.568 0.3564 -0.1102 0.1442 -0.186 -0.04388 0.03276 -0.5533 0.6132 1.137 -0.279 -0.7639 0.8158 0.4951 0.19 -0.5025 0.4179 -0.1218 -0.1352 -0.3786 0.1224 0.01104 -0.8822 -0.05352 1.124 0.73 0.3209 0.0148 0.2758 0.07863 -0.6387 -0.1238 0.502 -0.1787 -0.2848 -0.1334 -0.07898 0.08486 0.05413 0.6793 0.6755 0.625 0.3512 0.9359 0.4403 0.1828 0.2238 -0.4259 -0.2125 1.151 -0.7947 -0.4273 -0.3441 0.2386 0.07774 -0.06801 1.244 1.049 0.5253 0.4311 1.295 0.1842 0.2186 0.05691 -0.2728 -0.616 0.5552 -0.8491 0.04389 -0.8171 0.1854 -0.03315 0.001591 -0.5147 -0.03392 -0.01812 -0.1743 -0.8998 0.6711 0.609 -0.4792 -0.6086 1.202 0.02188 -0.1973 0.3575 0.882 0.3751 0.06308 -0.2168 -0.541 -0.05843 1.92 0.7776 0.5258 0.5735 2.081 0.3661 1.532 -0.7699 1.576 2.606 2.293 0.1035 -0.782 -0.6771 -0.7412 -0.2804 0.4636 0.3563 0.1686 -0.1586 1.727 1.844 2.147 2.664 1.386 1.644 1.751 1.41 -0.8618 -0.36 0.2442 1.242 -0.9561 0.04966 1.737 0.6249 0.9076 0.9941 0.1846 0.2419 -0.08939 -0.02058 0.301 -0.004706 -0.2944 0.5027 0.7023 -0.08122 0.09728 0.4449 0.1814 -0.1272 -0.5312 0.5083 -0.3181 -0.3796 -0.2808 0.274 -0.04206 0.1242 -0.03107 -0.1603 -0.05724 0.3503 -0.3316 -0.2598 -0.04457 -0.1098 0.242 -0.2711 0.6922 -0.05287 -0.02458 0.525 0.4437 -0.6991 -0.3269 -0.6986 -0.08099 0.2929 -0.1118 0.2295 -0.1303 0.2043 0.06134 -0.02522 0.3555 -0.1244 0.5847 0.06942 0.04906 -0.2997 0.3898 -0.3137 -0.362 -0.3297 0.5913 -0.2173 -0.6457 -0.4803 -0.3762 -0.3214 0.3132 0.2173 0.1577 0.0132 0.1511 0.1897 -0.1693 -0.02196 -1.084 0.7852 0.5153 -0.4337 -1.19 0.6336 0.4175 -0.421 -1.371 0.3574 -0.2908 0.005955 -0.2918 -0.03829 -0.06167 -0.4198 0.2553 0.2088 -0.04489 0.4636 0.3688 0.0154 0.3254 0.2249 -0.002894 0.1122 -0.08287 0.02673 0.2044 -0.117 -0.04594 -0.008903 -0.1268 -0.3008 0.1024 0.1093 0.2822 0.1167 -0.02762 0.1603 0.6499 0.2122 -0.1488 0.1473 0.5276 1.029 -0.002021 0.1886 -0.3028 -0.02385 -0.001122 -0.3048 -0.2462 -0.5507 -0.6593 0.02645 -0.4421 -0.7037 -0.7283 0.6362 -0.3449 -0.2458 -0.712 0.7352 0.6343 0.2443 -0.142 -0.7209 -0.2735 -0.2226 0.4068 0.06421 0.1512 0.1539 0.02081 -0.03802 -0.103 0.0107 -0.2206 -0.5891 -0.4655 -0.2205 -0.5394 -0.7495 -0.7177 -0.5845 -0.03117 -0.2961 -0.3232 -0.4873 0.2731 0.003361 -0.3276 0.2719 -0.5196 -0.3637 0.3062 -0.3887 -0.3464 0.04642 -0.2453 -0.2218 -0.04667 0.2049 0.1226 0.01981 -0.2926 -0.08652 0.9502 0.8797 0.0241 -1.12 0.7625 0.4651 -1.394 -0.0162 -1.127 -0.158 -1.482 -0.6281 -0.7641 -0.6034 0.6095 0.2063 0.6761 0.1919 -0.8987 -0.1156 -0.3037 -0.3326 0.1754 0.5772 0.1117 -0.01188 -0.006351 1.179 -0.03691 0.1162 0.6992 1.388 0.06776 0.7517 0.2368 0.6752 -0.8371 -0.0971 -0.1543 0.2688 0.09122 0.3783 -0.2814 -0.6632 -0.7374 0.3614 -1.543 -2.83 0.1786 0.9576 1.838 -0.2272 -0.9479 0.6031 0.4134 -0.3245 0.06445 -0.1154 -0.07002 0.4202 0.1741 -0.2384 0.04728 0.4353 0.1365 -1.526 0.8072 0.154 0.1331 -1.071 0.8264 0.2532 -0.1736 0.3797 0.2739 0.1645 0.1827 0.3716 -0.2551 0.2388 -0.3144 -0.2681 -0.0681 0.204 -0.4325 -0.4317 -0.5255 0.002861 -0.4419 0.4287 0.8983 0.8469 -1.108 0.2843 0.3751 0.48 -0.9768 -0.7407 -0.2441 0.05266 -0.1534 -0.1235 0.03758 0.4005 -0.9221 -0.459 0.3816 -0.07737 0.4635 -0.391 0.07465 -0.1471 0.1062 -0.5275 0.037 -0.1043 -0.2553 0.7629 0.217 -0.01715 -0.8464 0.3471 0.326 0.4216 -0.6848 -0.5309 -0.7498 0.1441 0.5367 -0.08031 -0.3284 0.05549 0.2411 -0.4167 -0.05353 -0.198 -0.5763 -0.4171 0.02358 0.04747 0.8256 -0.07468 -0.4094 -0.2052 0.1322 -0.1845 -0.411 -0.2557 -0.3918 0.5641 -0.3445 -0.2819 -0.03758 -1.119 0.7485 1.248 1.005 -0.6792 0.5525 0.5266 -0.09508 -0.5239 0.3932 0.4222 0.04143 -1.198 0.1503 -0.6935 -0.8415 -0.5353 -0.1602 -0.401 0.8566 -0.3211 -0.577 -0.3061 -0.1567 -0.7581 0.5341 0.8088 -0.5103 -1.891 -0.0845 -0.6604 0.3946 -0.03874 -0.1413 0.4008 0.2156 -0.2959 0.1304 -0.69 -0.09207 0.06971 -0.07368 -1.333 0.3125 0.6202 0.01122 -0.5618 0.1568 0.4231 0.1205 -0.832 -0.4059 -0.3501 0.3123 -0.3958 0.1532 0.1368 -0.05036 0.3665 -0.02098 -0.0002105 0.05308 -0.2936 -0.3214 0.01961 0.001832 -0.04194 0.1435 -0.1076 -0.5319 -0.1007 -0.4874 -0.5851 0.02011 0.7952 0.3722 0.3835 -0.1116 0.005548 0.2674 -0.3112 -0.2049 0.2689 0.1616 0.5326 0.03352 -0.3024 0.0453 -0.2749 0.03465 0.4126 0.3467 0.05457 0.09787 0.4037 -0.7993 0.2267 0.2572 0.9505 0.4738 0.02583 -0.04174 0.4337 0.1918 0.189
      tones: 0.005374 -0.144 -0.3104 0.05239 -0.1658 0.0729
      typical_player: '-0.1056'
  penalty_area:
    bias: -3.8464
    weights:
      box_lines: '0.3137'
      corner_bend: '0.02799'
      edge_tilt: '-0.3603'
      grass_at_bottom: '0.03391'
      grass_at_top: '0.1895'
      grass_in_centre: '-0.09063'
      grass_roughness: '-0.08475'
      grass_share: '-0.0005842'
      grass_tone: 0.1682 0.1755 -0.1436
      grass_underfoot: '0.08427'
      halfway_line: '-0.2586'
      open_grass: '-0.05618'
      perspective: 0.07549 0.06537 0.03097 0.002333 -0.008275 0.002333 0.03097 0.06537 0.07549 -0.4702 -0.7744 -0.9457 -0.678 0.678 0.9457 0.7744 0.4702 -0.04163 0.1942 -0.08703 0.1719 -0.3721 0.2289 0.3021 -0.4015 0.3021 0.2289 -0.3721 0.1719 -0.08703 0.1942 -0.04163 0.2913 -0.004848 0.2618 -0.1879 -0.09433 -0.2147 -0.7824 -0.08219 0.1462 -0.3554 -0.3554 0.1462 -0.08219 -0.7824 -0.2147 -0.09433 -0.1879 0.2618 -0.004848 0.2913 0.0257 -0.07348 0.1148 0.1259 0.06508 -0.08015 -0.1297 -0.318 0.1122 -0.05218 -0.05218 0.1122 -0.318 -0.1297 -0.08015 0.06508 0.1259 0.1148 -0.07348 0.0257 -0.1521 0.1456 0.5174 0.108 0.1057 -0.01567 0.08932 -0.02429 0.03991 -0.007398 -0.007398 0.03991 -0.02429 0.08932 -0.01567 0.1057 0.108 0.5174 0.1456 -0.1521 -0.5018 -0.3482 -0.09745 0.1181 0 0.1181 -0.09745 -0.3482 -0.5018 0.5779 0.08903 -0.2208 -0.0836 -0.0836 -0.2208 0.08903 0.5779 0.7216 -1.023 0.8127 0.5778 2.474 2.678 1.319 0 1.319 2.678 2.474 0.5778 0.8127 -1.023 0.7216 -0.6264 -0.1465 -0.2285 0.3098 0.6085 0.5357 0.7036 1.297 1.312 0.009418 0.009418 1.312 1.297 0.7036 0.5357 0.6085 0.3098 -0.2285 -0.1465 -0.6264 0.3394 -0.1138 -0.06938 -0.1693 -0.1384 -0.214 0.09116 -0.234 1.088 0.19 0.19 1.088 -0.234 0.09116 -0.214 -0.1384 -0.1693 -0.06938 -0.1138 0.3394 -1.44 0.1436 1.08 0.3314 0.3483 0.5098 0.7356 -0.1147 0.2226 -0.6206 -0.6206 0.2226 -0.1147 0.7356 0.5098 0.3483 0.3314 1.08 0.1436 -1.44 0.06582 0.09131 0.0596 0.01315 -0.008275 -0.008589 -0.001317 0.02874 0.0688 -0.4167 -0.4992 -0.5597 -0.2341 0.05622 0.195 0.2781 0.1052 0.01365 0.3524 0.09518 0.2288 -0.8163 0.1505 0.2935 -0.4015 0.1892 0.2066 0.7221 -0.4543 -0.6818 -0.101 -0.08612 0.3094 0.1604 0.4504 -0.06471 0.02082 -0.01461 -0.5796 -0.04993 0.04629 -0.0205 -0.4377 0.2021 -0.07926 -0.6253 -0.3474 -0.4585 -0.3612 -0.4292 -0.2129 0.2057 0.03722 -0.05174 0.09748 0.1467 0.05102 -0.00528 -0.05587 -0.2046 -0.01489 0.04732 -0.1407 0.195 -0.2479 -0.112 -0.1208 -0.01229 -0.1136 0.08293 -0.08401 0.01144 -0.1498 0.343 0.56 0.06651 -0.1154 -0.2746 0.02338 0.01182 -0.03465 0.01121 -0.02632 0.1071 -0.05686 0.1371 0.2362 0.2723 0.06471 -0.08377 -0.1411 -0.1282
      pitch_lines: '0.1772'
      pitch_share: '-0.1791'
      slanted_boards: '0.1963'
  near_players:
    bias: 6.5855
    weights:
      body_sizes: 0.881 0.363 0.02606 -0.1153 -0.2712 -0.2919 -0.02013 -0.1138 -0.2077 -0.2501 -0.2647 -0.259 -0.009816 -0.03132 0.4238 0.1442 0.03595 -0.1941 -0.04029 0.02576 0.1704 0.3202
      coarseness: '0.189'
      colour_variety: '0.0002773'
      commonest_colour: '-0.04246'
      corner_bend: '-0.004792'
      cut_off_figure: '0.01551'
      dark_share: '0.06356'
      edge_tilt: '-0.6106'
      even_texture: '0.01182'
      face_count: '0.03214'
      figure_sizes: 0.04046 -0.009275 -0.09864 -0.002379 -0.06547 -0.126 0.05407 0.07076 0.04604 0.03003 0.01259 0.01735 -0.03879 -0.2398 -0.4174 0.2053 0.4196 0.005207 0.02069 0.04102 0.04872 0.02241 0.002247 -0.001401
      fine_detail: '-0.08303'
      flat_share: '0.0333'
      full_height_figure: '-0.2712'
      grass_at_bottom: '-0.0187'
      grass_at_top: '0.006523'
      grass_in_centre: '-0.1124'
      grass_roughness: '-0.01257'
      grass_share: '-0.07611'
      grass_tone: -0.1404 -0.01632 0.1036
      grass_underfoot: '0.03783'
      half_height_figure: '0.02606'
      largest_face: '0.01503'
      open_grass: '-0.02693'
      patches: -0.06041 -0.072 -0.06181 -0.04322 0.02562 0.01321 0.001918 0.01968
      pitch_share: '-0.0526'
      player_count: '-0.07494'
      player_thickness: '0.09162'
      portrait: -0.07498 0.06655 0.009339 0.07204 0.09334 -0.02043 -0.01204 0.009311 0.1019 0.05787 -0.03179 0.2529 0.001975 0.0823 0.02918 -0.1107 -0.3202 0.02047 -0.2107 0.01554 -0.04545 -0.4047 0.02451 -0.2535 0.02608 -0.01542 -0.0272 -0.002283 -0.02995 -0.01345 0.005556 -0.05521 -0.02203 -0.1311 -0.08067 0.0165 -0.2423 -0.0135 -0.1712 -0.05127 0.04486 0.3766 -0.05966 0.1441 -0.1028 0.05283 0.4371 -0.05893 0.05053 -0.1509 0.05087 0.1903 -0.06274 0.05286 -0.158 0.07378 0.6557 -0.1033 0.1607 -0.2217 0.02774 0.2131 -0.02004 0.03013 -0.115 0.01836 0.1016 -0.02286 0.008845 -0.1353 0.0317 0.2678 -0.03208 0.03502 -0.1232 -0.04578 -0.2397 0.0255 -0.07748 -0.0876 -0.0367 -0.1575 0.01814 -0.06902 -0.1015 -0.02419 -0.1653 0.00752 -0.02514 -0.0948 -0.1915 -0.1026
      saturation: '-0.01502'
      shallow_focus: '-0.07569'
      skin_share: '0.007627'
      tallest_player: '0.0726'
      texture_layout: -0.09068 -0.05194 -0.03398 -0.07842 -0.06293 -0.01489 0.01286 -0.04225 -0.03924 0.0157 0.05179 0.01603 -0.03364 0.02102 0.05519 0.08321 -0.2982 -0.2042 -0.002897 0.08001 -0.06774 -0.007906 -0.03398 0.01241 -0.003949 0.01526 0.001639 0.002229 0.06125 -0.2819 -0.02886 -0.02317 -0.05375 -0.02424 0.02504 0.008499 0.05625 0.0004303 0.06225 0.0465 0.08347 0.06002 0.06585 0.05809 0.1057 0.09092 0.03627 0.05157 0.1033 0.0819 0.05639 0.07039 -0.03912 0.1418 0.07127 0.004464 0.02509 0.03937 -0.02571 0.01147 -0.0344 -0.02726 0.01534 -0.5304 0.0176 -0.03111 -0.04818 0.1347 -0.06868 -0.02783 0.009219 -0.07786 -0.01994 0.02387 0.04209 -0.01924 -0.005784 0.02492 0.03352 0.03393 -0.04931 0.01811 0.03723 0.01833 0.09305 0.07855 0.06604 0.02668 -0.01095 -0.003107 0.006121 -0.01138 -0.0115 0.0208 -0.01021 -0.005305 0.0005929 -0.3357 0.01091 0.01045 0.09537 -0.003691 -0.06689 -0.04259 -0.01222 -0.05087 -0.03748 0.009371 0.01697 -0.0304 -0.0105 0.01512 0.008711 0.03301 -0.04089 -0.02934 -0.03314 -0.002297 -0.01505 -0.0002537 0.09703 -0.0518 -0.05366 -0.01185 -0.03046 -0.03819 0.003137 0.03053 0.0119 0.01226 0.02858 0.05615 -0.007624 -0.01324 -0.07293 -0.01157 -0.0579 -0.03039 0.009037 -0.07975 -0.004338 0.0258 0.05291 -0.001862 0.008611 0.02658 0.05563 0.05824 -0.0201 0.02136 0.05772 0.05136 -0.07795 -0.01969 0.01757 0.05419 0.02022 -0.002316 0.004767 0.01724 -0.01245 0.01777 -0.01908 -0.01307 0.00546 -0.2484 0.02068 0.01026 0.00763 0.06092
      texture_mix: -0.1084 -0.8894 0.1556 -0.5108 0.09618 0.05629 -0.8333 -0.2182 -0.2477 0.007853 0.1118 -0.756 -0.5067 -1.416 0.1739 -0.4409 0.2226 0.6017 0.6637 0.005516 0.1396 0.1925 0.2396 0.1983 0.07793 0.1437 0.08215 0.03842 -0.4947 -0.04617 0.09291 -0.1019 -0.6896 0.715 0.1719 0.1064 0.3584 0.7772 0.5036 -0.5826 0.2676 0.3325 0.1283 -0.2874 0.1187 0.1171 0.07786 -0.6593 0.09387 0.6035 0.1693 0.2702 1.024 0.0752 0.07379 0.6258 0.1457 -0.0582 0.2697 0.3829 0.08464 0.1034 0.4462 0.2136 0.09058 0.05416 0.1043 -0.176 -0.2078 -0.6183 -0.2975 -0.4622 0.2163 0.03866 -0.03072 0.462 0.08999 -0.007387 0.9202 0.5008 0.28 0.3182 0.5504 0.7982 -0.2332 1 0.3514 0.6227 0.9947 0.6086 0.4015 -0.1856 -0.3116 -0.3863 -0.03209 0.02721 -0.2564 0.4481 0.1468 -0.1537 -0.06436 0.0989 0.4794 0.07948 -0.03157 0.3138 -0.7019 -0.6614 0.4966 0.3032 -0.8208 -0.5674 0.2086 0.6546 -0.1952 0.1565 0.1329 0.2117 0.09297 0.1425 0.8832 -0.25 -0.9716 -0.8752 0.3016 -0.2012 -0.4866 -0.1758 0.7046 -0.3054 -0.517 0.2199 0.4286 0.1394 0.1732 0.05125 -0.5563 -1.191 -0.9509 -0.9343 -0.5635 -0.9862 -0.2581 -0.6625 0.1424 0.8172 0.6896 -0.857 0.6999 0.6413 0.6234 -0.1633 -0.02683 0.09034 -1.403 -0.8161 -0.5205 -0.2677 -1.555 -0.1931 -0.4216 -0.006508 -0.02398 0.4994 -0.757 0.796 0.06679 0.596 -0.293 0.1327 0.03329 0.5081 0.1441 0.3382 0.4879 0.7571 -0.6908 -0.3425 0.698 0.694 -1.125 -0.05727 0.1432 -0.3972 -0.4288 0.08018 0.2373 0.04848 0.2283 0.04202 -0.7398 0.2699 -0.08258 0.3652 -1.25 -0.0955 -1.919 0.9495 -1.306 -1.839 -1.668 0.5767 -0.3054 0.5069 0.3592 0.5915 -0.1117 -0.02331 0.01292 0.1044 -0.8226 -1.073 -1.067 -1.781 0.4942 -0.2113 -0.3934 -0.8241 1.945 0.2404 0.05879 -0.6545 1.479 0.1382 -1.031 -0.2892 -0.8074 -0.9127 -0.1133 -0.251 0.1145 0.1587 -0.1664 0.1138 0.3838 -0.5106 -0.6517 -0.0009092 -0.1253 -0.4805 0.1794 0.395 0.4631 -0.3869 0.5834 0.4869 0.4133 -0.2842 0.04893 -0.1735 0.02086 0.05595 0.01873 -0.3975 0.2861 0.09403 -0.03681 0.005633 -0.2711 -0.01136 -0.2382 0.02053 0.09587 -0.7074 -0.4261 0.06992 0.02845 0.0338 0.1618 -0.123 0.2696 -0.1219 0.05444 -0.35 -0.1455 0.01448 -0.5017 -0.08364 -0.4353 -0.1811 -0.001163 0.3513 -0.127 0.3913 0.5707 0.3207 -0.2339 0.29 0.3672 0.1851 0.2175 0.134 -0.3919 -0.1805 -0.1508 -0.08278 -0.06866 -0.07813 0.07078 0.02191 0.967 -0.8391 -0.3772 0.1968 1.36 -0.773 -0.2284 0.2257 1.89 -0.5363 0.3106 0.1077 0.5119 -0.01748 0.2922 0.2209 -0.2755 -0.3306 0.0709 -0.1749 0.02477 -0.1242 -0.2994 -0.373 0.02044 -0.05347 -0.1185 -0.1987 -0.1178 0.04707 -0.08737 -0.154 -0.1307 0.1155 -0.08533 -0.2754 -0.3914 -0.1487 0.08088 -0.2683 -0.6087 0.07087 0.2085 -0.1895 -0.2989 -0.5608 0.05186 -0.1964 0.17 -0.1687 0.01627 -0.01593 0.1055 0.3126 0.3795 -0.4443 0.2889 0.343 0.3365 -1.017 0.4896 -0.0006932 0.4816 -1.089 -0.5667 -0.2819 -0.11 0.5623 0.2229 0.2777 -0.257 -0.2657 -0.02347 -0.0661 -0.1262 -0.09528 -0.03474 0.003878 0.1904 0.5421 0.3087 0.1232 0.3882 0.8074 0.582 0.357 -0.3065 0.5664 0.4 0.379 -0.552 0.01938 0.2557 -0.2239 0.3705 0.2569 -0.2692 0.2478 0.22 -0.01315 0.2368 0.1309 0.01171 -0.1093 -0.07304 -0.01744 0.2743 0.1262 -0.8386 -0.6924 0.1783 1.069 -0.6138 -0.06932 1.377 0.1167 0.6329 0.08851 1.513 0.6413 0.5327 0.272 -0.3095 0.1047 -0.7205 -0.05979 1.144 -0.05035 0.3576 0.4129 -0.0149 -0.2278 -0.1392 -0.004811 0.005311 -1.278 0.2131 0.06809 -0.496 -1.324 0.1683 -0.3885 -0.1884 -0.01878 1.113 0.6892 0.1757 -0.2763 0.1747 -0.6024 0.8706 0.868 0.7107 -0.2155 1.658 3.425 -0.6357 -0.3157 -2.063 0.09415 1.389 -0.5023 -0.1904 0.2344 -0.03872 0.1111 -0.06043 -0.3716 -0.2375 0.3674 -0.08395 -0.242 -0.2233 1.618 -0.3745 0.05688 0.2447 1.302 -0.4547 0.1304 0.1054 -0.3718 -0.1795 -0.1346 -0.1327 -0.1135 0.2915 -0.2082 0.2189 0.3201 0.2026 -0.3149 0.2487 0.5242 0.7359 -0.009758 0.6151 -0.7048 -0.7953 -0.8523 1.212 -0.4212 -0.2428 -0.6788 1.244 0.1057 0.2853 -0.01656 0.5169 0.2529 0.005044 -0.2085 0.9323 0.6418 -0.2964 0.1845 -0.3293 0.4872 -0.07484 0.02269 0.1219 0.3608 -0.1445 0.1287 0.3692 -0.9546 -0.2461 0.02634 0.3677 -0.5644 -0.6967 -0.4574 0.5584 0.347 0.2565 -0.02492 -0.3078 -0.09214 -0.03856 0.1897 -0.139 0.3124 0.1087 0.09729 0.6851 0.7344 -0.01247 0.06433 -0.4353 0.341 0.1393 -0.07419 -0.2612 0.1576 0.3589 0.1533 0.5771 -0.282 0.5604 0.1969 -0.0009332 1.293 -0.5626 -1.316 -0.9013 1.12 -0.4702 -0.722 -0.1316 0.837 -0.2252 -0.1369 -0.06846 1.246 -0.1675 0.5138 0.8966 0.6138 0.1424 0.2972 -0.2068 0.5808 0.94 0.07215 -0.1451 0.6896 -0.4851 -0.9969 0.4548 1.923 -0.1893 0.6611 -0.4386 0.008908 0.1173 -0.3773 -0.0916 0.138 -0.239 0.7822 0.2776 0.1382 -0.06771 1.594 -0.3941 -0.7404 0.103 0.518 -0.2923 -0.4832 -0.216 0.9526 0.6103 0.3016 -0.5726 0.07062 -0.1621 -0.01488 -0.07388 -0.3869 -0.1103 0.3438 0.09749 0.392 0.1093 -0.03962 0.02516 0.1284 0.01355 0.07507 0.6397 -0.3587 0.4303 0.7464 0.2733 -0.6967 -0.1936 0.02798 0.3177 0.1506 0.2983 0.09807 0.2861 -0.2628 -0.06169 -0.2255 0.1137 0.3993 -0.01456 0.4419 -0.1327 -0.3769 0.06564 -0.1114 -0.03855 0.001208 0.6202 -0.08569 -0.2108 -0.9778 -0.3659 -0.04397 -0.06173 -0.2923 -0.1575 -0.1402
      tones: 0.01998 0.1316 -0.003204 -0.003723 0.03938 0.02454
      typical_player: '0.1062'
  subject_size:
    bias: 7.0295
    weights:
      body_sizes: 0.1559 0.2375 0.3296 0.5193 0.4124 0.3192 0.2182 0.1434 0.03972 -0.02265 -0.1857 -0.09806 0.2225 0.1871 0.02213 0.1497 0.2906 0.3309 0.06387 0.08312 0.3626 0.1661
      coarseness: '0.0122'
      colour_variety: '-0.001618'
      commonest_colour: '0.09094'
      corner_bend: '0.09647'
      cut_off_figure: '0.00362'
      dark_share: '0.3976'
      edge_tilt: '0.627'
      even_texture: '0.04695'
      face_count: '-0.05795'
      figure_sizes: -0.1179 -0.1367 -0.06973 0.03935 -0.05961 -0.06777 0.008502 -0.06439 0.02293 -0.01418 0.007153 0.03607 0.01193 -0.02995 0.0475 0.02212 -0.1069 0.00763 0.01574 0.02197 0.02888 0.04141 0.0804 0.07397
      fine_detail: '-0.02269'
      flat_share: '-0.052'
      full_height_figure: '0.4124'
      grass_at_bottom: '-0.07006'
      grass_at_top: '0.04373'
      grass_in_centre: '-0.01298'
      grass_roughness: '-0.01567'
      grass_share: '-0.02327'
      grass_tone: 0.4381 -0.07845 -0.01743
      grass_underfoot: '-0.1791'
      half_height_figure: '0.3296'
      largest_face: '0.02597'
      open_grass: '-0.0985'
      patches: 0.1054 0.04267 0.006491 -0.0446 0.07542 0.04408 0.00605 0.01945
      pitch_share: '-0.0332'
      player_count: '-0.03917'
      player_thickness: '0.06658'
      portrait: -0.03999 0.2874 0.0356 0.08017 0.01622 0.004075 0.3812 -0.004434 0.194 0.00176 0.0394 0.2386 0.03457 0.2261 -0.04979 -0.08063 -0.664 0.01109 -0.138 -0.07169 0.008032 -0.3432 -0.009785 0.07814 -0.05549 0.01642 -0.6817 0.0148 0.09784 -0.1025 0.03874 -0.5023 -0.004073 -0.1687 0.005681 0.01559 -0.01843 -0.01249 0.02358 0.01097 0.1398 -0.5323 -0.0008483 0.008009 -0.001274 0.03931 -0.4756 0.0355 -0.003339 -0.02875 0.07332 -0.08374 0.02467 0.02821 -0.01213 -0.03073 0.313 -0.03445 0.1033 0.06146 -0.1025 -0.4572 0.01812 -0.02581 -0.04823 -0.005336 -0.1163 0.008795 0.1509 -0.03542 -0.09402 -0.5091 -0.03978 0.1278 0.04131 -0.001355 -0.2002 -0.0275 -0.0237 -0.06694 0.001322 -0.01887 -0.03512 0.07384 -0.03405 -0.05651 -0.2667 -0.08374 0.2275 0.06551 -0.3795 0.05266
      saturation: '-0.0146'
      shallow_focus: '0.1081'
      skin_share: '0.1531'
      tallest_player: '-0.02189'
      texture_layout: -0.02161 -0.04783 -0.0565 -0.03163 -0.009117 -0.02726 -0.0264 -0.05547 0.03569 0.01047 0.002879 -0.008878 0.1124 -0.0005796 0.04284 0.002112 -0.1574 -0.1254 -0.01431 0.05823 0.1134 0.008253 -0.01253 0.02602 -0.0006875 0.03767 0.01095 0.002103 -0.07911 -0.02122 0.07712 0.05595 0.0253 0.2344 -0.07138 -0.09306 -0.112 -0.08445 -0.06626 -0.05856 -0.05766 -0.09664 -0.03025 -0.00376 -0.03765 -0.03104 -0.04475 0.03372 -0.06491 -0.04817 -0.2296 -0.1457 -0.03799 -0.06543 0.0329 -0.03232 0.02201 0.1142 0.02352 0.05784 -0.002454 -0.004499 0.02352 -0.3094 -0.005106 -0.04464 0.08338 -0.09502 0.02794 0.01429 0.01 0.06834 -0.0156 -0.02539 0.003873 -0.003229 -0.005547 -0.03087 0.003655 -0.008565 0.006528 -0.02188 -0.009003 0.007995 -0.2406 -0.1779 -0.05325 -0.3392 0.02173 0.01357 -0.01933 0.1094 -0.02049 -0.01157 -0.009017 -0.01027 0.05364 -0.06132 0.04565 0.0343 -0.005343 0.04324 0.1384 0.01695 0.0441 0.1045 0.1288 -0.04039 0.01615 0.04831 0.1168 -0.05692 -0.01143 0.01016 0.1155 -0.04861 0.04246 0.002022 -0.04412 -0.01895 -0.09793 -0.2868 0.1434 0.01198 -0.03299 0.1417 -0.01262 -0.03762 -0.04109 -0.02709 0.01207 0.06617 0.1373 0.06176 -0.06666 0.1442 -0.003566 -0.08509 -0.08068 -0.0204 -0.007798 -0.08748 -0.03992 -0.07169 0.03129 -0.0525 -0.008599 -0.01647 0.06428 0.01118 0.04788 0.01652 -0.2676 -0.1657 -0.01862 -0.1164 0.07667 -0.009513 0.01035 0.09691 0.05515 0.01994 -0.009942 -0.009516 0.01903 -0.2527 0.09989 0.08019 0.0194 0.08146
      texture_mix: 0.121 0.2524 0.07155 -0.3028 -0.2157 0.2985 0.05492 -0.01794 -0.6045 0.3414 0.2272 -0.05868 -0.1697 -0.1821 0.1096 0.3623 0.1095 -0.476 -1.268 0.1742 0.1685 -0.3361 0.02552 0.3771 -0.7588 -0.03456 -0.1145 0.1954 -0.2553 -0.1358 -0.4817 -0.03454 -0.5108 -0.282 -0.2587 0.239 0.1903 -0.2102 -0.1725 0.3342 0.3569 0.1374 -0.2211 0.3846 -0.1884 1.134 0.3285 -0.2605 0.7665 -0.2264 0.3256 -0.6122 0.5509 -0.2137 -0.03483 -0.1174 0.8099 0.5668 1.142 -0.2186 -0.01408 0.3695 -0.1164 -0.07733 -0.07412 0.02608 -0.3443 -0.3249 0.06855 0.2448 -1.23 -0.06814 -1.119 0.4766 -0.4705 0.1845 -0.2831 0.03119 0.6968 -0.4836 -0.4679 -0.4037 0.508 -0.7332 -0.4142 0.001789 0.1093 0.1064 0.2237 0.133 -0.02397 -0.1505 0.1069 -0.6956 -0.3161 -0.3809 0.6653 -0.8204 -0.1424 -0.6397 0.1869 -0.3002 0.1005 0.1976 0.197 0.2146 -0.7064 0.2997 -0.2645 0.6349 -0.215 -0.006444 -0.3593 0.4372 -0.09328 0.1934 -0.2871 0.07473 -0.01518 0.06282 -0.4164 0.733 -0.1556 0.1718 -1.222 -0.1783 -0.03441 -0.8055 -0.9014 0.3015 0.1396 0.00889 -0.1375 0.1983 -0.03573 -0.08955 -0.7569 -0.5827 -0.3671 0.6932 -1.231 -0.6698 0.1272 0.4512 -0.6582 -0.9887 0.8437 -0.1686 -0.121 -0.5088 0.04386 0.6163 0.06874 -0.1572 -0.6234 -0.1714 0.7234 -1.052 -0.148 -0.07952 0.6591 -0.6652 -0.3518 0.4673 0.03274 0.1261 -0.1766 0.5183 0.7171 0.1873 0.04753 -0.5678 -0.1184 -0.5627 -0.6089 -0.3686 -0.2264 -0.2593 -0.7592 -0.6147 -1.293 -0.6899 0.09721 0.2815 -0.2455 -0.0109 0.1206 0.6281 0.5221 0.01039 -2 -2.013 1.383 -0.2047 -1.82 -1.001 3.362 -1.068 1.258 0.7189 1.148 -1.919 0.731 -0.3109 0.06527 -0.2703 -0.3416 0.2052 0.2767 -0.02404 0.7696 1.696 -1.34 0.2412 -0.8563 -0.8038 -4.118 -2.183 -0.4848 -0.2199 -1.068 -0.9733 -1.534 -0.4319 0.8043 -0.1708 0.6649 0.3771 0.09798 0.1671 -0.1885 0.3034 0.7152 0.2788 0.4008 0.4375 0.4926 0.3411 0.6305 0.2558 -0.2944 0.5457 -0.5412 -0.4807 -0.8363 -0.6303 -0.5481 -0.1508 -0.1538 0.02261 -0.05933 0.1638 0.005111 -0.04769 -0.186 -0.2671 -1.324 0.7048 0.8885 0.429 -0.648 0.9752 0.5396 0.4721 -0.5017 0.7445 0.6521 0.5695 1.16 -0.6926 -0.5373 0.4921 0.1763 -0.6924 0.2943 0.0485 0.3548 0.48 -0.5783 0.4739 -0.3182 -0.4886 -1.457 0.2889 0.3111 -0.237 -0.4177 -0.01712 0.7476 0.8048 -0.07052 0.3861 -0.009428 -0.0524 -0.1364 -0.05895 0.01319 -0.04151 -0.6437 0.02438 -0.01502 1.072 -0.003389 0.9807 -0.9159 -0.03022 -0.546 0.4711 -0.2148 -0.6837 -0.2189 -0.6984 -0.3691 0.2169 0.03185 -0.2142 0.3278 -0.53 -0.06396 -0.8989 0.7019 -0.1381 -0.6625 0.1591 -0.005897 0.0741 0.09991 0.4345 0.2415 0.1851 0.1496 0.5319 0.4782 0.2987 0.1819 0.5297 0.1127 0.6079 0.7695 0.9698 0.2348 0.4864 0.1883 -0.1496 1.974 -0.2226 -0.1769 -0.384 -0.7053 -0.4586 -0.02285 0.1268 0.2317 0.4758 0.3707 0.003321 0.1638 0.6523 0.7534 -0.2898 0.06436 0.5965 0.05485 0.00444 -0.2817 0.02189 -0.2024 0.3057 0.2758 0.03631 0.3823 0.3722 -0.104 -0.127 0.08938 0.2089 0.2047 -0.01362 -0.1973 0.04601 0.2243 0.2354 -0.3397 -0.3204 0.4239 0.3956 0.009444 -0.7065 0.4772 -0.2236 -0.2543 -0.4185 0.258 0.4936 0.3376 -0.04501 0.07997 -0.7219 -0.03419 0.0982 -0.07562 0.1502 0.1417 1.215 -0.06006 -0.009386 -0.7439 0.4687 -0.5353 0.5254 -0.8214 -0.09634 -0.8749 -0.8673 -0.3629 0.06042 -0.3292 -0.4491 1.117 0.4915 0.6237 0.6805 -0.5439 -0.3018 0.1183 1.11 0.09194 -0.3186 0.3631 0.09143 -0.237 0.007109 -0.04215 0.05081 0.007305 0.3148 -0.4543 -0.5453 -0.5495 0.694 -0.522 -0.5012 -0.5165 0.4215 0.9073 0.3493 -1.132 -0.07806 1.048 0.2978 -0.3799 -0.2811 0.6168 0.1398 0.7668 -1.569 1.005 0.02151 -0.6699 0.0921 -0.04426 -0.1917 -0.4753 0.002245 -0.02982 -0.3977 -0.05298 -0.4632 -0.1525 -0.6218 -0.278 -0.4931 -0.6615 -0.4278 0.3712 -0.1289 -0.362 0.2262 0.2679 -0.3004 0.02867 -0.2896 -0.2468 0.2056 0.1199 0.2093 0.07951 0.2056 -0.2403 0.1327 -0.4684 -0.1386 0.05048 0.0354 0.4064 0.05627 0.3123 0.612 -1.243 0.1086 0.1089 0.1081 -0.1427 0.05965 -0.5394 0.0008569 0.3935 0.0745 0.5268 0.2499 0.3146 0.3221 -0.6506 -0.855 0.2619 -0.3603 -0.08751 0.3122 0.2991 -0.3119 -0.2035 -0.3401 -0.5465 -0.1494 0.3163 0.498 0.1431 0.09695 0.4835 0.2637 -0.1243 1.147 -0.3319 -0.933 -0.7466 0.9468 -0.8946 -0.4642 -0.513 -0.1995 1.109 0.09757 0.4477 0.2516 -0.04213 0.1 -0.2764 0.6587 -0.3116 -0.6404 0.5734 0.5131 0.3966 0.2928 -0.1328 -0.1724 -0.247 0.1278 0.2868 -0.07993 0.08554 -0.2869 -0.3021 -0.5019 -0.3321 -0.1393 -0.5109 -0.9158 -0.03012 0.42 0.01876 0.4371 0.7855 -0.1718 0.2024 -0.2092 0.2414 -0.06328 0.1774 -0.03879 -0.6787 -0.02105 -0.3935 0.5429 0.1658 -0.6466 -0.2763 -0.1321 -0.08614 -0.09202 0.3527 -0.4769 0.1741 0.6526 0.06333 0.8465 -0.01657 -0.1662 0.3442 0.2403 -1.125 -0.3606 -0.3604 -0.3559 -0.5027 0.02983 0.002593 -0.5185 0.03975 0.005356 -0.05959 -0.2867 -0.07513 -0.2584 0.1275 -0.773 -0.04563 -0.207 0.4119 0.06244 -0.3015 -0.5658 -0.2254 -0.1517 0.8744 0.1674 -0.09783 -0.08232 -0.2024 0.04474 0.1638 0.3472 0.7662 -1.018 0.06299 1.274 0.5794 -0.2203 -0.07938 1.397 -0.03332 0.5568 -0.3102 0.01118 -0.5399 -0.2411 1.085 0.6209 -0.129 -0.5189 -0.7222 -0.3136 -0.5922 -0.1259 -0.2876 0.4236 0.4405 0.2196 -0.6215 0.5464 -0.6157 -0.4197 -0.0904 -0.3064 0.7347 -0.08767
      tones: -0.07535 -0.229 0.1266 0.0301 0.1351 -0.08238
      typical_player: '-0.02267'
  crowd_texture:
    bias: -10.325
    weights:
      body_sizes: -0.1792 -0.07848 -0.058 -0.1629 -0.1941 -0.05777 -0.00799 -0.003353 0.007688 0.02387 0.09885 0.02319 0.2143 0.02243 -0.2668 -0.1453 -0.0765 0.3654 0.07153 -0.2072 -0.2046 -0.2324
      coarseness: '-0.05213'
      colour_variety: '-0.01768'
      commonest_colour: '0.02899'
      corner_bend: '-0.01388'
      cut_off_figure: '-0.01248'
      dark_share: '-0.0009949'
      edge_tilt: '0.2381'
      even_texture: '0.02392'
      face_count: '0.02421'
      figure_sizes: 0.01406 0.007653 0.01869 0.001022 0.008829 0.0207 -0.0136 -0.008633 -0.01215 -0.01608 -0.01085 -0.01463 0.009674 0.01601 -0.007715 0.0683 -0.06484 -0.004198 -0.002446 -0.001249 0.000144 0.00268 -0.003162 -0.0149
      fine_detail: '0.02533'
      flat_share: '0.004321'
      full_height_figure: '-0.1941'
      grass_at_bottom: '-0.04114'
      grass_at_top: '-0.03381'
      grass_in_centre: '0.01577'
      grass_roughness: '-0.02646'
      grass_share: '-0.02503'
      grass_tone: -0.08002 -0.03621 0.1017
      grass_underfoot: '-0.09769'
      half_height_figure: '-0.058'
      largest_face: '-0.005223'
      open_grass: '-0.06519'
      patches: 0.004478 -0.004471 -0.005703 0.002343 0.0001553 -0.002802 0.002388 -0.004072
      pitch_share: '-0.01672'
      player_count: '0.000817'
      player_thickness: '-0.02623'
      portrait: 0.001646 -0.02255 -0.02745 0.08075 0.04158 -0.01805 0.1299 -0.01538 0.1313 0.0862 -0.005067 0.3164 -0.02527 0.1514 0.1048 0.02289 0.02397 -0.0162 0.009615 0.05303 -0.03505 0.1496 -0.006606 0.04399 0.06412 -0.02772 0.07923 -0.01077 0.01487 0.1059 0.01769 0.3467 -0.006882 0.04907 0.01689 -0.03093 0.1371 0.0002792 -0.03751 0.02245 -0.02762 0.1047 0.008592 -0.0804 0.07551 0.02899 0.1426 0.007677 0.0004472 0.03807 -0.02925 -0.07283 0.008663 -0.08278 0.03179 -0.03559 0.1975 0.02042 -0.1262 0.06075 -0.04097 -0.02601 -0.0004877 -0.0348 0.02955 0.0553 -0.1296 0.00842 -0.03715 0.0227 0.1373 -0.3428 0.008641 -0.05051 0.02856 0.06165 0.1322 -0.04748 -0.06015 0.00201 0.1652 0.04848 -0.04566 -0.07451 -0.005831 0.163 -0.1379 -0.02944 -0.09184 -0.02439 -0.01525 -0.03154
      saturation: '-0.1334'
      shallow_focus: '-0.08031'
      skin_share: '0.08614'
      tallest_player: '-0.01492'
      texture_layout: -0.005977 -0.03764 -0.05458 -0.008521 -0.01433 -0.06026 -0.08023 -0.01843 -0.01313 -0.08291 -0.08902 -0.04646 0.0359 -0.08782 -0.06822 -0.06034 0.03189 0.03942 -0.06202 0.06415 0.1329 0.003441 -0.02059 -0.0002574 -0.026 0.05398 -0.008501 -0.008452 -0.05622 -0.1463 0.0592 0.0516 0.006658 0.1286 0.06394 0.04563 0.02002 0.04549 0.062 0.03973 0.01041 0.06727 0.05266 0.0207 -0.004748 0.0408 0.05611 -0.005241 -0.02956 0.01167 -0.02057 -0.02157 -0.05595 0.06295 0.06202 -0.02898 0.02419 0.02397 -0.081 -0.007155 0.003944 0.00469 0.006367 -0.04376 -0.02874 -0.02834 -0.03644 -0.01184 0.05094 0.04608 0.01659 0.02651 0.0436 0.04332 0.0155 0.03302 0.03164 0.03703 0.02128 0.01479 0.02502 0.03858 0.02451 0.001484 0.02431 0.01885 0.06637 0.07891 0.08607 -0.04276 0.07564 -0.01797 0.09135 0.007434 -0.004851 -0.001565 0.003278 -0.1082 -0.01242 -0.0208 0.03964 0.006731 0.04886 0.04503 0.01499 0.02884 0.04162 0.03647 0.002237 0.04667 0.01803 0.02242 -0.004012 0.02447 -0.002873 0.01492 0.005243 -0.006881 0.05184 0.04239 0.1198 0.08305 0.1202 -0.05658 0.06549 -0.04317 0.1697 0.01786 -0.0253 -0.02222 -0.05965 -0.09929 -0.02228 -0.01942 0.05409 0.002726 0.03044 0.01718 -0.005649 -0.008304 0.02739 0.01181 -0.01167 0.00327 0.01727 -0.003684 -0.01624 -0.005544 0.02076 -0.02883 -0.03601 -0.0251 -0.044 -0.03276 0.00758 0.04821 0.1021 -0.04396 0.04322 -0.01669 0.01215 0.003071 -0.003243 -0.001327 -0.00252 -0.09968 -0.03651 -0.03519 -0.02882 -0.01858
      texture_mix: -0.3328 0.2575 -0.2062 0.3695 -0.04533 -0.4198 0.145 0.08911 -0.2842 -0.2429 -0.3252 0.3591 0.5658 0.6316 -0.3903 0.1339 -0.1711 0.5384 0.3694 0.2621 -0.2158 0.2155 0.1279 -0.2859 0.11 0.3769 -0.1321 -0.2426 1.097 0.3672 0.02921 0.005939 0.5129 0.1793 -0.3469 -0.1663 -0.3846 0.3621 0.1754 1.13 -0.3426 -0.09426 0.7559 0.3482 -0.1181 -0.0919 -0.2462 1.091 0.1015 0.2237 -0.1005 0.1128 -0.48 -0.04796 0.00732 -0.2558 0.1969 -0.2934 0.5062 0.37 -0.002928 -0.2313 0.1742 0.2532 -0.2383 -0.09259 0.3326 -0.03023 -0.3658 0.08104 1.279 0.06943 -0.08867 -0.2509 0.2579 0.2266 -0.07117 -0.1577 -0.4152 -0.003136 -0.6185 0.2306 -0.6018 0.3554 -0.89 0.4499 -0.287 0.1342 0.1382 -0.2239 -0.1285 0.1679 -0.5666 -0.06901 0.3255 0.7234 -0.2304 0.4818 0.008691 0.3383 0.07775 -0.1605 0.1003 -0.06971 0.1074 -0.2424 -0.6565 -0.5052 0.1167 0.1239 -0.1513 -0.347 0.7191 0.3947 -0.09647 -0.1591 0.4033 0.1545 -0.18 -0.02105 -0.09214 -0.5332 -1.404 -0.04119 -0.1317 -0.3252 -0.8674 -0.2167 0.4006 0.1658 -0.765 -0.2034 0.08336 0.225 -0.05868 -0.0791 -0.3144 0.4416 -0.02191 -0.08098 -0.5511 0.1857 -0.01894 -0.4617 -0.5785 0.2352 0.4187 -0.3599 0.2843 0.7972 0.9871 0.2191 -0.206 0.1131 1.01 0.2177 0.1205 -0.4116 0.7815 -0.02652 -0.4374 -0.6692 0.1571 0.003776 -0.8263 0.3174 0.5871 0.4248 0.1451 -0.2034 -0.1339 0.1828 0.4422 0.3439 -0.01847 0.3231 0.7668 0.4954 0.4062 0.0502 0.8847 0.6623 0.6145 0.09044 -0.2321 0.01672 0.256 -0.4322 -0.446 0.01741 1.291 1.421 1.124 1.595 0.5259 0.8933 0.3679 1.647 -0.4676 -0.2129 -0.06767 0.3623 0.02427 -0.09067 -0.7478 -1.487 0.5967 0.6053 -0.3233 0.008797 -0.3992 0.7536 0.6663 1.129 -1.109 0.1091 0.1779 0.1377 -0.2245 -0.538 -0.1195 -0.6864 -0.3336 0.4073 0.3636 -0.4042 0.4469 0.3899 0.2635 -0.03214 -0.133 -0.07082 0.1373 0.08995 -0.09791 -0.01055 0.1312 0.08475 -0.4179 0.2839 0.06519 0.09479 -0.06145 -0.07015 -0.207 -0.04894 -0.3294 -0.07289 -0.1849 -0.02058 0.1133 0.1963 -0.06698 0.03636 0.599 0.6838 0.6723 -0.2258 0.451 0.4296 0.7431 -0.5723 0.01022 -0.1712 0.509 -0.2183 -0.2836 0.08798 -0.267 -0.1488 -0.3078 0.1693 -0.1669 0.06507 0.1439 0.0005266 -0.6602 -0.4267 -0.3045 -0.1834 -0.8698 -0.4829 -0.186 -0.188 -0.8428 -0.1531 -0.01889 0.6301 -0.00289 0.3133 0.4188 0.4665 -0.249 -0.1978 0.006066 -0.1486 0.3217 -0.0584 0.1521 -0.02374 -0.2439 0.006214 -0.1923 -0.5604 -0.3157 0.3013 -0.04467 -0.1219 -0.7863 -0.004696 -0.5457 0.2547 -0.2667 -0.6261 -0.7905 0.09529 0.7195 0.8825 -0.04548 0.02894 -1.031 0.02835 0.1613 -0.1555 -0.00735 -0.09813 0.06811 0.03143 0.2797 -0.07062 0.03359 0.02447 0.04142 -0.2165 0.04594 -0.1199 -0.168 -0.1908 -0.003845 0.2658 0.05989 -0.01657 0.01445 -0.534 0.3602 0.7305 -0.3188 -0.938 0.3054 0.3212 -0.009085 0.241 0.1005 0.01824 0.0302 0.4477 0.1819 0.06275 0.1226 0.4959 0.06687 -0.02358 0.01859 0.237 0.1543 -0.06754 -0.1397 -0.05476 -0.06162 -0.05055 0.4274 0.2663 -0.1468 0.09871 -0.0213 0.2986 0.188 -0.03581 0.2379 0.05778 0.08368 0.1118 0.3934 0.002309 0.02642 0.05591 0.634 -0.05925 -0.2446 -0.0239 0.2947 0.12 -0.05765 0.05964 0.007161 -0.1331 -0.1243 0.09032 0.2425 -0.1399 -0.1021 -0.01995 0.2074 -0.1272 -0.005962 -0.002313 -0.2252 -0.1751 -0.2471 -0.0837 -0.3258 -0.2406 -0.1671 -0.3363 -0.5087 -0.1898 0.08595 -0.1683 -0.4679 -0.4394 -0.3554 -0.1416 -0.3278 -0.3187 0.07307 -0.2594 -0.07812 0.01334 -0.1213 -0.1683 -0.3619 -0.5727 0.01215 0.005712 -0.001831 0.3826 -0.1314 -0.1991 -0.05051 0.4179 -0.07943 -0.3427 -0.03924 -0.08362 0.07993 0.07658 0.02762 0.3584 -0.1086 0.3906 -0.2086 0.2296 0.1898 -0.05662 -0.2155 -0.5821 0.09272 0.2495 -0.05683 0.09985 0.1055 -0.03626 -0.1171 0.1461 -0.01007 -0.2249 -0.02794 -0.2169 -0.2768 -0.326 -0.0788 -0.1661 -0.2562 -0.4639 -0.3831 -0.4222 -0.1748 -0.2044 -0.1616 -0.09761 0.367 -0.4992 -0.6195 0.08432 0.1157 0.2725 -0.1357 -0.2086 -0.1402 -0.2091 -0.6097 0.104 0.1272 -0.1696 0.2967 -0.01888 -0.6773 -0.04537 -0.4375 -0.0875 -0.401 0.6813 -0.03558 0.8042 -0.006943 0.6198 -0.1086 0.3779 -0.02423 -0.2181 -0.5415 0.08826 -0.6449 -0.4896 0.03491 0.3948 0.2985 -0.3333 -0.3304 -0.2283 -0.06942 -0.2107 -0.03826 0.00839 -0.07204 -0.06438 -0.1048 -0.04208 0.1607 -0.1735 -0.006896 -0.2891 0.1871 -0.4991 -0.09324 -0.3425 0.01388 -0.3707 -0.2015 -0.6464 -0.09873 -0.1279 -0.06278 -0.4892 -0.1504 -0.01358 0.198 -0.3526 0.934 -0.06952 -0.5879 -0.2697 0.1015 0.02356 -0.1916 -0.2689 -0.2922 0.008423 -0.2701 -0.2271 0.005755 -0.1122 0.5712 0.05417 -0.1589 -0.3874 0.1584 -0.1679 0.08898 -0.9617 -0.5778 -0.7447 -0.205 -0.217 -0.2789 -0.07321 0.128 -0.3715 -0.3212 0.103 0.3037 0.19 -0.3136 -0.445 0.1195 0.3549 -0.6218 0.1021 -0.1996 -0.3746 0.3817 -0.06858 -0.1658 0.2308 -0.04391 -0.02675 0.3113 -0.1456 -0.2407 -0.2197 0.3949 -0.08706 -0.6049 -0.1902 0.5389 0.09742 -0.1875 -0.341 0.2474 0.03855 -0.04365 -0.3391 -0.2773 0.2794 0.001661 -0.08164 -0.2413 0.2191 0.03427 -0.1438 -0.3725 -0.2147 -0.06573 -0.1792 0.0757 -0.3863 -0.1129 0.05247 -0.3315 0.001303 0.006276 0.1431 -0.8956 0.6447 0.02219 -0.09949 -0.6707 0.9759 0.04012 -0.02698 0.02434 -0.1418 -0.06893 0.4338 0.2081 -0.01134 0.0941 0.1017 -0.2323 0.1641 -0.5147 -0.2796 0.3514 0.3342 0.0151 0.2059 0.05178 0.1622 -0.1182 0.04473 -0.07974 0.06436 0.2307 0.05209 -0.1136 0.2346
      tones: -0.03178 0.1266 0.1931 0.02811 0.01203 -0.1158
      typical_player: '-0.01738'
  dugout:
    bias: 2.9428
    weights:
      body_sizes: 0.1337 0.1335 0.09071 0.01265 -0.1027 0.06998 0.1115 0.06802 0.02908 -0.0007924 -0.06458 0.09611 -0.08379 -0.003173 -0.1313 -0.01857 0.03446 0.152 0.2221 -0.0503 -0.09547 -0.06784
      coarseness: '0.07033'
      colour_variety: '0.009378'
      commonest_colour: '-0.01704'
      corner_bend: '-0.01024'
      cut_off_figure: '-0.005974'
      dark_share: '0.1499'
      edge_tilt: '-0.008025'
      even_texture: '0.06489'
      face_count: '0.0008893'
      figure_sizes: -0.02888 -0.00958 -0.0195 0.007936 0.001197 0.001654 0.0117 -0.002113 0.018 -0.007405 0.008644 0.0147 0.01651 0.005988 -0.01519 0.0298 0.03658 0.005936 0.006429 0.008115 0.009055 0.008974 0.008793 0.002623
      fine_detail: '0.0186'
      flat_share: '-0.04821'
      full_height_figure: '-0.1027'
      grass_at_bottom: '-0.05092'
      grass_at_top: '0.03322'
      grass_in_centre: '-0.002954'
      grass_roughness: '0.03229'
      grass_share: '-0.0203'
      grass_tone: 0.1195 -0.1289 -0.03195
      grass_underfoot: '-0.04658'
      half_height_figure: '0.09071'
      largest_face: '0.01432'
      open_grass: '-0.06598'
      patches: 0.02246 0.0113 0.00811 0.01651 0.02074 0.01578 0.01354 0.01292
      pitch_share: '-0.02058'
      player_count: '-0.0001716'
      player_thickness: '0.01713'
      portrait: 0.05381 0.05153 0.02634 -0.08593 0.04947 -0.03705 0.1015 0.01836 -0.05965 0.03578 -0.002099 0.1217 0.02346 -0.06587 -0.01857 0.0757 0.04685 -0.001134 0.04062 -0.001098 0.03436 -0.0185 -0.002486 0.03678 0.002966 -0.02075 -0.01053 0.004975 0.03308 -0.01531 0.02366 -0.08518 0.007433 -0.02807 0.0356 -0.02855 0.1207 0.0001841 -0.0691 0.03551 -0.06149 -0.5065 -0.001425 -0.102 0.05898 -0.01356 0.2118 -0.005236 -0.03238 -0.006944 0.05696 0.1523 -0.01446 0.0527 0.007852 0.04841 -0.3403 -0.02793 0.002111 0.03823 -0.1252 0.05135 -0.02062 0.05464 -0.0155 0.008154 -0.1667 -0.03552 0.07934 0.04252 0.03337 -0.2873 -0.03699 0.02057 0.08828 -0.04949 -0.1909 -0.01039 0.0521 0.02719 -0.0535 -0.59 -0.02217 -0.0181 0.07093 -0.0183 -0.2971 -0.0341 -0.01314 0.1063 -0.8832 -0.309
      saturation: '-0.0715'
      shallow_focus: '-0.4517'
      skin_share: '0.04696'
      tallest_player: '-0.006579'
      texture_layout: -0.0006802 0.0219 0.01028 0.01807 -0.02036 0.0191 0.01229 0.03915 -0.0325 0.03455 0.02932 0.05079 -0.01754 0.06769 0.0672 0.077 0.00545 -0.001462 0.07278 0.1615 -0.04339 0.009674 0.02453 -0.04435 0.009055 0.04547 0.008375 0.00534 0.05073 0.01143 0.02374 0.01065 0.05443 0.06028 0.02012 0.06104 0.03844 0.02211 0.0183 0.0671 0.06559 0.0493 0.03017 0.09098 0.08841 0.0846 0.0407 0.1223 0.09121 0.09805 -0.01685 -0.02881 -0.05154 0.05333 0.03601 -0.02851 0.006037 0.04267 -0.0706 -0.03004 -0.003761 -0.003714 0.0009804 -0.03069 -0.005002 0.01015 0.05364 -0.009133 0.03262 -0.00876 0.00105 -0.003523 0.02923 -0.03591 -0.0002247 0.001983 0.03417 -0.03424 0.01387 0.005807 0.0394 -0.006187 0.02002 0.02455 -0.1514 -0.1378 -0.1354 -0.06741 0.08 -0.02204 -0.04208 0.1563 -0.1309 -0.01982 -0.01378 -0.01221 0.03112 -0.1096 0.03807 0.0215 -0.07428 0.001829 0.04541 -0.005165 -0.005077 -0.01435 0.05921 -0.01388 0.006828 0.001702 0.0707 -0.003777 0.01631 0.01601 0.07794 0.01014 0.02283 0.03825 0.02474 -0.01296 -0.1058 -0.09516 0.09862 -0.01426 -0.03513 0.1235 -0.08293 -0.01055 -0.008436 -0.009191 0.02988 -0.08996 0.03604 0.02857 -0.03969 0.01279 -0.04302 -0.04966 -0.06484 -0.06894 -0.04359 -0.06515 -0.04694 -0.06602 -0.01522 -0.04695 -0.01667 -0.03826 0.03367 0.006463 0.04036 0.01652 -0.2631 -0.2172 -0.1106 0.068 0.05985 -0.03815 -0.03211 0.1121 -0.1254 0.01749 -0.005925 -0.003702 0.009323 -0.1426 0.003436 0.005438 -0.07871 0.007051
      texture_mix: 0.01196 -0.386 0.01916 -0.2818 -0.01537 0.2655 -0.4942 0.2122 0.09319 -0.1641 0.2204 -0.3466 0.02367 -0.8378 0.196 -0.6691 0.05763 0.1133 -0.1853 -0.3009 0.2553 -0.06013 0.03878 0.2858 0.2774 0.1491 0.06889 0.3999 -0.3695 0.05762 0.7761 0.1656 -0.5349 0.2637 0.3315 -0.1374 0.2558 -0.3345 -0.4571 -0.555 0.2582 -0.365 -0.04582 -0.6311 0.1178 -0.5336 0.199 -0.6085 0.2165 -0.4434 0.1972 0.01089 0.01818 -0.1409 0.2302 -0.2638 0.05291 0.2469 0.6465 -0.3172 0.04172 0.2475 -0.08036 0.04783 -0.006476 0.2055 -0.3696 0.5261 1.777 0.6825 -0.7647 0.5996 1.052 -0.03329 -0.417 -0.351 0.1835 -0.09793 0.7367 0.2406 -0.2003 0.7316 0.2162 -0.6636 -0.7032 -0.4438 0.05928 -0.7287 -0.3252 -0.816 0.06172 -0.01302 0.4211 0.8048 0.3449 -0.2898 0.08876 0.08112 0.962 -0.08622 0.1311 0.2023 0.09606 -0.256 -0.01614 -0.5919 0.5856 0.1076 1.268 -1.509 0.1486 0.3307 0.2133 -0.5502 -0.158 0.3412 -0.2321 -0.07784 -0.02486 -0.01824 0.1516 0.8511 0.718 0.2501 -0.3086 0.5779 0.7584 -0.6502 -0.5465 0.2477 0.9191 -0.4919 -0.3194 0.005716 0.1103 -0.1401 -0.03557 -0.2201 0.01029 -0.238 -0.3173 -0.463 -0.201 -0.2899 -0.09973 -0.6214 0.6044 0.3665 0.5315 0.6463 0.8346 2.007 -0.01597 0.3464 -0.6113 0.2083 -0.135 0.02609 -0.5013 0.05614 -0.07741 -0.225 -0.6322 0.02539 0.1275 0.199 0.1572 0.3901 1.192 0.07399 0.02363 -0.6674 0.2487 -0.2118 -0.08276 -0.9878 0.1756 -0.4718 -0.5575 -0.8437 0.7111 0.1017 -0.5285 -0.5724 0.4167 0.3868 0.05783 0.3323 0.1385 0.06663 0.5905 -1.178 -1.477 -1.06 0.6523 -1.046 -1.203 -0.2175 1.282 -1.117 0.4288 -1.023 -0.09651 -1.104 -0.4453 -0.4894 0.01426 0.4504 0.1113 -0.07598 1.129 0.4736 -0.5059 0.2194 0.9791 0.41 -0.3017 -0.6782 0.169 0.1074 -0.3223 -1.644 -0.3594 -0.214 0.3047 -0.3575 0.0549 -0.5467 -0.1988 0.07384 -0.1186 0.1145 0.08255 0.06441 -0.1239 0.008289 0.118 0.3168 0.3447 -0.2296 0.1089 0.2493 0.6727 -0.8451 -0.1277 0.2227 0.241 0.09487 0.1122 0.07241 0.2574 -0.01305 0.03729 -0.2685 -0.1358 -0.362 -0.2943 -0.3962 -0.04852 -0.5287 -0.4025 -0.2747 -0.2816 -0.4455 0.07136 -0.1028 -0.1202 -0.3729 -0.1409 0.1977 0.4733 -0.0209 0.3191 0.04389 0.402 0.01525 0.4375 -0.3652 -0.3794 0.1265 0.4393 -0.8103 -0.6895 0.0005476 0.7057 -0.712 -0.691 -0.31 0.03814 -0.1605 -0.6267 -0.2174 0.3747 0.2822 -0.1602 -0.1389 1.028 0.2368 -0.3069 0.01613 -0.1381 0.3633 0.05022 0.235 -0.5253 0.4356 -0.08202 -0.1351 -0.8871 0.3037 -0.3002 -0.2836 -0.4407 0.485 0.09551 0.08934 0.4294 0.2292 -0.1154 -0.5341 0.2147 0.2069 0.03758 0.6191 0.0006022 -0.05668 -0.006016 0.005557 -0.2536 0.2114 0.1774 0.08545 -0.2186 0.4117 0.09087 0.02787 -0.09207 -0.08463 -0.2696 -0.2848 -0.06883 -0.05383 0.202 -0.03466 0.6187 -1.247 -0.1669 0.2884 0.2363 0.05242 -0.0005732 -0.01815 0.2027 0.437 0.1649 -0.05485 0.2735 0.5935 0.1279 -0.1737 0.5646 0.6259 -0.009251 0.1163 0.1183 0.2362 0.2374 0.017 0.09135 0.06829 -0.04031 0.09337 -0.07 -0.2075 -0.1871 0.08677 0.1347 0.03999 -0.05252 -0.1678 0.1507 0.11 -0.0791 -0.2556 0.2484 0.1006 -0.08767 -0.3446 0.3812 0.2295 0.1298 0.05279 0.2667 0.3972 0.01329 -0.01214 0.002637 -0.03112 0.26 -0.08409 -0.09109 -0.002851 0.1791 0.3355 -0.02202 -0.000173 -0.2033 -0.6486 0.4553 0.03398 -0.3849 -0.6393 0.04864 -0.03037 -0.5701 -0.7579 -0.01326 -0.1349 -0.06725 -0.3217 0.2452 0.3293 -0.2215 -0.307 -0.2334 -0.7407 0.2203 -0.09754 -0.01976 -0.02121 -0.06904 0.3055 0.01991 0.04862 0.006625 -0.3448 -0.09006 -0.02649 0.008044 -0.2159 -0.3094 -0.1746 -0.01413 0.4558 -0.05742 -0.2376 -0.3754 -0.5178 0.1311 0.07229 -0.627 0.04527 0.2341 -0.3973 -1.648 0.06841 -0.01867 0.7031 -1.172 0.1807 -0.3118 0.07386 0.2189 -0.306 0.01227 -0.3785 -0.1849 -0.317 -0.5342 -0.2591 -0.2465 -0.1562 -0.4157 0.2999 -0.3927 0.08882 -0.1752 1.195 0.2161 0.4703 0.2735 0.1983 0.04557 -0.044 0.02768 -0.1298 0.02112 0.1952 0.2317 0.03588 -0.3188 -0.024 -0.07978 0.09701 -0.01896 0.06349 0.2579 0.09957 0.169 0.3813 0.5066 -0.6117 -0.176 -0.08952 -0.2904 -0.4545 0.1564 -0.2002 0.2756 -0.04915 0.5327 0.2545 -0.2713 0.0489 -0.05228 -0.1956 -0.281 -0.09145 0.04765 0.317 -0.03895 -0.3892 -0.1292 -0.2287 0.1396 -0.3138 0.1792 0.04287 0.5421 0.09544 0.08562 0.09497 0.6137 0.8502 0.1211 0.8737 -0.08407 0.1943 -0.0137 0.9842 -0.3236 0.1163 -0.09882 0.06997 1.071 0.5017 0.1817 0.135 -0.8135 0.0437 0.1843 -0.153 0.5887 0.2859 0.2675 0.1191 -0.4895 0.2181 -0.3134 0.1414 0.03166 0.245 0.4039 -0.4025 -0.3031 0.2365 0.4694 -0.3125 -0.8537 0.1592 0.897 0.1937 -1.135 -0.1144 0.5399 -0.1962 -0.1848 0.3959 0.2183 -0.1664 0.7825 -0.9625 0.201 1.073 -0.09622 -0.335 -0.2932 -0.04337 0.07433 0.1491 0.2033 0.1187 -0.03748 0.06508 0.04153 0.1162 -0.6787 -0.2187 -0.2176 0.7463 -1.11 -0.0857 -0.6775 0.9126 -0.8479 0.04342 -0.3528 0.1925 -0.3786 -0.1668 -0.1669 0.08834 -0.1197 -0.2684 -0.3163 -0.2413 -0.1563 0.0564 0.716 -0.1728 -0.1904 -0.1554 -0.1214 0.05753 -0.1375 0.07573 9.352e-05 -0.08869 -0.2484 -0.0013 0.5899 0.01017 0.5313 -0.4239 0.9308 0.7425 0.8074 0.2364 0.01333 0.8855 0.4731 1.096 -0.524 0.3842 0.02795 0.3149 1.569 1.007 -0.01282 -0.6606 0.1683 0.6735 -0.2224 -0.2307 0.78 -0.04928 -0.01671 -0.1672 0.1703 0.1386 -0.2437 -0.01037 0.4585 -0.2079 -0.04783 0.09542
      tones: -0.05575 0.06587 0.0738 0.04002 0.05935 -0.041
      typical_player: '-0.01017'
  drawn:
    bias: -10.5442
    weights:
      body_sizes: 0.004137 -0.09876 0.04688 -0.07015 -0.1199 0.118 0.05035 0.01375 -0.006945 0.06565 0.1794 0.0452 -0.267 0.007505 0.02769 -0.1907 -0.1361 -0.03262 0.01081 0.1448 0.1323 -0.04246
      coarseness: '-0.1051'
      colour_variety: '-0.02224'
      commonest_colour: '-0.1145'
      corner_bend: '0.02073'
      cut_off_figure: '-0.03993'
      dark_share: '0.02512'
      edge_tilt: '0.1424'
      even_texture: '0.03134'
      face_count: '-0.03488'
      figure_sizes: -0.028 -0.01866 -0.02771 -0.009985 -0.0146 -0.003474 -0.02245 -0.009312 -0.004692 -0.03612 -0.02883 -0.02927 0.01089 -0.02787 0.01114 0.05305 -0.08907 -0.007099 -0.003036 0.001971 0.004849 0.01299 0.0141 -2.482e-05
      fine_detail: '-0.0422'
      flat_share: '0.88'
      full_height_figure: '-0.1199'
      grass_at_bottom: '-0.03268'
      grass_at_top: '0.02511'
      grass_in_centre: '0.0009825'
      grass_roughness: '-0.02097'
      grass_share: '-0.01098'
      grass_tone: 0.08968 -0.01947 0.02548
      grass_underfoot: '-0.02273'
      half_height_figure: '0.04688'
      largest_face: '-0.01502'
      open_grass: '-0.04376'
      patches: 0.06477 0.06381 0.05872 0.03492 0.0449 0.04029 0.0211 -0.002634
      pitch_share: '-0.00853'
      player_count: '-0.00339'
      player_thickness: '-0.006257'
      portrait: -0.01264 -0.4952 0.008488 -0.03063 -0.06127 -0.02595 -0.3939 0.008022 0.05321 -0.02859 -0.02849 -0.2668 0.00279 0.04047 0.0169 -0.02142 0.104 0.01265 0.06399 -0.03692 -0.03194 0.221 0.02322 0.05379 0.007709 -0.03524 0.4795 0.03142 0.1409 0.048 -0.01141 0.1009 -0.01497 0.02403 -0.04258 -0.01745 0.3403 -0.003714 0.08644 -0.05614 -0.03343 0.598 0.005221 0.1154 -0.03492 -0.04846 0.1645 0.00377 -0.04068 0.013 -0.03498 0.4234 0.007542 0.002716 -0.00274 -0.05566 0.6602 0.0167 -0.04506 0.04407 -0.0259 -0.1709 -0.001387 0.01109 0.01298 -0.005861 0.03806 0.003879 0.005668 0.01399 -0.03119 0.1937 0.01363 0.008984 -0.001117 -0.01978 -0.3769 -0.02127 -0.08044 0.03138 -0.01826 -0.3081 -0.01259 -0.08048 0.02198 -0.01872 -0.3562 -0.006879 -0.07718 -0.009473 0.09938 0.1299
      saturation: '0.2163'
      shallow_focus: '0.3624'
      skin_share: '-0.08692'
      tallest_player: '-0.01797'
      texture_layout: -0.06263 -0.1048 -0.1014 -0.05783 -0.07739 -0.1137 -0.1097 -0.08087 -0.1006 -0.1082 -0.1286 -0.1308 -0.1229 -0.07257 -0.1343 -0.181 -0.09637 -0.1045 0.0206 -0.1459 0.2339 0.02271 -0.009964 0.002864 -0.01028 0.1573 0.006284 -0.0008557 -0.06049 0.2366 0.06041 0.04484 -0.05308 -0.0529 -0.01243 -0.02195 0.02761 0.04244 -0.02489 -0.05465 0.01816 0.04412 -0.05199 -0.07788 -0.004388 -0.01947 -0.08558 -0.07872 -0.07052 -0.04757 0.0668 0.006526 0.02553 -0.09881 0.0843 0.03072 -0.02161 -0.01472 0.02781 0.04452 -0.002069 0.003488 0.04207 0.06808 0.02624 -0.02808 0.02895 -0.04533 -0.09265 -0.02112 -0.02161 -0.03224 -0.08517 -0.03224 -0.02554 -0.038 -0.07636 -0.04881 -0.06402 -0.08082 -0.07226 -0.03072 -0.1112 -0.0993 -0.153 -0.1265 -0.02834 -0.1122 0.1273 0.06412 -0.01947 0.01544 -0.09951 0.04807 -0.006811 -0.00602 -0.009186 0.05545 -0.004852 -0.03381 0.03015 -0.06941 -0.0957 -0.09228 -0.08005 -0.09063 -0.08904 -0.0923 -0.0583 -0.08932 -0.07696 -0.08954 -0.06512 -0.1077 -0.08283 -0.05268 -0.07168 -0.1129 -0.2573 -0.202 -0.08788 -0.09231 0.1683 0.07859 -0.02616 0.06136 -0.1348 0.07559 -0.01147 -0.01194 -0.04776 0.08018 -0.04465 -0.02711 -0.04626 -0.08163 -0.02177 0.00559 0.04246 0.03999 -0.01598 0.003725 0.04419 0.06185 -0.03629 -0.006658 0.01332 0.007236 -0.0624 0.02258 -0.03423 -0.0325 0.04372 -0.0189 0.04964 -0.03067 0.08935 0.04587 -0.02075 -0.05805 0.01093 0.02761 -0.00169 0.0008888 0.002816 0.09004 0.02691 -0.01126 0.1137 -0.05461
      texture_mix: 0.1091 -0.425 0.1916 0.09627 -0.418 0.2949 0.1414 -0.06919 0.7893 -0.1217 0.2157 -0.432 0.06202 0.821 0.2546 -0.03563 0.2093 -1.268 0.6636 -0.387 0.2908 0.4913 -0.768 0.1214 1.39 0.2579 -0.1579 0.1018 0.003117 -0.7611 0.1829 0.1606 0.06344 0.3808 0.778 -0.2809 -0.03465 -1.667 -0.6945 -0.4655 0.3479 -0.4571 0.495 -0.6717 0.3112 0.1265 0.3517 -0.6327 0.9462 -0.6447 0.3222 -0.6489 0.5362 -0.1216 0.3466 0.04939 -0.8049 0.2556 0.3586 0.3435 -0.4247 0.2933 0.4288 0.1395 -0.02998 0.124 0.02484 -1.43 0.0801 0.2832 0.4633 0.1734 0.4759 0.09777 0.5301 0.9682 0.4679 -0.08097 -0.6115 -0.6278 -0.3927 -0.4027 -0.001588 0.2804 0.1209 -0.9483 0.534 0.5316 0.2307 -0.4217 0.2156 -0.1577 -0.585 -0.2667 -0.3217 0.1415 -0.08974 -0.561 -0.8307 0.4478 0.2513 -0.2298 -0.2846 0.1864 0.0881 0.01663 0.3719 1.565 -0.3879 0.4062 0.1621 1.556 -0.5449 -0.1297 -0.2983 0.4328 0.02377 -0.2293 0.05809 0.1549 0.08719 -0.6406 0.4453 -0.2796 -0.215 0.2363 0.2033 -0.5326 0.0995 -0.2604 0.4835 -0.3736 -0.0591 0.3777 -0.02715 0.02326 0.378 0.1181 0.05014 0.6148 0.1509 0.613 0.09672 0.7922 -1.201 -0.3807 -1.543 0.1847 0.04025 -0.736 -0.1839 0.2723 -0.01082 -0.7495 -1.166 -0.9827 -0.5465 -0.06019 0.3538 0.005558 -0.1898 0.2744 0.5362 0.09606 0.2239 -0.1896 -0.1766 0.1279 -0.4293 -0.1975 -0.06982 0.1921 0.2024 -0.493 -0.1655 0.3258 0.04054 -0.4076 0.03108 0.4376 -0.5001 0.1427 0.1179 0.7899 -0.4886 0.8672 0.07443 -0.1 -0.02438 -0.05853 -0.5781 -1.097 -0.7006 -0.04731 -0.5388 -1.518 -1.274 -0.09799 -0.2625 -1.041 -1.511 -0.2647 -0.8169 -0.2227 -0.2165 -0.4955 0.2111 0.15 0.2711 0.08609 0.7375 0.3812 -0.1937 0.01364 0.5807 0.7423 -0.5871 0.4785 -0.8342 0.2548 0.05464 0.0986 0.3631 -0.3143 -0.009002 0.3415 0.6246 0.4572 -0.2379 -0.2838 0.126 0.2599 0.01536 -0.1967 0.09044 0.0822 -0.1143 -0.0216 0.3015 0.229 0.4685 0.5136 0.4421 -0.1678 -0.06149 0.01046 -0.07105 0.2032 0.2223 -0.4131 0.2373 -0.1769 -0.04468 -0.1291 -0.2657 0.03951 0.2296 -0.2037 -0.3122 -0.1558 0.4216 -0.1933 -0.5902 0.101 -0.1197 0.3273 0.4768 0.4076 0.5738 0.02059 -0.05722 0.05666 -0.2244 0.2329 0.0128 -0.01421 -0.03629 0.1471 0.1746 0.1871 -0.3478 0.005622 -0.1294 -0.5483 -0.654 0.09039 -0.4624 -0.5165 -0.2708 0.1391 -0.216 -0.6476 -0.08148 -0.04382 0.1724 -0.2249 0.9435 0.04487 0.1956 -0.02684 0.5443 0.1922 0.4372 0.02785 0.3712 0.027 0.1965 -0.4542 0.6945 0.5272 0.4177 0.3243 0.08167 0.05869 0.1504 -0.06272 -0.1217 -0.2855 -0.06586 -0.08402 -0.3527 -0.2097 0.08092 -0.3563 -0.02403 -0.222 -0.3936 -0.2885 -0.8592 0.225 -0.1726 0.09622 -0.7006 0.6274 -0.1473 0.09888 0.4533 0.3332 -0.4239 -0.2645 0.5331 -0.4396 -0.1738 -0.1674 -0.2832 0.6248 0.2177 0.695 0.4809 -1.211 -0.01094 0.06329 -0.01186 -0.06371 -0.04201 0.1881 0.2008 0.09709 0.0976 0.2493 0.5764 0.332 0.2352 0.3663 0.708 0.4269 0.1081 -0.0515 0.03109 0.13 0.001101 0.1213 -0.01516 0.04513 -0.002746 0.145 -0.5131 -0.001272 0.2669 0.3666 0.3459 0.2237 0.2455 0.2574 0.3771 0.3026 0.239 0.2223 0.3708 0.189 0.2647 0.4508 0.381 0.4471 0.3327 0.2766 0.04491 -0.005136 0.09347 0.0777 0.009876 0.03348 0.03642 -1.113 0.02884 0.00517 -0.1376 -0.4012 0.1566 0.06366 -0.08484 -0.103 0.1135 0.2343 0.007309 -0.1661 0.2988 0.4678 -0.1383 -0.3193 0.2226 -0.3452 0.2939 0.4683 0.2032 0.872 -0.199 0.4308 0.1269 -0.2061 -0.09819 -0.1087 -0.02475 -0.02048 -0.0079 0.2201 -0.02238 -0.05429 0.05123 0.6342 0.442 0.1058 0.1304 0.6137 1.032 -0.187 0.7186 0.39 0.3327 -0.4217 -0.229 0.001195 0.09765 -0.4142 2.467 0.4587 0.05822 -0.3782 -0.1443 -0.1592 0.5732 -0.1164 -0.008577 -0.1037 0.005313 -0.453 -0.9068 -0.5784 -0.4303 -0.2683 -0.5849 -0.5182 -0.01991 0.15 -0.4578 -0.03153 -0.4022 0.7553 -0.5603 0.2562 -0.1922 0.1276 0.1835 -0.1733 0.3908 0.09247 0.133 -0.2658 0.1383 -0.2392 -0.9605 0.04356 0.099 0.007437 0.8741 0.06006 0.2269 0.02977 -0.9118 0.5312 0.04816 -0.2392 -0.1491 -0.008642 -0.3502 0.2205 -0.3417 -0.1683 -0.1591 0.2668 -0.6046 -0.4336 -0.4482 -0.6445 -0.08812 -0.2568 -0.2266 -0.1518 -0.06551 0.1792 -0.3123 0.2644 -0.009153 -0.0597 -0.1199 0.1437 0.01402 0.02073 0.3924 -1.172 0.2961 -0.1726 1.318 -0.4591 0.4782 0.1369 0.6688 -0.4813 0.05627 -0.3498 0.2523 -0.04464 0.165 0.2269 0.01704 -0.03591 0.1595 0.8637 -0.2696 0.2562 -0.3247 0.07507 -0.0327 0.4981 -0.2236 0.146 0.5783 -0.2227 -0.1391 -0.1841 -0.01466 -0.7766 -1.488 -0.9198 -0.7604 -0.5376 -0.8232 -0.2524 -0.763 -0.7684 -0.1277 -0.8611 -0.4736 0.09653 0.01456 0.3931 -0.06209 -0.4611 -0.1248 -0.1895 -0.5511 1.069 -0.283 -0.1197 0.2774 -0.2649 0.5106 -0.2766 0.2165 0.1425 0.4898 -0.1445 -0.03565 -0.4185 0.02621 -0.7729 0.9847 0.9228 0.2927 -0.8652 1.142 0.983 0.7416 -0.1729 -0.001881 0.2693 0.5323 0.4124 0.2617 0.02341 0.409 -0.2178 -0.2579 0.002053 -0.3273 0.05798 0.02538 -0.05013 0.0617 -0.1538 -0.5464 -0.07642 -0.07837 -0.2126 0.07283 -0.1862 -0.04484 0.2675 -0.1247 0.062 -0.2252 0.5149 -0.1485 0.2361 -0.5664 -0.1398 -0.4027 -0.2438 -0.0111 -0.2592 0.03629 0.01925 0.3224 -0.8615 -0.453 0.1567 -0.2522 0.07756 -0.3434 0.04046 0.1345 0.1241 0.01073 0.5004 -0.2149 0.488 -0.1786 -0.1953 0.1352 -0.0007804 0.4448 0.124 -0.5452 0.09219 -0.2904 -0.41
      tones: 0.003692 -0.2092 0.2977 -0.004419 0.05715 0.02551
      typical_player: '-0.02215'
  outside_stadium:
    bias: -17.5455
    weights:
      body_sizes: -0.08554 -0.1812 -0.24 -0.2994 -0.2672 0.3005 -0.08391 0.02611 0.1259 0.2936 0.6092 0.2931 0.2655 0.3085 0.11 -0.009303 -0.05239 -0.04478 -0.3233 0.1478 0.1295 0.3295
      coarseness: '0.109'
      colour_variety: '0.04744'
      commonest_colour: '0.007598'
      corner_bend: '0.08898'
      cut_off_figure: '-0.01939'
      dark_share: '-0.1663'
      edge_tilt: '0.2171'
      even_texture: '-0.1879'
      face_count: '-0.09287'
      figure_sizes: 0.01497 0.02108 0.05017 -0.001043 0.05154 0.04507 -0.00381 0.03694 -0.004138 -0.02156 0.09224 0.09003 0.05268 -0.02691 0.153 0.2508 0.2988 0.01013 0.01713 0.0197 0.01652 -0.01274 -0.03851 -0.05681
      fine_detail: '-0.1189'
      flat_share: '0.323'
      full_height_figure: '-0.2672'
      grass_at_bottom: '-0.08713'
      grass_at_top: '0.1644'
      grass_in_centre: '-0.05001'
      grass_roughness: '-0.004626'
      grass_share: '-0.02535'
      grass_tone: 0.6131 -0.07084 -0.1445
      grass_underfoot: '-0.06101'
      half_height_figure: '-0.24'
      largest_face: '-0.008853'
      open_grass: '-0.1033'
      patches: 0.1793 0.1488 0.0945 -0.01035 0.1044 0.1092 0.07982 0.1152
      pitch_share: '-0.09931'
      player_count: '0.01593'
      player_thickness: '-0.01622'
      portrait: -0.117 0.2586 0.1466 0.1538 0.01803 -0.0188 0.1453 0.07455 0.6659 -0.01153 -0.2467 -0.5971 0.006369 0.3759 0.08345 -0.02201 0.3335 0.06492 -0.0283 -0.0002662 0.1491 0.5521 0.004466 -0.03391 0.04117 -0.2034 0.2921 -0.04236 0.07662 0.04315 -0.004881 0.5167 -0.04569 0.118 -0.003406 -0.02581 -0.7082 -0.006726 0.08682 -0.01762 -0.1 0.1477 -0.04052 0.05355 -0.1087 0.117 0.7614 -0.04473 -0.01444 -0.02115 0.1567 0.4431 -0.01293 -0.1145 0.08125 0.1766 -0.4434 0.01593 -0.1274 0.005593 0.08637 0.7819 -0.0214 -0.07311 0.05602 0.01868 0.4319 -0.006116 -0.1764 0.09102 -0.0004062 0.5863 -0.01752 -0.1547 -0.008791 0.06575 0.003808 -0.0275 0.2198 0.07069 -0.04113 -0.5932 -0.003116 -0.05473 0.1218 0.09866 0.1552 -0.05562 0.00983 0.01856 0.2034 0.7495
      saturation: '0.3378'
      shallow_focus: '0.04263'
      skin_share: '-0.07702'
      tallest_player: '0.00455'
      texture_layout: 0.0149 -0.1182 -0.08427 -0.09115 0.01111 -0.1508 -0.1008 -0.08227 0.03951 -0.2087 -0.1302 -0.1554 0.09831 -0.2257 -0.1494 -0.2975 0.03872 0.04794 0.1772 0.1089 0.1822 0.09074 -0.07542 -0.07834 0.2239 0.05161 0.04122 0.006431 -0.003257 -0.06058 0.089 0.1279 0.01251 -0.06577 0.001339 -0.08984 -0.0408 -0.04363 0.03248 -0.03943 0.02811 0.0708 0.0721 -0.03192 0.07241 0.1218 0.1142 -0.09672 0.0688 0.11 -0.03172 -0.02875 -0.01196 0.07931 0.4324 0.08553 0.03978 0.03451 0.1472 0.07483 -0.02176 -0.02705 0.08909 -0.2335 -0.01597 -0.02983 0.09538 -0.2192 0.03415 -0.01824 -0.02427 -0.04524 0.04871 0.03932 0.0002185 0.04164 0.08335 0.05945 0.04045 0.09002 0.1091 0.06496 0.1014 0.05 -0.08349 -0.09828 -0.06809 0.1296 0.3995 0.03599 0.01393 0.05483 -0.1149 -0.01163 -0.0207 -0.02344 0.1637 0.09831 -0.07876 -0.09769 0.01146 -0.1721 0.01859 -0.07055 -0.1138 -0.2023 0.04823 -0.016 -0.09257 -0.08366 0.07868 -0.02748 -0.02139 -0.06 0.1486 0.01695 0.05384 -0.03215 -0.3447 -0.2912 0.0486 -0.0459 0.3886 0.02414 0.06052 -0.1789 -0.08439 -0.05388 -0.02295 -0.04654 0.05509 0.02585 0.02684 -0.05172 -0.03287 -0.03704 0.02339 -0.04675 -0.04065 -0.06079 0.04701 -0.01096 -0.01664 0.04523 0.08023 -0.0196 0.01542 0.07679 0.1108 -0.07784 0.001378 0.01867 -0.175 -0.1479 0.005416 0.03269 0.3778 0.0593 -0.01548 -0.01561 0.0867 0.005466 -0.01267 -0.03338 0.02542 0.1681 -0.1964 -0.2339 0.08504 -0.2453
      texture_mix: -0.007692 -0.4401 0.1315 0.1462 -0.8611 0.1487 0.4288 -2.337 -0.6807 -0.3947 -0.1337 0.6735 0.001245 2.325 -0.7107 -1.319 0.3631 -0.8328 -1.267 -0.4877 -0.1564 -0.614 1.205 0.354 1.128 0.4299 -0.4221 -0.5638 1.052 -0.1247 0.5932 -0.3283 0.9918 0.9039 0.8814 -0.4887 -0.3751 1.782 -1.084 0.9706 -0.3813 1.032 -0.06633 1.275 -0.7007 -1.034 0.6991 -1.493 -1.886 -0.5659 0.1513 -0.4629 0.2277 -0.06379 0.225 -0.07198 1.24 -0.3716 -1.377 0.4539 0.6592 -0.2398 0.2541 0.8524 -0.24 -0.3321 0.9442 2.801 1.643 -0.8901 2.071 1.347 0.3108 0.2849 -0.75 0.8316 0.3042 -0.2102 1.126 -0.1126 -0.3973 0.4492 1.16 0.6735 0.3954 0.08606 -0.0278 0.9401 0.2605 0.01941 -0.5899 0.3717 0.836 -0.6727 0.2133 0.8294 0.5723 -0.2619 -0.2047 -0.962 0.1457 0.8035 0.1013 0.4844 0.4915 2.625 1.504 -0.2147 0.7749 0.8913 0.4042 -1.327 -0.6972 -0.4541 1.016 0.01778 -0.2792 0.3547 -0.09886 -0.06588 -1.599 1.211 -1.455 -1.034 0.2923 1.131 0.05148 0.5263 2.309 1.309 1.983 0.4968 -0.6055 0.1275 -0.2068 0.3127 1.292 1.469 1.078 -0.6591 1.733 0.7766 1.861 0.2834 -0.712 -0.2839 0.006331 -2.211 -1.47 -0.5639 -0.8393 -1.846 0.06793 0.4747 1.173 0.6588 0.4165 1.355 0.9485 0.4341 1.436 0.8494 2.253 0.3681 0.2915 -1.608 0.6945 0.07163 -0.9065 -0.2921 -0.157 -0.06195 -0.3054 -0.242 -1.054 0.2117 -1.038 -0.318 -0.5289 -0.3932 -1.225 -2.073 -1.635 0.4137 -0.11 -0.9121 -0.5145 0.2104 0.6425 -0.01005 -2.62 -3.839 -0.338 -0.2511 -2.842 -1.898 2.868 -0.9442 0.8601 1.932 0.8282 -1.338 2.173 -0.3745 0.05998 0.3579 -0.6836 -1.831 0.06582 0.05167 -3.035 -2.011 -3.983 -3.145 -2.891 -2.975 -1.653 -2.082 -2.327 -0.2361 -1.678 1.289 -1.189 0.2257 -2.377 1.604 -0.4486 0.0906 -0.196 1.692 0.07082 -0.1347 0.07397 -0.3603 -0.8487 0.5892 1.176 0.4759 -0.8556 1.124 0.4603 0.1702 -0.4125 -0.2288 -0.1339 0.2722 -0.6588 -0.401 -0.2296 0.3109 -0.2595 -0.1934 -0.04042 -0.4793 -0.8552 -0.7586 1.151 -0.6469 -1.069 0.6654 -0.6032 -0.01674 -1.01 0.557 0.6261 0.5533 -0.7334 0.0577 1.362 0.491 0.3318 -0.467 -0.2352 -0.1747 -0.01819 -0.03006 -0.5274 0.5033 -0.0339 0.4645 -0.409 0.3008 0.7357 0.5847 0.65 -0.05224 -0.4577 0.327 0.3987 -0.5318 -0.4073 0.9756 0.3635 0.4908 -0.04138 0.5634 -0.6725 -0.1113 0.7464 -0.03249 0.7725 -0.4269 -0.294 -0.05165 0.289 -0.9908 0.07697 -0.4765 -0.3215 -0.09118 0.138 -0.1809 0.06818 0.731 -0.752 1.304 0.7269 1.051 -0.1044 1.123 -2.174 0.2004 0.5753 0.4616 -0.03219 -0.7914 0.5772 0.1891 0.1245 -0.05473 0.1511 0.3506 0.1625 1.546 -0.7452 0.4307 1.129 1.133 0.2809 0.2372 0.9066 0.1266 1.022 -0.5739 0.1027 0.796 -0.006519 0.381 0.3543 0.1761 -0.04413 0.8397 0.04263 0.4716 0.6017 0.9392 -0.1791 0.4723 0.6677 1.025 -0.6779 0.5504 0.628 0.09497 -0.2031 0.04304 0.07834 0.7623 0.5538 -0.1637 -0.9876 0.4603 -0.2465 -0.4166 0.2155 0.1953 0.08714 0.04597 0.2235 0.4503 0.3267 0.7279 0.336 0.08133 -0.2594 0.3764 0.07225 -0.346 -0.9771 -0.1205 0.2843 0.2099 -0.07321 0.1475 0.7989 0.6178 -0.1014 0.4514 0.3346 -0.06551 0.19 0.05084 -0.1998 0.02454 -0.1291 0.006735 -0.1629 1.374 0.4173 0.5628 -0.8268 0.8925 0.1623 0.08401 -0.3453 0.1929 1.86 -1.029 0.1339 -0.5221 1.105 1.027 -0.5398 -0.2998 -0.657 -0.2091 -0.5816 0.3615 0.3161 -0.07304 -0.3285 -0.7548 0.04172 -0.1302 0.02823 0.6496 -0.5111 -0.9505 -0.5497 0.3538 -0.1362 -0.4337 -0.1318 -0.864 -0.6864 -0.4446 -0.2969 -0.3919 -1.533 -0.633 -1.925 0.1813 0.2942 -0.8509 3.672 -0.4135 0.1684 -0.8293 1.708 1.092 -1.472 -0.4355 -0.8865 0.3847 -0.06332 0.2947 -0.5693 0.3151 0.2657 0.2059 -1.097 0.3967 -0.04706 -0.1051 -0.8051 0.508 -1.487 -1.135 -0.1224 -0.5734 0.6124 -0.1792 0.1119 -0.6341 0.01907 -0.3476 0.1667 -0.5474 0.2896 -0.005488 1.039 0.1704 -0.06531 -0.4879 -0.4429 0.08154 -0.1171 -0.3593 -0.5294 0.9241 -1.676 -0.8394 -0.3391 -0.2368 -1.204 1.264 -0.4796 0.02165 -0.7592 0.8089 -1.145 0.6233 0.4377 -0.08067 -0.4013 -0.451 0.05256 0.0765 -0.08933 0.06099 -0.4155 -0.01593 -0.4685 -0.3525 -0.5778 0.6509 0.05202 -0.006116 0.3818 0.07172 -0.4392 -1.05 0.4525 0.02603 0.04336 -0.2998 -0.3331 0.9723 -0.88 -0.7044 0.6046 1.025 -0.07748 0.46 -1.078 -1.488 0.0007894 0.397 0.0054 0.06415 -0.07953 0.2002 -0.3231 -0.6998 0.1162 0.3539 -0.2169 -0.3504 -0.1889 0.3949 0.1818 0.9666 -0.3453 -0.3419 1.33 0.7622 -0.9863 0.4826 0.8234 0.8398 -0.1575 0.8808 0.3638 -0.3581 -0.4024 0.2753 -0.8225 0.8549 0.5276 -0.7873 -0.7663 0.1982 -0.9906 -1.758 0.1009 1.449 0.2599 -0.2372 -0.4197 -0.01814 -0.826 -0.5359 0.19 0.4928 0.01327 -0.2357 -0.08168 -0.6211 0.7306 -1.459 0.3749 -1.822 1.385 -0.537 0.2295 -0.5309 0.7813 0.1191 0.2829 -0.2616 0.4202 -0.1024 -0.4292 -0.08431 0.4627 0.1709 -0.2442 0.2741 0.4937 -0.5418 1.172 -0.6442 -0.332 -0.2433 0.5271 0.1194 -0.1901 0.3396 -0.3194 -0.006197 0.3161 0.3263 0.8734 -0.7649 0.2512 0.0822 1.316 0.3564 -0.6154 -1.854 0.7847 0.1053 -0.4792 -0.4432 -0.3171 -0.1437 -0.8751 -0.9757 -0.236 -1.228 0.1873 0.4247 0.01214 0.5083 0.6759 -0.4006 -0.1214 -0.1428 -0.307 -1.447 0.2737 0.633 0.03047 -0.1215 -1.052 -0.6298
      tones: 0.108 0.174 0.7452 -0.1121 0.03967 -0.1925
      typical_player: '0.002967'
  on_pitch:
    bias: 12.3219
    weights:
      body_sizes: -0.2729 -0.09047 -0.1333 -0.1528 -0.1096 -0.3558 -0.1737 -0.1917 -0.2179 -0.2629 -0.2777 -0.2152 -0.1924 -0.2122 0.02091 0.00716 -0.01908 -0.4061 -0.08153 -0.08407 -0.07872 -0.1535
      coarseness: '-0.03816'
      colour_variety: '0.005341'
      commonest_colour: '-0.1411'
      corner_bend: '-0.1302'
      cut_off_figure: '0.03391'
      dark_share: '-0.2213'
      edge_tilt: '-0.2875'
      even_texture: '-0.02178'
      face_count: '0.05037'
      figure_sizes: 0.04255 0.0296 0.004336 -0.001024 -0.001813 0.002107 -0.0004555 -0.01019 -0.0009815 0.04457 -0.0655 -0.06496 -0.04814 -0.005775 -0.07076 -0.2707 -0.05993 -0.0005482 -0.01429 -0.02371 -0.02735 -0.02931 -0.02882 -0.02841
      fine_detail: '0.007973'
      flat_share: '-0.03708'
      full_height_figure: '-0.1096'
      grass_at_bottom: '0.147'
      grass_at_top: '-0.08296'
      grass_in_centre: '0.05824'
      grass_roughness: '0.03529'
      grass_share: '0.09342'
      grass_tone: -0.0958 0.1532 -0.1397
      grass_underfoot: '0.2418'
      half_height_figure: '-0.1333'
      largest_face: '-0.01209'
      open_grass: '0.2069'
      patches: -0.08944 -0.07902 -0.06094 -0.02691 -0.06812 -0.0565 -0.04557 -0.05575
      pitch_share: '0.09384'
      player_count: '0.009763'
      player_thickness: '-0.01722'
      portrait: -0.05046 0.2092 -0.05559 -0.1656 -0.1655 0.02842 0.1616 -0.03975 -0.2514 -0.2045 -0.02444 -0.2018 -0.03145 -0.2599 -0.1097 0.007851 0.1785 -0.01344 -0.1001 -0.01918 0.07368 -0.07064 -0.008552 -0.07165 -0.05497 -0.04517 -0.1517 -0.01894 -0.1167 -0.05506 -0.04208 -0.1175 0.04219 0.008085 0.03381 0.05113 -0.1283 0.03422 0.03297 0.0181 0.01318 0.06703 0.01712 -0.03024 -0.01393 -0.02765 -0.07345 0.04425 0.1087 0.0183 -0.02278 -0.5447 0.04407 0.06466 0.0003183 0.01378 -0.1278 0.04712 0.02413 -0.07349 0.08889 0.03447 0.02385 0.0278 0.04606 -0.01565 -0.1367 0.04606 -0.1146 0.03425 0.05942 0.4676 0.05986 -0.08247 -0.04244 0.02834 0.2088 0.06601 -0.01266 0.02152 -0.0001033 0.1645 0.07601 -0.07867 -0.01143 0.03579 0.1978 0.1038 -0.09637 -0.08887 0.5709 -0.2592
      saturation: '-0.1093'
      shallow_focus: '-0.07179'
      skin_share: '-0.1853'
      tallest_player: '0.004051'
      texture_layout: 0.003991 0.09345 0.07961 0.04152 0.009838 0.1119 0.07234 0.057 -0.02518 0.1273 0.08329 0.04605 -0.06877 0.1634 0.1214 0.06989 0.04511 0.03577 -0.06674 0.004197 -0.1019 0.006062 -0.01004 0.01139 -0.1642 -0.09369 -0.02082 -0.008733 -0.1156 0.07385 -0.1354 -0.1324 -0.01724 -0.1503 0.01348 0.02803 0.009564 -0.0005199 0.004634 -0.02495 -0.05787 -0.04178 0.002422 -0.09289 -0.09934 -0.1194 0.031 -0.08206 -0.04596 -0.1199 0.02079 0.03989 0.05146 -0.1184 -0.3178 -0.01706 -0.004446 -0.08331 -0.03344 -0.05247 0.0257 0.02092 -0.05921 0.218 0.04159 0.04213 -0.103 0.1006 -0.02391 0.03531 0.01202 -0.03603 -0.007005 0.05415 0.01186 -0.003294 -0.01146 0.03183 -0.007316 -0.009127 -0.01064 0.005037 -0.01105 -0.004511 0.1506 0.1527 0.06172 0.05585 -0.3294 -0.05229 0.0321 -0.1027 0.1368 -0.02589 0.02852 0.0316 0.004684 0.02913 -0.01523 0.003064 -0.01879 0.01276 -0.1269 0.01789 -0.01296 -0.06837 -0.1138 0.06526 0.008189 -0.03787 -0.08887 0.09959 0.02297 0.02308 -0.09788 0.1013 0.0005904 0.01916 0.04509 0.08668 0.006211 0.05995 -0.4178 -0.02786 0.01288 -0.07044 0.01635 -0.006281 0.05783 0.04444 0.02828 0.1559 -0.08628 -0.05463 0.1015 -0.05796 0.00202 0.0889 0.06149 0.01 0.00453 0.08258 0.02468 0.006279 0.001332 0.0504 -0.006932 -0.02592 -0.01087 0.04817 0.005375 -0.03189 0.2423 0.2165 0.04221 0.02996 -0.3842 -0.01055 0.005264 -0.08606 0.007583 -0.06461 0.02438 0.02411 -0.01232 0.1433 -0.01368 -0.02138 0.03101 0.03117
      texture_mix: 0.261 0.265 0.006403 -0.1272 0.7615 -0.02342 0.5348 0.8897 0.5533 0.4542 0.05585 0.07646 -0.2902 -0.4274 0.4626 0.1218 -0.1362 1.05 0.3928 0.106 0.009455 -0.2012 -0.006657 -0.2459 -0.6558 -0.5418 0.4082 0.2591 -0.4356 0.3915 -0.05342 0.1032 0.6092 0.04914 -0.4121 0.1419 -0.08774 -0.277 -0.6698 0.3359 -0.2012 -0.313 -0.6121 0.404 0.5472 -0.2337 -0.321 0.9017 -0.3124 0.7074 -0.3504 1.119 -0.5409 0.3197 0.1882 -0.3279 -0.5074 -0.4319 -0.4536 -0.08711 -0.1404 -0.2776 -0.3266 -0.3017 0.2546 0.6902 -0.2868 -0.9026 -0.6982 -0.3208 -0.2576 -0.07213 0.3774 -0.5238 0.5613 -0.488 -0.2142 0.3754 -0.3526 -0.03648 -0.8668 0.09016 -0.5522 0.003978 0.028 0.03175 -0.3118 0.04713 0.02903 0.2555 0.2073 -0.3889 0.1255 -0.772 0.3811 -0.1046 -0.392 0.04161 0.2371 0.4358 -0.4559 0.7964 0.04586 -0.2609 -0.1608 -0.6903 -0.2617 0.6318 0.1305 -0.3199 -0.1916 0.2979 1.057 0.2781 -0.006654 -0.3163 -0.09364 -0.1545 0.1593 0.05848 -0.2648 -0.2927 0.1623 -0.5323 0.7919 -0.02008 -0.08569 0.2263 0.1142 -0.1482 -0.2272 -0.08642 0.19 -0.4099 -0.1193 0.2877 0.05555 -0.3359 -0.2566 -0.6974 1.046 0.5295 0.4029 -0.3231 1.868 1.206 -0.7136 0.3812 0.4092 0.09506 -0.8529 -1.366 0.1912 0.1451 -0.2827 -0.3484 -0.6437 0.7872 -0.5317 -0.1073 -0.6162 0.8966 -0.2614 -0.502 -0.1059 0.06084 -0.3317 -0.8029 -1.113 0.19 0.08938 0.3273 -0.2468 0.5342 0.2824 0.2992 -0.006578 0.6981 0.3911 0.967 0.5807 0.3019 0.5 0.463 0.3038 0.3643 0.4042 -0.4217 -0.3611 -0.04611 1.689 2.401 0.6076 1.077 2.442 1.618 -1.112 -0.3937 -0.4477 -0.626 0.582 3.058 -1.739 1.383 -0.3581 1.194 0.3754 0.2487 0.13 0.0983 0.542 0.5133 2.748 0.4061 1.849 2.871 4.265 2.332 1.7 2.396 1.834 2.387 0.1788 0.8468 -0.5903 -0.1813 -0.2058 0.242 0.047 -0.2872 0.1339 0.2189 -0.3941 0.04669 -0.0451 0.08788 -0.6978 -0.3723 -0.7937 -0.00957 0.0606 0.1127 -0.4671 0.2222 0.3104 -0.1901 0.2047 0.08673 0.04114 -0.005645 0.1245 -0.1971 -0.02381 0.1507 -0.1985 -0.4615 0.1003 0.2053 -0.5526 -0.6219 0.6034 -0.09478 0.02121 -0.01247 -0.256 -1.029 -0.3701 -0.7103 -0.4279 0.5496 0.6118 -0.03965 -0.3462 0.3062 -0.3912 -0.03776 0.01072 -0.02305 0.2623 -0.4018 0.1394 0.7175 0.6942 -0.182 0.1336 0.6346 0.7535 0.4096 -0.4399 -0.3392 -0.2791 -0.3109 -0.1029 -0.00361 0.0754 -0.1606 0.3983 0.1211 0.21 0.008409 -0.5241 -0.4078 0.2802 -0.8629 0.5779 -0.3932 0.6939 -0.1801 0.7664 -0.101 0.9009 0.769 0.04221 -0.4427 0.4989 0.4077 -0.4601 -0.4278 0.09872 -0.09308 1.064 -0.06011 0.1505 -0.01648 0.04032 -0.1203 -0.1225 -0.182 0.097 -0.2248 -0.05727 -0.2365 -0.4106 -0.5484 0.1562 -0.01223 -0.3235 -0.4635 0.08023 -0.0462 -0.552 0.6354 -0.1011 0.3137 -0.3885 1.203 -0.01072 1.071 -0.07591 -0.4016 0.03457 -0.5199 -0.4262 -0.7733 -0.6543 -0.6474 -0.3938 -1.049 -0.9189 -0.4173 0.1758 -0.6671 -0.2806 -0.08034 0.1115 -0.02328 0.05051 -0.288 -0.271 -0.01657 -0.1675 -0.5899 0.2005 0.1749 -0.1473 -0.2822 -0.8053 0.0342 -0.2475 -0.3732 -0.7189 -0.7118 -0.4444 -0.08239 -0.5522 -0.7635 -0.348 0.1755 -0.01251 -0.2898 -0.1263 0.3644 -0.243 -0.3344 -0.2779 -0.09169 0.1352 0.04309 -0.5554 0.03177 0.09724 -0.2885 0.0603 -1.042 0.09207 0.007967 0.6453 -0.3816 -0.3314 -0.3551 0.9455 -0.1452 0.2478 0.3323 0.667 0.6141 -0.8833 0.06067 -0.3584 0.2203 -0.91 -0.4342 0.3424 0.2211 0.8696 -0.159 -0.1824 0.1047 0.1654 -0.114 0.413 0.6098 -0.07748 0.01524 -0.01276 -0.08511 0.4431 0.4576 0.3447 0.2756 0.5255 0.4052 0.1675 0.9384 0.4765 0.9944 0.211 1.066 0.1222 -0.4803 1.556 -0.3033 -0.7932 0.8911 0.6792 -0.01318 -0.5709 -0.5549 -0.1329 -0.3138 1.027 0.2204 0.3246 0.009002 0.03559 0.2506 0.214 0.281 0.1765 0.3983 0.1433 0.2919 0.013 0.2721 0.9795 0.01738 0.7845 0.2117 0.8042 0.3298 -0.05806 0.2829 0.4699 0.1681 0.2922 0.2385 0.05565 0.1887 -0.2416 0.1281 0.4221 -0.1572 -0.2513 0.09477 0.03598 -0.09659 0.3667 -0.7325 0.9862 0.1356 0.445 -0.4744 0.7797 -0.2492 0.6668 -0.7026 0.1841 0.4793 0.06322 0.5525 0.3549 0.407 0.9653 1.022 0.1531 0.1051 0.6118 0.03027 0.0002924 -0.2233 0.4114 -0.02539 0.05645 0.204 -0.0267 0.2911 -0.01489 -0.02551 -0.8266 -0.6224 -0.2422 -1.054 0.1529 0.09163 0.249 -0.5506 1.268 0.172 0.3806 0.3546 -0.1963 -0.2872 -0.1327 -0.1219 -0.5322 0.07391 -0.1144 -0.5767 0.779 0.1997 -0.2473 -0.1437 -0.2205 0.2109 0.1406 0.1737 0.5412 -0.04372 0.2532 0.1687 -0.1561 0.2561 0.6146 0.4202 0.2316 0.03578 0.4244 0.06296 -0.362 0.252 -0.1413 0.1972 -0.2228 0.2839 -0.4862 -0.2792 -0.3218 0.05695 -0.1502 0.394 1.596 0.3602 0.8733 -0.2375 -0.8521 -0.05226 -0.4507 -0.1435 -0.1838 -0.1072 -0.4159 0.51 0.02978 -0.4531 -0.06459 -0.06867 0.3569 0.1166 0.08514 -0.1085 0.5303 0.2468 0.05253 -0.1515 -0.149 -0.4234 0.08896 -0.03865 -0.2914 -0.09303 0.01144 -0.005865 0.2174 -0.03951 -0.2039 -0.04804 0.03452 0.2889 -0.4274 0.2378 0.2 0.7658 0.2901 0.4086 -0.2689 -0.07724 0.03582 -0.07661 0.2419 -0.02569 -0.5498 -0.5816 -0.5964 0.3993 -0.0716 -0.8989 -0.01119 0.5572 0.05845 -0.01568 0.655 -0.4911 0.348 -0.08347 0.1489 0.335 -0.724 -0.6135 0.2813 0.4046 0.01304 -0.28 0.4089 0.1909 -0.3612 0.4299 -0.04229 0.02509 0.09902 0.3562 0.4887 0.1262 -0.5004 0.2105 -0.1498 0.1874
      tones: 0.009322 -0.03322 -0.5765 -0.04937 -0.1431 0.09369
      typical_player: '0.006399'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
