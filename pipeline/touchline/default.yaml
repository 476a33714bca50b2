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
    sharpness: 0.008675483897139288
    power: 1.0
  rules:
  - if: {even_texture: not very high, dugout: very high, outside_stadium: not high}
    then: bench
    confidence: 0.5623039368770698
    support: 238.74211641877514
    lower_confidence: 0.6189847681957319
    lower_support: 214.14730743077234
  - if: {shallow_focus: below medium, wide_angle: fairly low, dugout: high, on_pitch: not very low}
    then: bench
    confidence: 0.3838538954845599
    support: 262.80768651641563
    lower_confidence: 0.4982109562725155
    lower_support: 206.33981170247574
  - if: {dark_share: fairly high, grass_at_top: not low, shallow_focus: at most medium, subject_size: fairly high}
    then: bench
    confidence: 0.28546295952204603
    support: 314.366494243392
    lower_confidence: 0.3773169887234829
    lower_support: 270.55400284167456
  - if: {wide_angle: not very low, dugout: high}
    then: bench
    confidence: 0.20279067868500272
    support: 385.50476562789987
    lower_confidence: 0.24479349192331834
    lower_support: 354.50317023898424
  - if: {wide_angle: below medium, dugout: fairly high, away_from_pitch: below medium}
    then: bench
    confidence: 0.1592423806983871
    support: 455.23111386015563
    lower_confidence: 0.17333321429764958
    lower_support: 382.74657289539385
  - if: {coarseness: above medium, shallow_focus: at most medium, outside_stadium: not very high, on_pitch: below medium}
    then: bench
    confidence: 0.17870852678639726
    support: 397.08239820207666
    lower_confidence: 0.25019219811832455
    lower_support: 355.60869368682114
  - if: {dark_share: above medium, face_count: not very low, subject_size: fairly high}
    then: bench
    confidence: 0.1847723867507001
    support: 419.0318853562024
    lower_confidence: 0.200789116711268
    lower_support: 405.109845942066
  - if: {pan_speed: fairly high, fine_detail: at most medium, dugout: fairly high}
    then: bench
    confidence: 0.3534661584348856
    support: 157.2022891780809
    lower_confidence: 0.41483087627683535
    lower_support: 151.56615268213946
  - if: {pan_speed: fairly high, dugout: fairly high}
    then: bench
    confidence: 0.319653782866344
    support: 159.09529940489512
    lower_confidence: 0.36842432076871073
    lower_support: 153.78967733059423
  - if: {largest_face: above medium, full_height_figure: at least medium, near_players: above medium}
    then: bench
    confidence: 0.11551527619200458
    support: 434.28579806416366
    lower_confidence: 0.1255912934411781
    lower_support: 411.16407352278526
  - if: {flat_share: above medium, near_players: above medium}
    then: bench
    confidence: 0.1023609153350375
    support: 450.96472593725116
    lower_confidence: 0.11098581692050058
    lower_support: 436.99274629769775
  - if: {edge_tilt: not high, subject_size: fairly high, crowd_texture: not high}
    then: bench
    confidence: 0.14213619237577352
    support: 260.5011949533996
    lower_confidence: 0.14903394479695264
    lower_support: 228.07272272205174
  - if: {full_height_figure: high, near_players: fairly high}
    then: close_up
    confidence: 0.43621351135767916
    support: 1319.521134772589
    lower_confidence: 0.5678290677748916
    lower_support: 741.5801630404449
  - if: {action: fairly high, grass_in_centre: below medium, on_pitch: below medium}
    then: close_up
    confidence: 0.5240446840769396
    support: 467.2317826999459
    lower_confidence: 0.6256587801833291
    lower_support: 295.402624465755
  - if: {player_count: below medium, flat_share: not high, crowd_texture: not very high, dugout: not very high}
    then: close_up
    confidence: 0.19318171215809535
    support: 1276.5358012798206
    lower_confidence: 0.2370133363326764
    lower_support: 837.7601509557683
  - if: {largest_face: high, on_pitch: low}
    then: close_up
    confidence: 0.4248100562430691
    support: 466.55945527355357
    lower_confidence: 0.4568378205839591
    lower_support: 177.19798906830053
  - if: {pitch_share: high, player_count: fairly low}
    then: close_up
    confidence: 0.4645723513677848
    support: 316.70033153114264
    lower_confidence: 0.5575305479031567
    lower_support: 238.41906849995604
  - if: {full_height_figure: not high, wide_angle: fairly low}
    then: close_up
    confidence: 0.27011260452987096
    support: 945.347915705349
    lower_confidence: 0.19676988890403022
    lower_support: 293.46985119204174
  - if: {full_height_figure: at most medium, subject_size: fairly high}
    then: close_up
    confidence: 0.29757964432706546
    support: 595.4887687718298
    lower_confidence: 0.2505074287332819
    lower_support: 285.257490717864
  - if: {even_texture: fairly high, crowd_texture: very high}
    then: crowd
    confidence: 0.48049373592142114
    support: 337.8564097816436
    lower_confidence: 0.585589460692085
    lower_support: 279.4367364317798
  - if: {slanted_boards: not high, fine_detail: not low, crowd_texture: high}
    then: crowd
    confidence: 0.2643304547295665
    support: 479.4981155297435
    lower_confidence: 0.3363235802455425
    lower_support: 450.2440386007885
  - if: {saturation: at most medium, grass_underfoot: fairly low, wide_angle: below medium, away_from_pitch: at most medium}
    then: crowd
    confidence: 0.2560787856679356
    support: 573.9112747143039
    lower_confidence: 0.27554290835521417
    lower_support: 526.6854568741567
  - if: {largest_face: not very high, crowd_texture: extremely high}
    then: crowd
    confidence: 0.7465325874639774
    support: 258.00386652962374
    lower_confidence: 0.7986595283730338
    lower_support: 185.7780724077038
  - if: {skin_share: not very low, grass_at_bottom: low, full_height_figure: at least medium}
    then: crowd
    confidence: 0.265791146522022
    support: 502.8755331877255
    lower_confidence: 0.27735935960120145
    lower_support: 437.0467174967812
  - if: {pan_speed: not high, zoom_speed: at least medium, grass_at_bottom: fairly low, subject_size: not very high}
    then: crowd
    confidence: 0.567369801472145
    support: 206.91188784647701
    lower_confidence: 0.6014895823141736
    lower_support: 179.57324156125534
  - if: {face_count: not very low, shallow_focus: not high, near_players: above medium, outside_stadium: fairly high}
    then: crowd
    confidence: 0.18473991877250534
    support: 455.0561513272455
    lower_confidence: 0.20892557276818738
    lower_support: 345.52052571600797
  - if: {pan_speed: not high, zoom_speed: at least medium, on_pitch: fairly low}
    then: crowd
    confidence: 0.3362471929524105
    support: 223.39007947246932
    lower_confidence: 0.3656709637578718
    lower_support: 215.05104141261376
  - if: {wide_angle: [below medium, not very low]}
    then: crowd
    confidence: 0.11656999671820459
    support: 597.8074167905778
    lower_confidence: 0.11886284172387847
    lower_support: 580.9828035189961
  - if: {skin_share: high, coarseness: at least medium}
    then: crowd
    confidence: 0.20205156725065115
    support: 285.65625934707685
    lower_confidence: 0.2179661816281291
    lower_support: 263.0543439120455
  - if: {pitch_lines: high, edge_tilt: fairly high, wide_angle: fairly high}
    then: goal_area
    confidence: 0.6865729228833709
    support: 1566.234497265962
    lower_confidence: 0.9548779688993261
    lower_support: 1035.8660233542846
  - if: {pitch_lines: high, edge_tilt: at most medium, grass_share: above medium, typical_player: not high}
    then: goal_area
    confidence: 0.5783299886727937
    support: 1457.9499207326928
    lower_confidence: 0.5640085255303932
    lower_support: 805.1495843121207
  - if: {pitch_lines: below medium, wide_angle: above medium, drawn: not high}
    then: goal_area
    confidence: 0.48864696798728585
    support: 1350.3485649851707
    lower_confidence: 0.4285600061746372
    lower_support: 433.12057810044337
  - if: {grass_in_centre: high, player_thickness: fairly low}
    then: goal_area
    confidence: 0.49288088502724775
    support: 553.516291462933
    lower_confidence: 0.48247305644147365
    lower_support: 335.72469760848645
  - if: {commonest_colour: at most medium, edge_tilt: not very high, coarseness: very low}
    then: goal_area
    confidence: 0.5105578088763406
    support: 909.2952255164566
    lower_confidence: 0.5379360634156454
    lower_support: 182.74132320591883
  - if: {corner_bend: fairly low, penalty_area: not low, near_players: not high, subject_size: below medium}
    then: goal_area
    confidence: 0.2997601777572795
    support: 413.7927477015823
    lower_confidence: 0.4271716987819808
    lower_support: 170.33222264931774
  - if: {crowd_texture: not high, drawn: very high}
    then: graphic
    confidence: 0.5836832774128895
    support: 361.53058229007286
    lower_confidence: 0.7659901567193517
    lower_support: 336.2403722909621
  - if: {slanted_boards: not high, cut_off_figure: below medium, even_texture: very low, near_players: at least medium}
    then: graphic
    confidence: 0.5288487099341436
    support: 398.32878703471516
    lower_confidence: 0.6510491538774814
    lower_support: 326.9671471478987
  - if: {slanted_boards: fairly low, coarseness: not very high, flat_share: fairly high, outside_stadium: fairly high}
    then: graphic
    confidence: 0.5550761307032632
    support: 370.5413458419434
    lower_confidence: 0.6845362827777022
    lower_support: 321.5004796506135
  - if: {saturation: at least medium, even_texture: below medium, outside_stadium: high}
    then: graphic
    confidence: 0.36627916838963115
    support: 410.29477032625783
    lower_confidence: 0.5959146123359865
    lower_support: 344.78102384291776
  - if: {grass_roughness: not high, outside_stadium: very high}
    then: graphic
    confidence: 0.3955874477512898
    support: 342.61777335427143
    lower_confidence: 0.4372683994683776
    lower_support: 332.8679963381088
  - if: {frozen_share: above medium, pan_speed: low, skin_share: at most medium, on_pitch: fairly low}
    then: graphic
    confidence: 0.8588999757331408
    support: 164.90955220542406
    lower_confidence: 0.9336727293846434
    lower_support: 157.66356883703287
  - if: {skin_share: at most medium, cut_off_figure: at most medium, half_height_figure: at least medium, flat_share: fairly high}
    then: graphic
    confidence: 0.2585443194589363
    support: 375.4227423659259
    lower_confidence: 0.34045463234340095
    lower_support: 331.25151472829737
  - if: {colour_variety: below medium, crowd_texture: [not high, at least medium], on_pitch: below medium}
    then: graphic
    confidence: 0.2578693985491006
    support: 312.98085049391636
    lower_confidence: 0.4477025270681421
    lower_support: 274.9617697505692
  - if: {largest_face: low, near_players: at least medium}
    then: graphic
    confidence: 0.2596701789179901
    support: 305.1790126713504
    lower_confidence: 0.3037443098605051
    lower_support: 293.9614095161612
  - if: {grass_underfoot: at least medium, player_thickness: not high, near_players: above medium, subject_size: below medium}
    then: medium
    confidence: 0.7607888896837725
    support: 772.6155864192735
    lower_confidence: 0.8639973196619041
    lower_support: 397.3559372850062
  - if: {largest_face: fairly low, near_players: fairly high, on_pitch: at least medium}
    then: medium
    confidence: 0.5824214057803291
    support: 825.6361952190554
    lower_confidence: 0.7232133703699254
    lower_support: 528.914310446929
  - if: {player_thickness: at most medium, even_texture: at least medium, near_players: high, subject_size: not high}
    then: medium
    confidence: 0.5260696781510582
    support: 895.2241299863161
    lower_confidence: 0.7274350596853811
    lower_support: 371.9274098798971
  - if: {largest_face: fairly high, halfway_line: not high, near_players: fairly high, subject_size: at most medium}
    then: medium
    confidence: 0.5649767599936775
    support: 870.9092172614297
    lower_confidence: 0.5586264737622451
    lower_support: 272.05077487651096
  - if: {player_thickness: above medium, subject_size: at most medium}
    then: medium
    confidence: 0.24722016780252493
    support: 1332.9542177641904
    lower_confidence: 0.3334413717595376
    lower_support: 768.0110117133094
  - if: {grass_in_centre: fairly high, wide_angle: above medium, penalty_area: at most medium}
    then: midfield
    confidence: 0.5601795558339443
    support: 1541.0633646172319
    lower_confidence: 0.8382599660286169
    lower_support: 948.7020093628748
  - if: {typical_player: at most medium, fine_detail: above medium, wide_angle: above medium, penalty_area: low}
    then: midfield
    confidence: 0.8829091889933441
    support: 1163.2936957518414
    lower_confidence: 0.9364990488983388
    lower_support: 187.21136502756966
  - if: {corner_bend: below medium, edge_tilt: above medium, grass_in_centre: not high, subject_size: fairly low}
    then: midfield
    confidence: 0.49192090828938406
    support: 1046.1915532691503
    lower_confidence: 0.4655438864362434
    lower_support: 337.4484940908676
  - if: {grass_at_top: not high, grass_in_centre: at most medium, wide_angle: above medium, penalty_area: below medium}
    then: midfield
    confidence: 0.5728143682474824
    support: 643.8335965391027
    lower_confidence: 0.7077561689243211
    lower_support: 394.940278976745
  - if: {slanted_boards: at most medium, grass_at_top: not high, grass_in_centre: at most medium, near_players: below medium}
    then: midfield
    confidence: 0.30260342432517345
    support: 679.8921478318099
    lower_confidence: 0.3138026551595212
    lower_support: 509.4186058587151
  - if: {flat_share: not very high, away_from_pitch: very high}
    then: other
    confidence: 0.5077814720652601
    support: 567.0352231458706
    lower_confidence: 0.931887124416195
    lower_support: 510.61660454572785
  - if: {full_height_figure: not very low, wide_angle: at most medium, outside_stadium: high}
    then: other
    confidence: 0.4255713387175861
    support: 931.4161919866672
    lower_confidence: 0.56035929374291
    lower_support: 507.6545564333509
  - if: {dark_share: not very low, penalty_area: not low, outside_stadium: extremely high}
    then: other
    confidence: 0.7728648195159938
    support: 513.9508689815912
    lower_confidence: 0.8826455445406345
    lower_support: 220.76806955453438
  - if: {dark_share: not high, near_players: at most medium, subject_size: above medium}
    then: other
    confidence: 0.2241346370059608
    support: 1022.2427273499623
    lower_confidence: 0.47834625062943265
    lower_support: 745.4503052970465
  - if: {action: below medium, largest_face: not low, slanted_boards: not low, subject_size: at least medium}
    then: other
    confidence: 0.5465648807721535
    support: 389.22932745850767
    lower_confidence: 0.6365877269261105
    lower_support: 377.14495327991006
  - if: {commonest_colour: not low, crowd_texture: above medium}
    then: other
    confidence: 0.1965698842435861
    support: 1017.0936791869908
    lower_confidence: 0.22107081844348334
    lower_support: 598.2665439609626
  - if: {saturation: extremely low}
    then: other
    confidence: 0.5569278773736415
    support: 209.8542993914435
    lower_confidence: 0.6001332197433797
    lower_support: 188.43533970221372
  variables:
    action:
      below medium: {upper: {falling: [-2.711, -2.504]}, lower: {falling: [-2.794, -2.587]}}
      fairly high: {upper: {rising: [-3.89, -0.6]}, lower: {rising: [-3.06, 0.23]}}
    frozen_share:
      above medium: {upper: {rising: [0.393, 0.51]}, lower: {rising: [0.44, 0.556]}}
    pan_speed:
      low: {upper: {falling: [-4.726, -4.398]}, lower: {falling: [-4.84, -4.513]}}
      not high: {upper: {falling: [-1.01, -0.688]}, lower: {falling: [-1.125, -0.803]}}
      fairly high: {upper: {rising: [-1.609, -1.279]}, lower: {rising: [-1.502, -1.172]}}
    zoom_speed:
      at least medium: {upper: {rising: [-4.973, -4.782]}, lower: {rising: [-4.903, -4.712]}}
    colour_variety:
      below medium: {upper: {falling: [2.551, 2.777]}, lower: {falling: [2.459, 2.686]}}
    commonest_colour:
      at most medium: {upper: {falling: [0.25, 0.495]}, lower: {falling: [0.196, 0.441]}}
      not low: {upper: {rising: [-0.038, 0.232]}, lower: {rising: [0.118, 0.388]}}
    dark_share:
      not high: {upper: {falling: [0.232, 0.552]}, lower: {falling: [0.001, 0.32]}}
      not very low: {upper: {rising: [-1.0e-05, 0.000145]}, lower: {rising: [4.7e-05, 0.000201]}}
      above medium: {upper: {rising: [0.0302, 0.0776]}, lower: {rising: [0.0482, 0.0956]}}
      fairly high: {upper: {rising: [-0.029, 0.135]}, lower: {rising: [0.029, 0.192]}}
    face_count:
      not very low: {upper: {rising: [-0.003, 0.535]}, lower: {rising: [0.187, 0.726]}}
    largest_face:
      low: {upper: {falling: [2.482, 2.994]}, lower: {falling: [2.288, 2.799]}}
      fairly low: {upper: {falling: [0.69, 8.4]}, lower: {falling: [-0.69, 7.01]}}
      not very high: {upper: {falling: [7.54, 8.64]}, lower: {falling: [7.07, 8.17]}}
      not low: {upper: {rising: [1.967, 2.819]}, lower: {rising: [2.304, 3.156]}}
      above medium: {upper: {rising: [4.072, 4.948]}, lower: {rising: [4.389, 5.266]}}
      fairly high: {upper: {rising: [0.67, 7.85]}, lower: {rising: [3.52, 10.7]}}
      high: {upper: {rising: [2.66, 8.27]}, lower: {rising: [5.17, 10.79]}}
    saturation:
      extremely low: {upper: {falling: [0.1436, 0.1786]}, lower: {falling: [0.132, 0.1669]}}
      at most medium: {upper: {falling: [0.4835, 0.5814]}, lower: {falling: [0.4434, 0.5412]}}
      at least medium: {upper: {rising: [0.204, 0.418]}, lower: {rising: [0.278, 0.492]}}
    skin_share:
      at most medium: {upper: {falling: [0.2695, 0.3394]}, lower: {falling: [0.2424, 0.3123]}}
      not very low: {upper: {rising: [-0.0, 0.0317]}, lower: {rising: [0.0125, 0.0442]}}
      high: {upper: {rising: [0.3633, 0.4294]}, lower: {rising: [0.3852, 0.4513]}}
    halfway_line:
      not high: {upper: {falling: [0.088, 0.541]}, lower: {falling: [-0.088, 0.364]}}
    pitch_lines:
      below medium: {upper: {falling: [0.49, 3.49]}, lower: {falling: [-0.49, 2.51]}}
      high: {upper: {rising: [-0.21, 4.48]}, lower: {rising: [0.26, 4.95]}}
    slanted_boards:
      fairly low: {upper: {falling: [0.877, 1.079]}, lower: {falling: [0.806, 1.007]}}
      at most medium: {upper: {falling: [1.523, 1.839]}, lower: {falling: [1.402, 1.718]}}
      not high: {upper: {falling: [1.753, 1.984]}, lower: {falling: [1.676, 1.907]}}
      not low: {upper: {rising: [0.416, 0.716]}, lower: {rising: [0.538, 0.838]}}
    corner_bend:
      fairly low: {upper: {falling: [0.0144, 0.0929]}, lower: {falling: [-0.0144, 0.0641]}}
      below medium: {upper: {falling: [0.06, 0.21]}, lower: {falling: [-0.016, 0.134]}}
    edge_tilt:
      at most medium: {upper: {falling: [0.042, 0.365]}, lower: {falling: [-0.042, 0.282]}}
      not high: {upper: {falling: [0.1698, 0.2392]}, lower: {falling: [0.1424, 0.2118]}}
      not very high: {upper: {falling: [0.2456, 0.3412]}, lower: {falling: [0.2138, 0.3093]}}
      above medium: {upper: {rising: [-0.0018, 0.0273]}, lower: {rising: [0.0115, 0.0406]}}
      fairly high: {upper: {rising: [-0.033, 0.161]}, lower: {rising: [0.045, 0.239]}}
    grass_at_bottom:
      low: {upper: {falling: [0.014, 0.195]}, lower: {falling: [-0.014, 0.166]}}
      fairly low: {upper: {falling: [0.028, 0.281]}, lower: {falling: [-0.023, 0.23]}}
    grass_at_top:
      not high: {upper: {falling: [0.656, 0.954]}, lower: {falling: [0.552, 0.85]}}
      not low: {upper: {rising: [2.5e-05, 0.000277]}, lower: {rising: [0.000117, 0.000369]}}
    grass_in_centre:
      below medium: {upper: {falling: [0.455, 0.739]}, lower: {falling: [0.342, 0.626]}}
      at most medium: {upper: {falling: [0.8465, 0.9346]}, lower: {falling: [0.8064, 0.8945]}}
      not high: {upper: {falling: [0.9563, 0.9977]}, lower: {falling: [0.9263, 0.9676]}}
      fairly high: {upper: {rising: [0.776, 0.917]}, lower: {rising: [0.858, 1.0]}}
      high: {upper: {rising: [0.82, 0.969]}, lower: {rising: [0.873, 1.022]}}
    grass_roughness:
      not high: {upper: {falling: [2.666, 2.853]}, lower: {falling: [2.593, 2.78]}}
    grass_share:
      above medium: {upper: {rising: [0.284, 0.767]}, lower: {rising: [0.486, 0.969]}}
    grass_underfoot:
      fairly low: {upper: {falling: [0.036, 0.765]}, lower: {falling: [-0.036, 0.692]}}
      at least medium: {upper: {rising: [0.103, 0.894]}, lower: {rising: [0.314, 1.106]}}
    pitch_share:
      high: {upper: {rising: [0.822, 0.943]}, lower: {rising: [0.867, 0.988]}}
    cut_off_figure:
      below medium: {upper: {falling: [-3.436, -2.979]}, lower: {falling: [-3.577, -3.12]}}
      at most medium: {upper: {falling: [-2.815, -1.909]}, lower: {falling: [-3.17, -2.264]}}
    player_count:
      fairly low: {upper: {falling: [1.566, 2.127]}, lower: {falling: [1.334, 1.896]}}
      below medium: {upper: {falling: [1.24, 3.89]}, lower: {falling: [0.43, 3.08]}}
    player_thickness:
      fairly low: {upper: {falling: [-3.45, -2.34]}, lower: {falling: [-3.56, -2.45]}}
      at most medium: {upper: {falling: [-3.14, -0.93]}, lower: {falling: [-3.87, -1.66]}}
      not high: {upper: {falling: [-3.27, -0.91]}, lower: {falling: [-3.74, -1.38]}}
      above medium: {upper: {rising: [-3.88, -2.01]}, lower: {rising: [-3.13, -1.27]}}
    typical_player:
      at most medium: {upper: {falling: [-1.781, -0.792]}, lower: {falling: [-2.33, -1.341]}}
      not high: {upper: {falling: [-1.284, -0.924]}, lower: {falling: [-1.449, -1.089]}}
    full_height_figure:
      at most medium: {upper: {falling: [0.323, 0.581]}, lower: {falling: [0.24, 0.499]}}
      not high: {upper: {falling: [0.273, 0.779]}, lower: {falling: [0.044, 0.55]}}
      not very low: {upper: {rising: [-0.089, 0.284]}, lower: {rising: [0.089, 0.461]}}
      at least medium: {upper: {rising: [0.1991, 0.2404]}, lower: {rising: [0.2169, 0.2582]}}
      high: {upper: {rising: [0.225, 0.504]}, lower: {rising: [0.37, 0.649]}}
    half_height_figure:
      at least medium: {upper: {rising: [0.23, 0.436]}, lower: {rising: [0.313, 0.518]}}
    coarseness:
      very low: {upper: {falling: [-0.343, 0.369]}, lower: {falling: [-0.647, 0.065]}}
      not very high: {upper: {falling: [0.648, 0.987]}, lower: {falling: [0.531, 0.87]}}
      at least medium: {upper: {rising: [0.047, 0.168]}, lower: {rising: [0.094, 0.215]}}
      above medium: {upper: {rising: [0.25, 0.365]}, lower: {rising: [0.295, 0.409]}}
    even_texture:
      very low: {upper: {falling: [-3.469, -3.228]}, lower: {falling: [-3.544, -3.303]}}
      below medium: {upper: {falling: [-3.072, -2.928]}, lower: {falling: [-3.129, -2.985]}}
      not very high: {upper: {falling: [-2.54, -2.338]}, lower: {falling: [-2.614, -2.413]}}
      at least medium: {upper: {rising: [-3.534, -2.988]}, lower: {rising: [-3.479, -2.933]}}
      fairly high: {upper: {rising: [-3.024, -2.881]}, lower: {rising: [-2.966, -2.822]}}
    fine_detail:
      at most medium: {upper: {falling: [-2.352, -2.23]}, lower: {falling: [-2.4, -2.278]}}
      not low: {upper: {rising: [-2.866, -2.761]}, lower: {rising: [-2.831, -2.725]}}
      above medium: {upper: {rising: [-3.49, -2.24]}, lower: {rising: [-2.69, -1.45]}}
    flat_share:
      not high: {upper: {falling: [0.049, 0.188]}, lower: {falling: [-0.006, 0.134]}}
      not very high: {upper: {falling: [0.082, 0.79]}, lower: {falling: [0.012, 0.719]}}
      above medium: {upper: {rising: [0.00072, 0.00413]}, lower: {rising: [0.00198, 0.0054]}}
      fairly high: {upper: {rising: [0.0044, 0.021]}, lower: {rising: [0.01, 0.0266]}}
    shallow_focus:
      below medium: {upper: {falling: [-0.0225, 0.0278]}, lower: {falling: [-0.043, 0.0073]}}
      at most medium: {upper: {falling: [0.078, 0.179]}, lower: {falling: [0.036, 0.137]}}
      not high: {upper: {falling: [0.1603, 0.2545]}, lower: {falling: [0.1236, 0.2178]}}
    wide_angle:
      fairly low: {upper: {falling: [0.0538, 0.145]}, lower: {falling: [0.0231, 0.1143]}}
      below medium: {upper: {falling: [0.253, 0.459]}, lower: {falling: [0.199, 0.405]}}
      at most medium: {upper: {falling: [0.089, 0.757]}, lower: {falling: [-0.086, 0.582]}}
      not very low: {upper: {rising: [0.00706, 0.01001]}, lower: {rising: [0.00807, 0.01102]}}
      above medium: {upper: {rising: [0.078, 0.787]}, lower: {rising: [0.374, 1.083]}}
      fairly high: {upper: {rising: [0.132, 0.907]}, lower: {rising: [0.31, 1.085]}}
    penalty_area:
      low: {upper: {falling: [0.136, 0.47]}, lower: {falling: [-0.014, 0.32]}}
      below medium: {upper: {falling: [0.592, 0.798]}, lower: {falling: [0.517, 0.724]}}
      at most medium: {upper: {falling: [0.536, 1.176]}, lower: {falling: [0.175, 0.816]}}
      not low: {upper: {rising: [0.04, 0.368]}, lower: {rising: [0.151, 0.479]}}
    near_players:
      below medium: {upper: {falling: [0.428, 0.71]}, lower: {falling: [0.334, 0.617]}}
      at most medium: {upper: {falling: [0.835, 1.024]}, lower: {falling: [0.771, 0.96]}}
      not high: {upper: {falling: [0.872, 0.989]}, lower: {falling: [0.812, 0.928]}}
      at least medium: {upper: {rising: [0.0507, 0.1478]}, lower: {rising: [0.0809, 0.1779]}}
      above medium: {upper: {rising: [0.11, 0.513]}, lower: {rising: [0.229, 0.632]}}
      fairly high: {upper: {rising: [0.113, 0.956]}, lower: {rising: [0.197, 1.04]}}
      high: {upper: {rising: [0.568, 0.901]}, lower: {rising: [0.733, 1.066]}}
    subject_size:
      fairly low: {upper: {falling: [0.045, 0.182]}, lower: {falling: [0.002, 0.139]}}
      below medium: {upper: {falling: [0.11, 0.32]}, lower: {falling: [-0.004, 0.206]}}
      at most medium: {upper: {falling: [0.109, 0.941]}, lower: {falling: [0.017, 0.85]}}
      not high: {upper: {falling: [0.402, 1.039]}, lower: {falling: [0.243, 0.879]}}
      not very high: {upper: {falling: [0.95395, 0.96017]}, lower: {falling: [0.95162, 0.95784]}}
      at least medium: {upper: {rising: [0.057, 0.174]}, lower: {rising: [0.094, 0.212]}}
      above medium: {upper: {rising: [-0.049, 0.315]}, lower: {rising: [0.057, 0.422]}}
      fairly high: {upper: {rising: [0.428, 0.62]}, lower: {rising: [0.488, 0.68]}}
    crowd_texture:
      not high: {upper: {falling: [0.328, 0.443]}, lower: {falling: [0.292, 0.406]}}
      not very high: {upper: {falling: [0.213, 1.047]}, lower: {falling: [0.032, 0.866]}}
      at least medium: {upper: {rising: [0.0855, 0.1269]}, lower: {rising: [0.1023, 0.1437]}}
      above medium: {upper: {rising: [0.1286, 0.1999]}, lower: {rising: [0.1578, 0.2291]}}
      high: {upper: {rising: [0.219, 0.378]}, lower: {rising: [0.274, 0.432]}}
      very high: {upper: {rising: [0.385, 0.697]}, lower: {rising: [0.5, 0.811]}}
      extremely high: {upper: {rising: [0.66, 0.808]}, lower: {rising: [0.723, 0.871]}}
    dugout:
      not very high: {upper: {falling: [0.503, 0.687]}, lower: {falling: [0.436, 0.62]}}
      fairly high: {upper: {rising: [0.1507, 0.2338]}, lower: {rising: [0.1774, 0.2606]}}
      high: {upper: {rising: [0.225, 0.359]}, lower: {rising: [0.269, 0.403]}}
      very high: {upper: {rising: [0.4827, 0.5367]}, lower: {rising: [0.5016, 0.5556]}}
    drawn:
      not high: {upper: {falling: [0.0651, 0.1397]}, lower: {falling: [0.0396, 0.1142]}}
      very high: {upper: {rising: [0.118, 0.284]}, lower: {rising: [0.18, 0.346]}}
    outside_stadium:
      not high: {upper: {falling: [0.351, 0.492]}, lower: {falling: [0.303, 0.444]}}
      not very high: {upper: {falling: [0.666, 0.924]}, lower: {falling: [0.566, 0.824]}}
      fairly high: {upper: {rising: [0.056, 0.213]}, lower: {rising: [0.128, 0.285]}}
      high: {upper: {rising: [0.079, 0.615]}, lower: {rising: [0.339, 0.875]}}
      very high: {upper: {rising: [0.703, 0.835]}, lower: {rising: [0.746, 0.878]}}
      extremely high: {upper: {rising: [0.569, 0.912]}, lower: {rising: [0.735, 1.079]}}
    on_pitch:
      low: {upper: {falling: [0.016, 0.119]}, lower: {falling: [-0.015, 0.088]}}
      fairly low: {upper: {falling: [0.264, 0.521]}, lower: {falling: [0.188, 0.444]}}
      below medium: {upper: {falling: [0.629, 0.99]}, lower: {falling: [0.47, 0.831]}}
      not very low: {upper: {rising: [0.0126, 0.0362]}, lower: {rising: [0.0218, 0.0453]}}
      at least medium: {upper: {rising: [0.043, 0.893]}, lower: {rising: [0.25, 1.099]}}
    away_from_pitch:
      below medium: {upper: {falling: [0.00041, 0.00321]}, lower: {falling: [-0.00041, 0.00238]}}
      at most medium: {upper: {falling: [0.00151, 0.00312]}, lower: {falling: [0.00086, 0.00247]}}
      very high: {upper: {rising: [-0.033, 0.632]}, lower: {rising: [0.033, 0.698]}}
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
      sharpness: 1.47
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.82
    - if: {closes_with: cut}
      then: live
      weight: 0.79
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.61
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.57
    - if: {view: wide}
      then: live
      weight: 0.56
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.52
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.52
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.5
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.48
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.44
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.42
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.4
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.39
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.38
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.38
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
      then: replay
      weight: 0.37
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.36
    - if: {view: near, subject_size: large, seconds: long}
      then: live
      weight: 0.35
    - if: {view: near, seconds: short, shot_before: wide}
      then: live
      weight: 0.34
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.32
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.31
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.31
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.27
    - if: {opens_with: cut}
      then: live
      weight: 0.27
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.22
    - if: {opens_with: logo}
      then: replay
      weight: 0.21
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.17
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.15
    - if: {view: near, grass_underfoot: low, seconds: long}
      then: live
      weight: 0.14
    - if: {view: near, grass_underfoot: high, seconds: long, camera_speed: moving}
      then: replay
      weight: 0.13
    - if: {view: near, action: fast}
      then: live
      weight: 0.13
    - if: {view: wide, seconds: very_long}
      then: live
      weight: 0.11
    - if: {closes_with: dissolve}
      then: replay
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
      sharpness: 1.3
      power: 1.0
    rules:
    - if: {view: near, grass_underfoot: high}
      then: replay
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.88
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.8
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.7
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.68
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.65
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.63
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.62
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.54
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.46
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.35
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
    bias: 4.387
    weights:
      body_sizes: 0.7504 0.338 0.04716 -0.08464 -0.2199 -0.165 0.01878 -0.05936 -0.1419 -0.1785 -0.179 -0.1699 0.02656 0.04972 0.4063 0.1614 0.02307 -0.1411 -0.01302 0.07246 0.1898 0.3606
      box_lines: '-0.02937'
      coarseness: '0.1544'
      colour_variety: '-0.0003652'
      commonest_colour: '-0.0633'
      corner_bend: '0.01501'
      cut_off_figure: '0.0243'
      dark_share: '0.04933'
      edge_tilt: '-0.1776'
      even_texture: '0.007995'
      face_count: '0.01608'
      figure_sizes: 0.03545 -0.0136 -0.08274 0.002498 -0.04347 -0.0906 0.05608 0.06976 0.05147 0.03408 0.005841 0.00867 -0.02404 -0.1779 -0.3373 0.1742 0.3639 0.01044 0.02397 0.04176 0.04794 0.02388 0.002328 -0.00304
      fine_detail: '-0.07492'
      flat_share: '-0.006091'
      full_height_figure: '-0.2199'
      grass_at_bottom: '0.01548'
      grass_at_top: '0.02629'
      grass_in_centre: '-0.06576'
      grass_roughness: '0.001845'
      grass_share: '-0.03099'
      grass_tone: -0.109 -0.01318 0.07701
      grass_underfoot: '0.06734'
      half_height_figure: '0.04716'
      halfway_line: '-0.2093'
      largest_face: '0.01225'
      open_grass: '-0.005512'
      patches: -0.06867 -0.06956 -0.05891 -0.04433 0.006763 0.002572 -0.00369 0.01167
      perspective: 0.05965 0.04325 0.03649 0.03989 0.04099 0.03989 0.03649 0.04325 0.05965 -0.02187 0.01069 0.08959 0.126 -0.126 -0.08959 -0.01069 0.02187 0.05407 -0.01782 -0.107 -0.172 -0.1674 -0.2917 -0.04047 -0.2269 -0.04047 -0.2917 -0.1674 -0.172 -0.107 -0.01782 0.05407 -0.04072 -0.04395 -0.03944 -0.07916 -0.1597 -0.05988 -0.08092 -0.3105 -0.1617 -0.1645 -0.1645 -0.1617 -0.3105 -0.08092 -0.05988 -0.1597 -0.07916 -0.03944 -0.04395 -0.04072 0.04724 0.03861 0.02346 0.008754 -0.06183 -0.1089 -0.06488 -0.0362 0.000286 -0.0746 -0.0746 0.000286 -0.0362 -0.06488 -0.1089 -0.06183 0.008754 0.02346 0.03861 0.04724 -0.008549 0.001204 0.001795 0.08238 0.1132 0.1427 0.09208 0.1006 0.09524 0.06731 0.06731 0.09524 0.1006 0.09208 0.1427 0.1132 0.08238 0.001795 0.001204 -0.008549 -0.1709 -0.1575 -0.2011 -0.1624 0 -0.1624 -0.2011 -0.1575 -0.1709 -0.05319 -0.1819 -0.1401 -0.1163 -0.1163 -0.1401 -0.1819 -0.05319 0.3054 0.2768 -0.0101 -0.05464 0.0009261 -0.143 0.2284 0 0.2284 -0.143 0.0009261 -0.05464 -0.0101 0.2768 0.3054 -0.1219 0.3111 -0.05602 -0.05611 -0.01741 -0.04709 0.1904 -0.1992 -0.2334 -0.3842 -0.3842 -0.2334 -0.1992 0.1904 -0.04709 -0.01741 -0.05611 -0.05602 0.3111 -0.1219 0.3281 0.01673 0.05077 0.02989 -0.006877 -0.07147 -0.08355 -0.1012 0.01627 0.2316 0.2316 0.01627 -0.1012 -0.08355 -0.07147 -0.006877 0.02989 0.05077 0.01673 0.3281 -0.1477 -0.1107 -0.2357 -0.2013 -0.2182 -0.02076 -0.07753 -0.0303 0.0992 0.17 0.17 0.0992 -0.0303 -0.07753 -0.02076 -0.2182 -0.2013 -0.2357 -0.1107 -0.1477 0.02028 0.01166 0.02443 0.03623 0.04099 0.04109 0.0445 0.06783 0.08454 0.01225 0.08816 0.1025 0.07279 0.02293 0.04249 0.1138 0.04351 0.006272 0.04314 -0.03737 -0.07357 -0.2533 -0.2752 0.04472 -0.2269 -0.1202 -0.1117 0.134 -0.1983 -0.1831 -0.08581 0.08321 -0.06096 -0.03498 -0.02857 -0.03684 -0.07032 -0.01167 -0.1735 -0.1974 -0.04615 -0.1267 -0.1309 -0.2294 -0.2786 0.1221 -0.08414 -0.1905 -0.09266 -0.03497 -0.03541 -0.007211 0.03636 0.009892 0.008478 0.00499 -0.02474 -0.06396 -0.08199 -0.0416 0.0145 -0.06981 -0.06922 -0.01376 -0.0101 0.009656 -0.05057 -0.06361 0.007562 0.0367 0.06445 0.05621 -0.003384 -0.009215 -0.04053 -0.006107 0.04454 0.1177 0.07621 0.06159 0.07824 0.06814 0.0585 0.09597 0.119 0.08699 0.1273 0.1249 0.141 0.0778 0.01226 -0.01248
      pitch_lines: '-0.02574'
      pitch_share: '-0.01102'
      player_count: '-0.05805'
      player_thickness: '0.09223'
      portrait: -0.05779 0.08024 0.01106 0.07749 0.08384 -0.019 -0.007407 0.0127 0.07292 0.05743 -0.02519 0.1893 0.004553 0.05865 0.02948 -0.1064 -0.2728 0.02437 -0.155 0.02409 -0.04915 -0.337 0.02676 -0.207 0.03289 -0.02353 -0.04556 0.002666 -0.04108 0.0007297 -0.00978 -0.08858 -0.01476 -0.08517 -0.07015 0.01582 -0.2027 -0.01068 -0.09472 -0.04921 0.03202 0.3255 -0.05127 0.1446 -0.08961 0.03954 0.3775 -0.04342 0.08515 -0.1427 0.03631 0.2504 -0.04669 0.08727 -0.1557 0.0546 0.612 -0.08052 0.1552 -0.2096 0.02182 0.2223 -0.006484 0.04214 -0.105 0.01313 0.1344 -0.006071 0.01805 -0.123 0.02518 0.3255 -0.01708 0.03982 -0.1177 -0.02912 -0.2294 0.03644 -0.08083 -0.07641 -0.02766 -0.144 0.03072 -0.0695 -0.08797 -0.02245 -0.05511 0.01793 -0.01973 -0.08742 -0.1204 -0.09672
      saturation: '-0.01185'
      shallow_focus: '-0.1173'
      skin_share: '-0.007901'
      slanted_boards: '-0.01945'
      tallest_player: '0.07033'
      texture_layout: -0.07371 -0.04441 -0.03132 -0.0653 -0.05366 -0.01617 0.0008211 -0.0314 -0.04021 0.002295 0.02325 0.007152 -0.04982 0.003032 0.02517 0.04683 -0.282 -0.1985 -0.002896 -0.003394 -0.06691 -0.005942 -0.03125 0.01752 -0.01295 0.009886 0.006602 0.005667 0.04752 -0.01739 -0.02 -0.01484 -0.05889 -0.03053 0.03068 0.00407 0.03942 -0.005077 0.06484 0.03758 0.05878 0.0509 0.06762 0.04583 0.07369 0.07581 0.03964 0.04516 0.07922 0.06629 0.0125 0.03992 -0.02698 0.07766 0.04522 0.003396 0.01758 0.02784 -0.02578 0.006302 -0.02404 -0.01754 0.02034 -0.4885 0.03645 -0.01244 -0.05113 0.1245 -0.05168 -0.02716 0.002638 -0.07287 -0.001945 0.02351 0.03406 -0.00988 0.01438 0.02293 0.02114 0.03472 -0.02216 0.01478 0.01827 0.01629 0.06506 0.05558 0.05796 -0.006568 -0.02178 -0.002676 0.005564 -0.01926 -0.01194 0.01544 -0.001677 0.004596 0.01318 -0.2074 0.01027 0.01207 0.08365 0.001708 -0.06618 -0.04407 -0.01553 -0.05029 -0.03382 -0.0006166 0.009112 -0.02539 -0.006882 0.003638 -0.0008024 0.02245 -0.0301 -0.035 -0.03389 -0.009726 -0.03583 -0.02151 0.08032 -0.06085 -0.05995 -0.009184 -0.02225 -0.04656 0.003818 0.03222 0.01974 0.01842 0.03154 0.1545 -0.01655 -0.01509 -0.0775 -0.02174 -0.04264 -0.03348 0.0004385 -0.07616 0.007875 0.01872 0.03711 0.001708 0.01968 0.01608 0.03365 0.04696 -0.005539 0.009253 0.02977 0.04073 -0.111 -0.04594 0.01812 0.006115 -0.003732 -0.002018 -0.001888 0.01044 -0.01817 0.01553 -0.007723 -0.002187 0.009418 -0.1495 0.01704 0.00288 -0.01374 0.0526
      texture_mix: -0.05014 -0.7046 0.1555 -0.3368 0.005864 0.09587 -0.5965 -0.1917 -0.1319 0.01999 0.1185 -0.5552 -0.3068 -1.044 0.1147 -0.2548 0.2103 0.393 0.5842 0.1645 0.1123 0.1727 0.1619 0.2057 0.2832 0.1786 -0.01119 -0.0007041 -0.2726 0.01869 0.2461 0.02081 -0.3483 0.5809 0.1848 0.0594 0.2975 0.5427 0.008378 -0.4659 0.1679 0.3783 0.1392 -0.1477 0.03902 0.3753 0.04828 -0.9212 -0.1017 0.7229 0.1248 0.1644 0.9083 0.29 0.07219 0.4741 0.1619 -0.07878 0.2667 0.2763 0.07008 0.032 0.3964 0.2032 0.03947 0.03648 0.1167 -0.1004 -0.3322 -0.4028 -0.2 -0.326 0.07413 0.02239 0.1078 0.4611 0.07273 -0.02685 0.8134 0.2898 -0.2423 0.1434 0.402 0.5043 -0.735 0.4534 0.2231 0.6686 0.9631 0.5982 0.3035 0.06667 -0.2642 -0.5898 -0.08537 0.1311 -0.1987 0.0988 0.1483 -0.122 -0.05685 0.007098 0.5324 0.2673 -0.02428 0.4588 -0.5089 -0.4844 0.457 0.3263 -0.7056 -0.5269 0.1548 0.5788 -0.1817 0.102 0.1985 0.1901 0.06397 0.1211 0.732 -0.2062 -0.8787 -0.5446 0.2006 -0.09978 -0.3664 -0.1712 0.765 -0.216 -0.327 0.1001 0.4344 0.144 0.1464 0.04547 -0.4889 -1.156 -0.8908 -0.8548 -0.66 -1.178 -0.4063 -0.7656 -0.09637 0.6295 0.776 -0.7719 0.6376 0.4228 0.6484 -0.1836 -0.04976 0.1539 -1.236 -0.7582 -0.4965 -0.3223 -1.479 -0.2473 -0.4095 -0.2166 -0.008838 0.4522 -0.568 0.7028 0.1067 0.7001 -0.2739 0.09603 0.01609 0.5246 0.05953 0.1886 0.3714 0.7048 -0.6652 -0.473 0.5301 0.5141 -1.091 -0.1716 0.04346 -0.3393 -0.3962 -0.02435 0.1496 0.01091 0.1937 0.03143 -0.662 0.3861 0.3732 0.2542 -1.087 -0.06275 -1.331 0.8206 -1.316 -1.631 -1.204 0.3292 -0.5525 0.248 0.355 0.4896 -0.04655 0.03997 0.04035 0.06089 -0.563 -1.052 -0.8162 -1.416 0.4474 -0.2171 -0.2914 -0.5773 1.714 0.451 0.2754 -0.6833 1.263 0.2386 -0.6775 -0.2796 -0.6709 -0.7763 -0.09449 -0.228 0.09026 0.09073 -0.08011 0.06261 0.3314 -0.4931 -0.5226 -0.06884 -0.2743 -0.2617 0.2478 0.2891 0.3166 -0.266 0.4863 0.489 0.3364 -0.2532 0.01972 -0.1639 0.002672 0.04712 0.01236 -0.4012 0.06392 -0.03249 -0.2192 -0.07475 -0.3362 0.04917 -0.2103 -0.01822 -0.1989 -0.4521 -0.2475 0.01029 -0.1649 0.07997 -0.1459 -0.132 0.2058 -0.09357 0.03731 -0.294 -0.1111 0.009546 -0.3732 0.09659 -0.2805 0.01304 0.04554 0.415 -0.08297 0.5327 0.3857 0.3104 -0.1917 0.3889 0.1887 0.2045 0.1774 0.1074 -0.4018 -0.2073 -0.1251 -0.04688 -0.04588 -0.0694 0.09651 0.01525 0.8606 -0.7025 -0.1913 0.1779 1.133 -0.8245 -0.1237 0.05056 1.574 -0.6369 0.3387 0.05521 0.656 -0.1693 0.22 0.265 -0.2924 -0.4101 0.0534 -0.192 -0.09729 -0.1218 -0.3052 -0.3651 0.01789 -0.05752 -0.1155 -0.1504 -0.09068 0.01472 -0.07943 -0.1102 -0.1475 -0.008683 -0.02865 -0.2055 -0.3827 -0.1968 0.1066 -0.2454 -0.5291 0.05461 0.1701 -0.2483 -0.1502 -0.4922 0.04792 -0.2033 0.16 -0.1903 0.01604 0.0005156 0.04917 0.1725 0.2667 -0.2781 0.2119 0.1574 0.2413 -0.6795 0.3053 -0.2099 0.4422 -0.7921 -0.5096 -0.4494 -0.1146 0.4073 0.1296 0.2117 -0.2048 -0.2225 -0.02197 -0.08933 -0.1377 -0.1223 0.01078 0.007272 0.2546 0.401 0.2716 0.1413 0.4801 0.5592 0.4345 0.3431 0.09025 0.3198 0.3186 0.397 -0.1348 -0.02144 0.2617 -0.03004 0.2451 0.1377 -0.2212 0.2348 0.177 -0.02765 0.1816 0.07862 -0.01128 -0.04321 -0.05945 -0.008893 0.04473 0.2126 -0.371 -0.4254 -0.01455 0.9334 -0.1408 0.07874 0.9902 0.03712 0.7897 0.2092 1.355 0.5727 0.7167 0.344 -0.2269 0.137 -0.4931 0.1881 0.9433 -0.03101 0.4031 0.3296 0.1555 -0.1103 -0.1476 0.01668 0.01276 -0.5262 0.1791 0.09435 -0.3504 -0.06081 0.3433 -0.2399 0.03643 0.8146 1.14 0.6196 0.6769 0.03711 -0.03128 -0.8511 1.075 0.6868 0.4385 0.1958 0.4051 3.273 -0.709 -0.2857 -1.684 -0.1196 1.136 -0.2869 -0.03338 -0.1103 -0.01217 0.1578 0.006656 -0.254 -0.1802 0.3418 0.01669 -0.1614 -0.2479 1.317 -0.3324 0.1119 -0.001955 1.01 -0.2278 0.2029 0.01763 -0.3503 -0.1862 -0.08801 -0.1457 0.005627 0.229 -0.191 0.162 0.2963 0.1655 -0.2838 0.2038 0.4231 0.9281 -0.000567 0.6599 -0.5272 -0.7021 -0.7193 1.082 -0.2984 -0.3792 -0.6515 1.005 0.05698 0.248 -0.1915 0.3693 0.2326 -0.004029 -0.2609 0.6268 0.4652 -0.2695 0.0983 -0.2554 0.4321 -0.01733 -0.03252 0.09265 0.2292 -0.1555 0.1216 0.2824 -0.9202 -0.1057 0.03543 0.4034 -0.4092 -0.5949 -0.3793 0.5581 0.25 0.09778 -0.0173 -0.3829 -0.01397 0.02754 0.1564 -0.1132 0.3122 0.1542 0.2215 0.5216 0.5875 -0.03397 0.2378 -0.3991 0.3085 0.2163 -0.03383 -0.2109 0.1433 0.2589 0.04381 0.3926 -0.1802 0.4874 0.1075 -0.01249 1 -0.5406 -1.508 -0.7445 0.8589 -0.3589 -0.8934 -0.2297 0.6557 -0.1721 -0.139 -0.05409 0.954 -0.07149 0.4891 0.7808 0.6553 0.2353 0.3269 -0.2108 0.565 0.7125 0.1384 -0.1872 0.6635 -0.3885 -0.8268 0.5317 1.702 -0.004114 0.6092 -0.33 -0.01683 0.1065 -0.3235 0.0006416 0.1536 -0.2117 0.8252 0.3872 0.1808 0.03377 1.43 -0.2141 -0.4984 0.05769 0.5034 -0.2387 -0.3844 -0.1633 0.7461 0.4432 0.2476 -0.4501 0.08422 -0.153 0.01855 -0.1419 -0.3294 -0.1045 0.3295 0.1205 0.5767 0.1507 -0.2149 0.01716 0.1425 -0.05476 0.08176 0.5161 -0.2575 0.4537 0.7697 0.2045 -0.8307 -0.2107 0.03306 0.1794 -0.006103 0.1677 0.1946 0.1451 -0.1985 0.08423 -0.2502 0.1226 0.3505 -0.06216 0.4519 -0.06886 -0.2735 0.05827 -0.08565 -0.1213 -0.07893 0.4196 -0.1489 -0.2992 -1.003 -0.1785 0.05331 -0.06122 -0.1945 0.01025 -0.1459
      tones: 0.02105 0.0308 -0.02932 -0.01054 0.02095 0.0188
      typical_player: '0.09855'
  subject_size:
    bias: 5.291
    weights:
      body_sizes: 0.175 0.2275 0.3145 0.5045 0.4015 0.305 0.1157 0.04047 -0.06796 -0.1405 -0.3009 -0.206 0.1687 0.1421 -0.02764 0.1526 0.3103 0.1266 -0.0456 0.06489 0.3411 0.1717
      box_lines: '-0.02331'
      coarseness: '-0.02775'
      colour_variety: '-0.007502'
      commonest_colour: '0.0842'
      corner_bend: '0.06768'
      cut_off_figure: '0.00202'
      dark_share: '0.3712'
      edge_tilt: '0.3716'
      even_texture: '0.05308'
      face_count: '-0.0594'
      figure_sizes: -0.1113 -0.1288 -0.06801 0.04026 -0.05575 -0.05971 0.001764 -0.06859 0.01505 -0.01152 0.0002737 0.02448 0.001333 -0.02399 0.04825 -0.001329 -0.103 0.004264 0.01142 0.01723 0.02403 0.03685 0.07629 0.07133
      fine_detail: '-0.01414'
      flat_share: '-0.03293'
      full_height_figure: '0.4015'
      grass_at_bottom: '-0.06077'
      grass_at_top: '0.04825'
      grass_in_centre: '-0.00643'
      grass_roughness: '-0.0213'
      grass_share: '-0.01652'
      grass_tone: 0.3125 -0.07865 0.0023
      grass_underfoot: '-0.1743'
      half_height_figure: '0.3145'
      halfway_line: '0.04583'
      largest_face: '0.02178'
      open_grass: '-0.09399'
      patches: 0.09156 0.04143 0.008735 -0.03591 0.0616 0.0442 0.01416 0.0214
      perspective: -0.01817 0.001425 -0.004703 -0.006204 0.00474 -0.006204 -0.004703 0.001425 -0.01817 0.08377 0.04324 0.02243 0.258 -0.258 -0.02243 -0.04324 -0.08377 -0.05344 0.01996 -0.05096 -0.06821 0.07694 0.2482 0.2664 0.06328 0.2664 0.2482 0.07694 -0.06821 -0.05096 0.01996 -0.05344 -0.03559 0.00292 0.01567 -0.02854 -0.0253 -0.07876 0.002758 0.1327 0.1689 0.01172 0.01172 0.1689 0.1327 0.002758 -0.07876 -0.0253 -0.02854 0.01567 0.00292 -0.03559 0.01264 0.003477 -0.03116 -0.05353 -0.05966 -0.05733 -0.04513 0.009092 0.03345 0.03229 0.03229 0.03345 0.009092 -0.04513 -0.05733 -0.05966 -0.05353 -0.03116 0.003477 0.01264 -0.02008 -0.07927 0.1086 0.1309 0.1705 0.16 0.1512 0.1584 0.1402 0.01299 0.01299 0.1402 0.1584 0.1512 0.16 0.1705 0.1309 0.1086 -0.07927 -0.02008 -0.1308 0.1289 0.2038 0.1308 0 0.1308 0.2038 0.1289 -0.1308 0.004513 0.06798 -0.005337 0.1348 0.1348 -0.005337 0.06798 0.004513 -0.1283 0.1289 -0.1086 -0.007325 -0.1498 0.1968 0.7178 0 0.7178 0.1968 -0.1498 -0.007325 -0.1086 0.1289 -0.1283 -0.54 -0.02887 -0.07105 -0.04214 -0.02694 -0.2171 -0.1843 0.08539 0.7697 0.03643 0.03643 0.7697 0.08539 -0.1843 -0.2171 -0.02694 -0.04214 -0.07105 -0.02887 -0.54 0.07574 0.08719 0.02727 -0.03594 -0.07757 -0.02262 0.06314 0.1089 0.0255 -0.01533 -0.01533 0.0255 0.1089 0.06314 -0.02262 -0.07757 -0.03594 0.02727 0.08719 0.07574 -0.3041 -0.05979 -0.1286 0.04676 0.2996 0.2219 -0.1259 -0.06246 0.2157 0.1826 0.1826 0.2157 -0.06246 -0.1259 0.2219 0.2996 0.04676 -0.1286 -0.05979 -0.3041 -0.004863 0.01451 0.003823 -0.01298 0.00474 0.0009239 -0.01275 -0.01191 -0.02701 -0.008961 -0.004393 -0.004644 -0.007137 -0.1311 -0.0267 -0.06224 -0.1203 -0.02337 0.08051 0.003087 -0.04198 0.09203 0.07718 0.1752 0.06328 0.2612 0.3805 -0.02073 -0.0248 -0.1759 -0.06618 -0.06172 -0.04899 0.03546 0.03851 -0.00774 -0.01631 -0.07258 0.04064 -0.005676 0.1191 0.05182 -0.01683 0.1555 0.3329 -0.06126 -0.01449 -0.001562 -0.06778 -0.055 -0.0398 -0.01152 0.006543 0.00209 -0.009129 -0.01518 -0.01339 -0.02834 -0.01404 0.00731 -0.008222 0.01483 0.04473 0.06185 0.005643 -0.04553 -0.0373 -0.09463 -0.09175 -0.05243 0.004397 0.01854 -0.03488 -0.115 0.01566 0.08735 0.1638 0.1127 0.1279 0.1343 0.1268 0.01991 0.004113 0.1297 0.1479 0.1399 0.1612 0.09194 0.06748 0.1697 -0.003142 -0.001104
      pitch_lines: '-0.02308'
      pitch_share: '-0.0224'
      player_count: '-0.03601'
      player_thickness: '0.0566'
      portrait: -0.03459 0.2758 0.03616 0.07922 0.001173 0.006341 0.376 0.001692 0.1468 -0.007202 0.03764 0.2141 0.03848 0.1896 -0.06094 -0.08366 -0.6314 0.01414 -0.1462 -0.06021 0.008108 -0.3904 -0.003583 0.03452 -0.04776 0.01634 -0.7093 0.02326 0.08179 -0.09293 0.03693 -0.4573 -0.006425 -0.1714 0.01849 0.02147 0.01994 -0.009743 -0.01777 0.0169 0.1275 -0.4708 0.003923 0.007375 0.007353 0.01699 -0.356 0.02693 -0.02879 -0.01514 0.05696 -0.07607 0.0238 0.01451 0.00347 -0.0263 0.2788 -0.02814 0.09708 0.08293 -0.1056 -0.3384 0.0208 -0.05338 -0.03771 -0.01968 -0.04472 0.01096 0.1336 -0.0247 -0.08957 -0.4138 -0.04101 0.1485 0.04941 0.001661 -0.1046 -0.02183 -0.03471 -0.05176 0.005123 0.06107 -0.03482 0.07022 -0.02141 -0.03884 -0.1498 -0.08518 0.2372 0.07002 -0.296 0.1344
      saturation: '0.01667'
      shallow_focus: '0.09574'
      skin_share: '0.1168'
      slanted_boards: '0.06536'
      tallest_player: '-0.02093'
      texture_layout: -0.03018 -0.0456 -0.04878 -0.02421 -0.02704 -0.0318 -0.02689 -0.05013 0.000722 -0.005762 -0.006331 -0.02051 0.05318 -0.02224 0.02681 -0.01885 -0.1263 -0.09777 -0.01318 0.0803 0.08597 0.01723 -0.01467 0.028 -0.002648 0.04127 0.01209 0.007351 -0.05668 0.1306 0.05475 0.03735 0.03324 0.1766 -0.08227 -0.09437 -0.09891 -0.06981 -0.08407 -0.06862 -0.05615 -0.09274 -0.0573 -0.02375 -0.04325 -0.04107 -0.07728 -0.001001 -0.06992 -0.0659 -0.1999 -0.1231 -0.03441 -0.06186 0.02847 -0.02081 0.01531 0.1047 0.01252 0.06415 -0.00222 -0.005343 0.005936 -0.2449 -0.02026 -0.05855 0.07543 -0.1106 0.004778 0.008017 0.01093 0.06164 -0.03547 -0.02916 -0.0001671 -0.01029 -0.02814 -0.04033 -0.005998 -0.02545 -0.01323 -0.03749 -0.01706 -0.01829 -0.242 -0.1806 -0.0471 -0.3281 0.01154 0.01282 -0.02348 0.09639 -0.03379 -0.008461 -0.006854 -0.008512 0.03929 0.02204 0.02794 0.01887 -0.01105 0.02254 0.1224 0.0167 0.04677 0.1002 0.111 -0.03775 0.01583 0.04862 0.0955 -0.05639 -0.007626 0.01088 0.09729 -0.05199 0.04104 0.005077 -0.06607 -0.03332 -0.07251 -0.2779 0.1146 0.01272 -0.02852 0.1288 -0.005527 -0.03579 -0.03852 -0.02323 0.02001 0.1361 0.12 0.04214 -0.05733 0.13 -0.01648 -0.0849 -0.07065 -0.01299 -0.02441 -0.08998 -0.04074 -0.0679 0.005766 -0.06193 -0.01729 -0.02725 0.0327 -0.01344 0.0361 -0.00572 -0.2263 -0.1377 -0.01752 -0.09361 0.05636 0.002336 0.005488 0.08788 0.03417 0.02191 -0.008429 -0.006759 0.02145 -0.153 0.08615 0.07342 0.02701 0.06194
      texture_mix: 0.1517 0.1606 0.07306 -0.3111 -0.1319 0.2524 0.03818 0.02971 -0.4226 0.3561 0.1686 -0.1542 -0.2072 -0.3105 0.1481 0.19 0.05297 -0.423 -1.126 -0.13 0.1462 -0.4968 0.03396 0.2447 -0.5769 -0.1186 -0.05264 0.1743 -0.4845 -0.2365 -0.2477 -0.07732 -0.6634 -0.3232 -0.1172 0.266 0.127 -0.1936 -0.05374 0.1673 0.2516 -0.1614 -0.2715 0.04056 -0.1235 1.165 0.195 -0.1693 0.6287 -0.6759 0.2203 -0.5411 0.377 -0.6663 -0.0367 -0.2236 0.7484 0.3018 0.9584 -0.3797 -0.05929 0.2212 -0.1475 -0.187 -0.03987 0.05152 -0.332 -0.2605 0.1125 0.2227 -1.348 -0.1234 -0.885 0.3306 -0.6094 -0.03206 -0.2325 0.07485 0.6058 -0.4588 -0.2825 -0.4201 0.4958 -0.7876 -0.1435 -0.1223 0.03374 -0.176 0.09405 -0.06775 0.01652 -0.1779 0.05866 -0.5708 -0.2606 -0.284 0.4685 -0.5358 -0.2117 -0.7862 0.08275 -0.2525 -0.0801 -0.05689 0.1793 0.08258 -0.7637 0.2084 -0.3555 0.4494 -0.1936 0.06665 -0.4646 0.383 -0.09531 0.1798 -0.2183 0.0192 0.001148 0.06948 -0.3596 0.627 -0.05182 0.3199 -1.111 -0.1496 0.02953 -0.6744 -0.9025 0.2445 0.1736 -0.1753 -0.199 0.05519 -0.03195 -0.03456 -0.6682 -0.6184 -0.2846 0.6139 -1.06 -0.7427 0.2263 0.4272 -0.6408 -1.079 0.7424 -0.007913 -0.1168 -0.4453 -0.03322 0.5014 0.06064 -0.1938 -0.6378 0.02608 0.7294 -0.976 -0.3411 0.07524 0.6465 -0.6733 -0.4906 0.4701 -0.03908 0.08277 -0.232 0.4485 0.579 0.149 0.03599 -0.556 -0.1807 -0.4926 -0.6029 -0.4871 -0.2587 -0.1909 -0.6486 -0.6049 -1.233 -0.6049 -0.03418 0.3318 -0.1325 0.03027 0.08142 0.5895 0.5038 -0.008807 -1.956 -1.9 1.496 -0.2077 -1.794 -0.9569 3.42 -0.8747 0.9594 0.5681 0.8371 -2.224 0.5077 -0.3854 0.03352 -0.3636 -0.2188 0.1874 0.2909 -0.01842 0.7673 1.59 -1.408 0.1921 -0.5854 -0.743 -4.002 -2.131 -0.3 -0.4412 -1.188 -0.9628 -1.568 -0.439 0.6433 -0.2952 0.6189 0.3985 0.06456 0.08326 -0.1587 0.3297 0.6099 0.3088 0.3283 0.5347 0.5491 0.359 0.6045 0.3474 -0.218 0.5137 -0.5603 -0.3784 -0.6785 -0.5708 -0.5988 -0.1763 -0.1779 0.05141 -0.04459 0.1052 -0.001762 0.01582 -0.1242 -0.4223 -1.093 0.7362 0.8459 0.2016 -0.5744 1.059 0.5543 0.191 -0.5868 0.926 0.6336 0.4304 1.02 -0.6616 -0.5541 0.5059 0.176 -0.6087 0.1901 0.04065 0.2585 0.3761 -0.6017 0.3255 -0.1445 -0.4382 -1.292 0.3513 0.3785 -0.1521 -0.3821 0.01272 0.6762 0.6957 -0.1203 0.3175 -0.08529 -0.0791 -0.09503 -0.05437 0.01787 -0.05393 -0.552 0.01614 0.07814 0.9024 0.1135 0.8836 -0.7548 -0.07442 -0.3514 0.4371 -0.2154 -0.7733 -0.197 -0.7588 -0.2222 0.2036 -0.03681 -0.2329 0.2856 -0.5034 -0.07003 -0.9088 0.5943 -0.1255 -0.5928 0.1745 -0.01455 0.1048 0.1003 0.4081 0.2123 0.1886 0.1543 0.506 0.4835 0.222 0.1655 0.476 0.1782 0.5753 0.7443 0.9534 0.252 0.4561 0.1693 -0.1148 1.992 -0.3814 -0.1761 -0.2157 -0.6308 -0.4084 -0.02286 0.06085 0.1817 0.3802 0.2832 -0.03125 0.1686 0.5967 0.5998 -0.2467 0.2003 0.5665 0.03799 0.02205 -0.321 -0.08109 -0.2309 0.1945 0.1752 0.05919 0.3181 0.3296 -0.136 -0.1234 0.09332 0.1748 0.0611 -0.02122 -0.1773 -0.0314 0.1396 0.1472 -0.1755 -0.2963 0.4196 0.2784 0.1918 -0.6469 0.4114 -0.2208 -0.1044 -0.3343 0.2967 0.5234 0.1479 -0.1597 0.1193 -0.7387 -0.035 0.04794 -0.109 0.1185 0.1024 1.015 -0.04898 -0.0167 -0.6056 0.3289 -0.4952 0.4896 -0.7843 -0.2617 -0.8497 -0.7647 -0.4608 0.03171 -0.3075 -0.4959 1.008 0.3179 0.4941 0.6205 -0.5186 -0.2759 0.02673 1.06 0.1642 -0.2895 0.2813 0.09045 -0.1422 0.02215 -0.0389 0.0405 0.001246 0.3299 -0.2505 -0.4041 -0.3468 0.4613 -0.278 -0.3927 -0.3739 0.2407 0.8345 0.3165 -0.8494 -0.2945 0.9249 0.2575 -0.2145 -0.4196 0.303 0.3651 0.2093 -1.396 0.9979 -0.5873 -0.6971 0.0452 0.08255 -0.1159 -0.3051 -0.1625 -0.01637 -0.3896 -0.08033 -0.3929 -0.1427 -0.5354 -0.3355 -0.3986 -0.5615 -0.2254 0.26 -0.0779 -0.2904 0.1342 0.2184 -0.274 0.08709 -0.1869 -0.2041 0.1646 0.1815 0.1278 0.05354 0.1984 -0.2621 0.1043 -0.4319 -0.1107 0.006668 0.08185 0.3654 0.06011 0.2736 0.4689 -1.171 0.05634 0.1223 0.02739 0.02518 0.06108 -0.3961 -0.1615 0.3775 0.01629 0.4421 0.1128 0.4195 0.2433 -0.7202 -0.8708 0.2934 -0.4048 0.03199 0.2772 0.2237 -0.2942 -0.07792 -0.3048 -0.5306 -0.1849 0.3485 0.4024 0.1768 0.08846 0.4577 0.3177 0.1261 1.026 -0.3209 -0.8214 -0.4178 0.9926 -0.8158 -0.5029 -0.3327 -0.06448 0.9397 0.06443 0.3832 0.2591 -0.02081 0.03765 -0.196 0.7695 -0.3676 -0.6237 0.5243 0.454 0.2825 0.3096 -0.1609 -0.1472 -0.1473 0.2124 0.2235 -0.08136 0.08661 -0.2568 -0.3057 -0.3868 -0.3239 0.08897 -0.6259 -0.6575 0.1733 0.6794 -0.08678 0.7046 0.9526 -0.05725 -0.009484 -0.06257 0.1722 0.08457 0.2969 -0.01229 -0.8449 0.1135 -0.3727 0.4746 0.1303 -0.4991 -0.1179 -0.1508 -0.04893 -0.06679 0.2392 -0.4426 0.1005 0.6215 0.05388 0.752 -0.09981 -0.2153 0.3613 0.2212 -1.137 -0.4198 -0.3665 -0.3614 -0.5765 -0.008303 -0.1161 -0.4823 0.02618 0.02324 -0.1296 -0.2484 -0.07231 -0.2447 0.1097 -0.7563 -0.046 -0.2431 0.3491 0.03034 -0.26 -0.5406 -0.2126 -0.07662 0.7855 0.135 -0.1037 -0.1039 -0.1208 0.03014 0.09989 0.3994 0.7129 -0.9179 0.03765 1.31 0.4484 -0.1381 -0.1394 1.201 0.001727 0.5938 -0.3303 0.03799 -0.5889 -0.1898 0.9073 0.5807 -0.2308 -0.4519 -0.3319 -0.3343 -0.5286 -0.2079 -0.3368 0.3144 0.3414 0.05034 -0.7476 0.5029 -0.5441 -0.4145 -0.1552 -0.3025 0.7786 -0.1176
      tones: -0.06525 -0.2077 0.09665 0.0212 0.1209 -0.06304
      typical_player: '-0.02058'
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
    bias: 11.7957
    weights:
      body_sizes: -0.2799 -0.1048 -0.1156 -0.104 -0.04006 -0.3314 -0.1303 -0.1275 -0.1229 -0.1457 -0.153 -0.1511 -0.158 -0.1383 0.05603 0.01182 -0.02596 -0.3468 -0.08709 -0.05594 -0.0717 -0.1078
      box_lines: '0.04824'
      coarseness: '0.006355'
      colour_variety: '0.006013'
      commonest_colour: '-0.1278'
      corner_bend: '-0.07393'
      cut_off_figure: '0.04008'
      dark_share: '-0.2375'
      edge_tilt: '-0.2272'
      even_texture: '-0.02856'
      face_count: '0.04417'
      figure_sizes: 0.03808 0.02237 -0.004065 -0.004918 -0.008933 -0.01261 0.004331 -0.001637 -0.001963 0.04686 -0.0508 -0.05269 -0.05191 -0.02337 -0.0859 -0.2584 -0.02921 -0.001269 -0.01299 -0.0203 -0.02407 -0.02677 -0.02748 -0.02908
      fine_detail: '-0.01106'
      flat_share: '-0.03754'
      full_height_figure: '-0.04006'
      grass_at_bottom: '0.1218'
      grass_at_top: '-0.07899'
      grass_in_centre: '0.039'
      grass_roughness: '0.02774'
      grass_share: '0.07088'
      grass_tone: 0.06373 0.1469 -0.1742
      grass_underfoot: '0.2241'
      half_height_figure: '-0.1156'
      halfway_line: '0.03064'
      largest_face: '-0.01253'
      open_grass: '0.1647'
      patches: -0.0967 -0.07571 -0.05662 -0.02108 -0.06019 -0.04839 -0.04066 -0.04901
      perspective: -0.01789 -0.01411 -0.001195 0.005067 -0.01101 0.005067 -0.001195 -0.01411 -0.01789 -0.08258 0.01894 0.07983 -0.238 0.238 -0.07983 -0.01894 0.08258 0.05007 0.001125 0.1145 0.06097 -0.04351 0.006405 -0.2353 -0.02233 -0.2353 0.006405 -0.04351 0.06097 0.1145 0.001125 0.05007 0.03297 -0.01966 -0.01497 0.06361 0.03369 0.04542 -0.2456 -0.02697 -0.03387 -0.06655 -0.06655 -0.03387 -0.02697 -0.2456 0.04542 0.03369 0.06361 -0.01497 -0.01966 0.03297 0.02683 0.05871 0.0648 0.05858 0.02028 0.02668 0.02648 0.05692 -0.03985 -0.1116 -0.1116 -0.03985 0.05692 0.02648 0.02668 0.02028 0.05858 0.0648 0.05871 0.02683 0.02451 0.05209 -0.03697 -0.07864 -0.1005 -0.07866 -0.1226 -0.05445 -0.04561 -0.02948 -0.02948 -0.04561 -0.05445 -0.1226 -0.07866 -0.1005 -0.07864 -0.03697 0.05209 0.02451 -0.1238 -0.3871 -0.2544 -0.3498 0 -0.3498 -0.2544 -0.3871 -0.1238 0.1089 -0.01909 0.08198 -0.005417 -0.005417 0.08198 -0.01909 0.1089 -0.1709 0.117 0.1204 -0.1065 0.4431 -0.01816 -0.2464 0 -0.2464 -0.01816 0.4431 -0.1065 0.1204 0.117 -0.1709 0.2372 0.1035 0.2495 0.06142 -0.05272 0.2094 0.2255 -0.01709 -0.2666 0.2109 0.2109 -0.2666 -0.01709 0.2255 0.2094 -0.05272 0.06142 0.2495 0.1035 0.2372 -0.2319 -0.01923 0.09002 0.08814 0.05114 0.04131 0.06697 0.08296 -0.08011 -0.1361 -0.1361 -0.08011 0.08296 0.06697 0.04131 0.05114 0.08814 0.09002 -0.01923 -0.2319 0.09906 0.1666 -0.08158 0.1266 -0.1213 -0.02623 0.07967 0.4068 -0.4293 0.1301 0.1301 -0.4293 0.4068 0.07967 -0.02623 -0.1213 0.1266 -0.08158 0.1666 0.09906 -0.05936 -0.03784 -0.005336 0.008048 -0.01101 0.001794 0.003112 0.01196 0.02531 -0.0235 0.01081 0.01281 -0.08195 0.02 -0.05887 -0.008832 0.07915 0.06002 -0.01182 0.06616 0.05001 0.02832 0.06749 -0.1509 -0.02233 -0.2351 -0.1092 -0.1229 -0.03029 0.08497 0.01687 0.0123 0.02845 -0.02679 0.004164 0.03122 0.0316 0.009515 -0.1656 -0.00356 -0.05014 -0.07737 -0.03702 5.945e-05 -0.05647 -0.2232 0.0627 -0.05275 0.06446 -0.05134 -0.001672 0.03127 0.02926 0.0502 0.03061 0.02014 0.005326 0.003561 0.03436 0.1092 0.02358 -0.1023 -0.1057 -0.08721 -0.02746 -0.005045 0.03659 0.02969 0.08994 0.08892 0.05673 0.02248 0.03465 0.06206 -0.008784 -0.02448 -0.09587 -0.0379 -0.1263 -0.03473 -0.02893 -0.0321 -0.02323 -0.05443 -0.0629 -0.0899 -0.09599 -0.05497 -0.08571 -0.05143 0.01711 0.009653
      pitch_lines: '0.01302'
      pitch_share: '0.06069'
      player_count: '-0.0005211'
      player_thickness: '-0.01757'
      portrait: -0.05485 0.1324 -0.04657 -0.1751 -0.1528 0.01903 0.1839 -0.03127 -0.2245 -0.1862 -0.0294 -0.1618 -0.03031 -0.2256 -0.09376 0.01421 0.1291 -0.01459 -0.1079 -0.003318 0.0784 -0.04879 -0.01506 -0.06098 -0.04339 -0.0396 -0.1898 -0.0257 -0.1093 -0.04523 -0.03504 -0.08712 0.03231 0.03926 0.03215 0.05557 -0.169 0.02369 0.03672 0.01637 0.009239 0.05739 0.003338 -0.01639 -0.01751 -0.02453 -0.04249 0.03179 0.1394 0.004997 -0.02666 -0.5204 0.03544 0.05593 -0.006936 0.01151 -0.1169 0.04167 0.01285 -0.07747 0.09459 0.04446 0.006712 0.04725 0.03015 0.004903 -0.08592 0.03103 -0.108 0.02558 0.07854 0.4801 0.05061 -0.08776 -0.02983 0.005194 0.1732 0.05692 0.01533 0.01023 -0.0007841 0.1001 0.07008 -0.04324 -0.01901 0.05659 0.1412 0.09808 -0.09354 -0.08279 0.5243 -0.3102
      saturation: '-0.1023'
      shallow_focus: '-0.04473'
      skin_share: '-0.1847'
      slanted_boards: '-0.02824'
      tallest_player: '0.007109'
      texture_layout: 0.007992 0.08169 0.06667 0.02892 0.02213 0.1007 0.06498 0.05354 -0.008781 0.1161 0.0785 0.05393 -0.0453 0.1503 0.1143 0.08858 0.03089 0.027 -0.07284 -0.01928 -0.1272 0.01757 -0.005443 0.007402 -0.1932 -0.105 -0.01982 -0.01049 -0.09568 -0.0728 -0.1247 -0.121 -0.01297 -0.1254 0.0217 0.01029 -0.001316 -0.01699 0.02401 -0.03409 -0.05456 -0.03994 0.03025 -0.09361 -0.08847 -0.1024 0.05315 -0.08055 -0.02914 -0.1001 -0.0002957 0.02617 0.04328 -0.1164 -0.2934 -0.02631 -0.005197 -0.08761 -0.04071 -0.05454 0.01994 0.01409 -0.04921 0.08264 0.04265 0.05117 -0.1009 0.1165 -0.009351 0.02584 0.009787 -0.04343 0.01478 0.04822 0.01608 0.002845 0.0134 0.02867 -0.003918 0.002674 0.002881 -0.00471 -0.01112 0.002662 0.1467 0.1481 0.06892 0.05734 -0.3022 -0.05197 0.03801 -0.1031 0.1406 -0.02554 0.0217 0.02196 0.003506 -0.03895 -0.01578 0.00907 -0.03585 0.01636 -0.118 0.009702 -0.01528 -0.07894 -0.09412 0.05992 0.01279 -0.03598 -0.06516 0.095 0.02301 0.03058 -0.08322 0.08977 6.806e-05 0.0152 0.09002 0.1184 0.006642 0.07038 -0.3972 -0.01891 0.01763 -0.06814 0.01483 -0.009467 0.05363 0.03752 0.02874 0.1379 -0.06968 -0.04058 0.09947 -0.0438 0.009677 0.06653 0.04696 -0.01025 0.02426 0.06735 0.0226 0.005165 0.02505 0.03903 -0.00737 -0.01485 0.003981 0.03381 0.006987 -0.02738 0.2121 0.1942 0.04081 0.03893 -0.3625 -0.01609 0.01535 -0.08525 0.003991 -0.0613 0.01869 0.01552 -0.01402 0.03706 -0.0181 -0.02336 0.01431 0.03303
      texture_mix: 0.2603 0.2092 0.02697 -0.08483 0.6043 0.03192 0.4394 0.8395 0.4926 0.4068 0.1606 0.1037 -0.2771 -0.2962 0.4176 0.02414 -0.08507 0.8364 0.4711 0.2185 0.0264 -0.06036 -0.06566 -0.1394 -0.4647 -0.4298 0.2856 0.2625 -0.2191 0.3566 -0.06071 0.2018 0.5718 0.1199 -0.394 0.1234 0.005873 -0.1641 -0.6998 0.4459 -0.1219 -0.1699 -0.4816 0.4635 0.4924 -0.2679 -0.2579 0.8191 -0.2271 0.8733 -0.2841 1.021 -0.1991 0.5377 0.1611 -0.346 -0.5109 -0.2497 -0.5224 0.02408 -0.2188 -0.1779 -0.2228 -0.1782 0.1472 0.6572 -0.1812 -0.9175 -0.5628 -0.2771 -0.1933 -0.1491 0.2617 -0.4321 0.6558 -0.3534 -0.209 0.3362 -0.3815 0.0694 -0.9726 0.1493 -0.5839 -0.08255 -0.1722 -0.03596 -0.3213 -0.121 0.2904 0.2591 0.1784 -0.38 0.1617 -0.8377 0.3637 -0.2803 -0.2534 -0.1533 0.2469 0.4861 -0.3765 0.6686 0.3082 -0.1829 -0.1215 -0.5014 -0.1897 0.5181 0.09406 -0.3238 -0.139 0.2631 1.057 0.316 -0.1071 -0.2956 -0.07348 -0.06206 0.1031 0.08632 -0.4148 -0.2537 0.1393 -0.7703 0.6749 -0.09988 -0.1167 0.1152 0.2205 -0.2501 -0.2489 -0.1051 0.1629 -0.3583 -0.07497 0.2438 0.0161 -0.2429 -0.1551 -0.7035 0.9503 0.5474 0.3845 -0.393 1.782 0.9957 -0.5793 0.4169 0.4831 0.039 -0.7743 -1.217 0.165 0.2612 -0.1145 -0.2818 -0.7129 0.8267 -0.377 -0.13 -0.6308 0.8534 -0.1533 -0.4807 -0.1308 0.1459 -0.2428 -0.749 -0.9801 0.1947 0.08619 0.28 -0.253 0.5718 0.2823 0.229 0.07875 0.7073 0.4411 0.6466 0.5325 0.3391 0.5092 0.4335 0.3463 0.4154 0.3868 -0.485 -0.3322 -0.03814 1.648 2.281 0.5178 1.078 2.21 1.722 -0.9891 -0.2874 -0.7177 -0.547 0.9292 3.184 -1.45 1.507 -0.09379 1.246 0.2282 0.1977 0.08818 0.09536 0.587 0.4222 2.478 0.2966 1.67 2.547 3.767 2.115 1.413 2.262 1.68 1.887 0.3004 0.7946 -0.3779 -0.5413 -0.1916 0.1646 0.0417 -0.2719 0.1135 0.2318 -0.3749 0.04914 0.002221 0.01651 -0.7788 -0.3765 -0.8094 0.05667 0.04981 0.06327 -0.3954 0.07903 0.1786 -0.2415 0.1706 0.06414 0.01953 -0.05027 0.1448 -0.1771 -0.01334 0.09274 -0.1184 -0.4741 0.03197 0.08269 -0.4215 -0.4962 0.4212 -0.2166 -0.05277 -0.0809 -0.3214 -1.03 -0.3741 -0.7663 -0.6508 0.4945 0.564 -0.0658 -0.3284 0.2486 -0.3251 -0.03967 -0.05099 0.003637 0.1879 -0.373 0.02036 0.6522 0.5328 -0.3736 0.1028 0.5861 0.6795 0.3981 -0.3436 -0.2336 -0.1505 -0.3774 0.01918 0.05381 0.07873 -0.135 0.3352 0.08239 0.206 0.008607 -0.5516 -0.3928 0.1656 -0.8194 0.5027 -0.3601 0.5861 -0.2845 0.7687 0.01646 0.873 0.9224 0.106 -0.4539 0.666 0.4695 -0.3922 -0.3265 0.1008 0.03213 1.015 -0.06284 0.135 -0.0004826 0.03814 -0.1253 -0.07949 -0.1617 0.1306 -0.246 -0.01824 -0.2157 -0.3668 -0.4803 0.1343 -0.03066 -0.2974 -0.412 0.09429 -0.03288 -0.5972 0.6273 -0.0377 0.3631 -0.4503 0.9824 0.0006169 1.012 -0.003662 -0.2459 0.03201 -0.419 -0.3662 -0.6614 -0.5417 -0.4995 -0.453 -0.9325 -0.808 -0.2247 -0.1063 -0.6454 -0.236 -0.04616 -0.09768 -0.1584 -0.01044 -0.2674 -0.2553 -0.0706 -0.2719 -0.5495 0.2042 0.1266 -0.132 -0.2759 -0.6016 0.03262 -0.2312 -0.3559 -0.5972 -0.6409 -0.412 -0.1019 -0.432 -0.6458 -0.2363 0.1376 0.07983 -0.1962 -0.1023 0.2842 -0.2862 -0.2876 -0.1925 -0.06847 0.0825 0.05789 -0.4718 0.003192 0.07963 -0.2409 0.07054 -0.8104 0.06809 0.004291 0.5125 -0.157 -0.307 -0.4968 0.8496 0.1508 0.328 0.2723 0.6659 0.7827 -0.7179 0.1511 -0.2381 0.2702 -0.7679 -0.4102 0.2797 0.2125 0.8865 -0.1124 -0.1622 0.07594 0.1561 -0.08628 0.3963 0.3432 -0.06268 0.01763 -0.01092 -0.1002 0.1693 0.401 0.2241 0.3876 0.2163 0.4076 0.08275 0.9933 0.4636 0.9105 0.102 1.167 -0.02272 -0.615 1.347 -0.2663 -0.6462 0.6115 0.7573 0.2038 -0.5531 -0.5441 -0.4204 -0.1071 0.6513 0.0504 0.1462 0.1129 0.01871 0.269 0.161 0.2669 0.201 0.411 0.1496 0.2963 -0.04965 0.1914 0.9126 0.03962 0.6404 0.2452 0.6665 0.3419 -0.1382 0.2593 0.4558 0.1524 0.2599 0.2697 0.05037 0.2063 -0.2403 0.06529 0.2869 -0.1438 -0.1344 0.03761 -0.1163 -0.09594 0.2755 -0.7044 0.897 0.163 0.4289 -0.3972 0.5917 -0.243 0.5843 -0.4779 0.1472 0.4474 0.06234 0.5852 0.311 0.3477 0.9669 1.03 0.1497 0.1373 0.5509 0.09935 -0.1256 -0.2368 0.3906 -0.09893 0.05822 0.2583 -0.03971 0.2369 -0.03075 -0.02673 -0.7449 -0.4273 -0.2411 -0.9149 0.08484 0.2994 0.1505 -0.5546 0.9005 0.2319 0.1175 0.2886 -0.2666 -0.2292 -0.2204 -0.2597 -0.3083 0.1754 -0.04333 -0.4868 0.786 0.2105 -0.2554 -0.153 -0.1851 0.09167 0.04933 0.1171 0.5301 -0.2861 0.161 0.105 -0.1384 0.3267 0.6377 0.4506 0.3073 -0.0258 0.4507 -0.1432 -0.4225 0.221 -0.1144 0.1749 -0.3085 0.1965 -0.454 -0.3244 -0.3627 0.1207 -0.1105 0.4416 1.284 0.37 0.879 -0.2033 -0.9221 -0.1746 -0.3669 -0.06182 -0.1379 -0.1156 -0.4299 0.4758 0.05159 -0.3936 -0.06471 -0.1748 0.3129 0.2244 0.03811 -0.2208 0.4279 0.3275 0.06015 -0.04117 -0.1938 -0.4209 0.05631 -0.1071 -0.2752 -0.07465 -0.0768 -0.04286 0.1731 -0.03214 -0.2753 -0.06553 0.03967 0.2846 -0.3952 0.2274 0.139 0.7389 0.2565 0.3422 -0.09161 -0.0853 0.03636 -0.07721 0.1732 -0.02375 -0.5899 -0.5066 -0.6674 0.3238 -0.2805 -0.8972 -0.07221 0.4727 0.05814 0.01771 0.5535 -0.4854 0.3437 -0.08862 0.06541 0.4146 -0.6305 -0.5215 0.227 0.3221 -0.09539 -0.2743 0.2375 0.1979 -0.2643 0.3981 -0.0009759 0.1148 0.2588 0.235 0.3526 0.1088 -0.4466 0.187 -0.1546 0.1661
      tones: 0.003074 -0.04104 -0.5506 -0.03687 -0.1291 0.08116
      typical_player: '0.01091'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
