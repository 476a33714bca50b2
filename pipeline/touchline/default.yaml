# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, body_sizes: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, frozen_share: 1, full_height_figure: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, half_height_figure: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, portrait: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1, zoom_speed: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.04144871216137897
    close_up: 0.15126557980338448
    crowd: 0.05468640732773349
    goal_area: 0.282916703561289
    graphic: 0.042883451977999185
    medium: 0.1520723031524695
    midfield: 0.18396318689222624
    other: 0.09076365512352265
  calibration:
    sharpness: 0.008628934481180612
    power: 1.0
  rules:
  - if: {largest_face: at least medium, open_grass: fairly low, dugout: high, away_from_pitch: not high}
    then: bench
    confidence: 0.2665733963579491
    support: 371.38601563658415
    lower_confidence: 0.40759519132057676
    lower_support: 295.21708653763375
  - if: {commonest_colour: not very low, shallow_focus: not very high, near_players: at least medium, dugout: high}
    then: bench
    confidence: 0.22054292192804234
    support: 391.88425526670227
    lower_confidence: 0.314605689531995
    lower_support: 305.68530457492665
  - if: {largest_face: above medium, dugout: extremely high, away_from_pitch: at most medium}
    then: bench
    confidence: 0.4807766350194952
    support: 214.19552879686034
    lower_confidence: 0.6017283613019653
    lower_support: 130.6073613630084
  - if: {skin_share: not very high, shallow_focus: below medium, subject_size: fairly high, on_pitch: not very low}
    then: bench
    confidence: 0.2728106727805319
    support: 313.1889863312446
    lower_confidence: 0.32303279413599534
    lower_support: 265.1467251420408
  - if: {coarseness: above medium, flat_share: above medium, shallow_focus: not high, subject_size: fairly high}
    then: bench
    confidence: 0.20638386027318978
    support: 403.2174512097765
    lower_confidence: 0.22958984986236172
    lower_support: 376.9893241076728
  - if: {near_players: at least medium, subject_size: not very high, dugout: fairly high, outside_stadium: not very high}
    then: bench
    confidence: 0.1425325798807618
    support: 410.24689291604057
    lower_confidence: 0.18900291313796555
    lower_support: 352.5986000153445
  - if: {dugout: very high, outside_stadium: below medium}
    then: bench
    confidence: 0.6787813272744362
    support: 118.82364231554186
    lower_confidence: 0.7197816075211378
    lower_support: 104.9582635311661
  - if: {colour_variety: not very high, typical_player: not very high, subject_size: fairly high, outside_stadium: not very high}
    then: bench
    confidence: 0.1782040317898785
    support: 430.2422196952727
    lower_confidence: 0.20269803068474765
    lower_support: 410.0718988479633
  - if: {dark_share: fairly high, subject_size: [not very high, fairly high], crowd_texture: below medium}
    then: bench
    confidence: 0.47021298707711107
    support: 169.96430555971128
    lower_confidence: 0.59216616678767
    lower_support: 143.5526724670994
  - if: {near_players: above medium, dugout: fairly high}
    then: bench
    confidence: 0.12584554871362266
    support: 459.160758638602
    lower_confidence: 0.15555993746500096
    lower_support: 375.94456624185125
  - if: {pan_speed: fairly high, slanted_boards: not high, shallow_focus: at most medium, subject_size: above medium}
    then: bench
    confidence: 0.47451388812048795
    support: 155.6292486945563
    lower_confidence: 0.5658607233791566
    lower_support: 150.24789967645768
  - if: {near_players: above medium, dugout: above medium}
    then: bench
    confidence: 0.11500652821635161
    support: 462.50709820712234
    lower_confidence: 0.13485325732563377
    lower_support: 381.74839005516145
  - if: {near_players: above medium}
    then: close_up
    confidence: 0.2649050655838571
    support: 1706.2467712947293
    lower_confidence: 0.32563153662582106
    lower_support: 1466.0337707936364
  - if: {player_thickness: very high, crowd_texture: fairly low, dugout: not high}
    then: close_up
    confidence: 0.6945003956712443
    support: 477.5551925563641
    lower_confidence: 0.7760217472664429
    lower_support: 223.23611078535922
  - if: {player_count: fairly low, shallow_focus: above medium, crowd_texture: not very high, drawn: not high}
    then: close_up
    confidence: 0.3181363735895531
    support: 770.4323276516924
    lower_confidence: 0.48115135084489646
    lower_support: 357.9246670026069
  - if: {full_height_figure: very high, coarseness: high}
    then: close_up
    confidence: 0.4569348612655767
    support: 836.4539927568462
    lower_confidence: 0.7061719291191089
    lower_support: 137.5351882348562
  - if: {frozen_share: low, grass_underfoot: fairly low}
    then: close_up
    confidence: 0.5600362790038346
    support: 300.2674770059709
    lower_confidence: 0.5899055355892511
    lower_support: 229.37099024115403
  - if: {slanted_boards: not very high, wide_angle: below medium, crowd_texture: very high, drawn: not high}
    then: crowd
    confidence: 0.5543482561640828
    support: 366.0801175859714
    lower_confidence: 0.7555288959505435
    lower_support: 263.4206720110376
  - if: {largest_face: not very high, fine_detail: not low, crowd_texture: extremely high}
    then: crowd
    confidence: 0.5823226678751997
    support: 297.7965024824836
    lower_confidence: 0.7701906227595301
    lower_support: 178.99021701103612
  - if: {saturation: at most medium, grass_underfoot: low, near_players: at least medium, away_from_pitch: not very high}
    then: crowd
    confidence: 0.23946288118749753
    support: 567.568945915762
    lower_confidence: 0.2791927679090588
    lower_support: 459.62896498966114
  - if: {player_thickness: very low, full_height_figure: not very low, wide_angle: not very low}
    then: crowd
    confidence: 0.2750140326275691
    support: 501.84218609889007
    lower_confidence: 0.2836205291932345
    lower_support: 404.3583433757298
  - if: {full_height_figure: not high, subject_size: not very high, outside_stadium: not very high, on_pitch: fairly low}
    then: crowd
    confidence: 0.24824061276575385
    support: 516.1271722174329
    lower_confidence: 0.3201339591784406
    lower_support: 438.1894527186497
  - if: {grass_underfoot: fairly low, coarseness: not very high, near_players: at least medium}
    then: crowd
    confidence: 0.18813759123503068
    support: 520.8581866136615
    lower_confidence: 0.21568171911521825
    lower_support: 429.59316335341913
  - if: {largest_face: not high, even_texture: extremely high}
    then: crowd
    confidence: 0.6262129859994424
    support: 168.59027264305524
    lower_confidence: 0.6988774507579024
    lower_support: 136.6955620209194
  - if: {saturation: below medium, open_grass: below medium, near_players: not high}
    then: crowd
    confidence: 0.1251754472000125
    support: 574.3334067851125
    lower_confidence: 0.19497346369138424
    lower_support: 532.6230922755639
  - if: {action: not high, tilt_speed: not high, zoom_speed: at least medium, grass_underfoot: fairly low}
    then: crowd
    confidence: 0.37291337666979174
    support: 210.64939672285405
    lower_confidence: 0.44473136948078296
    lower_support: 194.74299172301517
  - if: {slanted_boards: above medium, grass_at_top: low, grass_underfoot: very low}
    then: crowd
    confidence: 0.31541305307261136
    support: 233.88295237586527
    lower_confidence: 0.3304853776282903
    lower_support: 183.72383524973145
  - if: {slanted_boards: fairly high, corner_bend: not very high, fine_detail: at least medium, wide_angle: fairly high}
    then: goal_area
    confidence: 0.6804653958759104
    support: 2216.7111056623976
    lower_confidence: 0.9055383059932905
    lower_support: 750.5773343823873
  - if: {edge_tilt: at most medium, open_grass: fairly high, penalty_area: not low, subject_size: below medium}
    then: goal_area
    confidence: 0.5503573611477885
    support: 1251.3123070493978
    lower_confidence: 0.7022562266717637
    lower_support: 405.37956306048596
  - if: {slanted_boards: fairly low, wide_angle: fairly high, penalty_area: above medium}
    then: goal_area
    confidence: 0.7200494758916062
    support: 795.1588624886421
    lower_confidence: 0.8483379234895309
    lower_support: 299.43664250371177
  - if: {grass_roughness: low, penalty_area: fairly high}
    then: goal_area
    confidence: 0.6747174595273358
    support: 925.326487753098
    lower_confidence: 0.7023941523899294
    lower_support: 216.95607612871237
  - if: {pitch_lines: fairly high, slanted_boards: at most medium, tallest_player: at most medium, even_texture: below medium}
    then: goal_area
    confidence: 0.5771730918553232
    support: 594.8044476086332
    lower_confidence: 0.6400922214112382
    lower_support: 261.40981607453466
  - if: {corner_bend: above medium, grass_at_bottom: very high, on_pitch: fairly high}
    then: goal_area
    confidence: 0.8435128098595286
    support: 325.19176444575066
    lower_confidence: 0.8929793258238664
    lower_support: 208.09672293678256
  - if: {slanted_boards: at most medium, even_texture: extremely low, fine_detail: low}
    then: graphic
    confidence: 0.7329860536889502
    support: 386.6102584762982
    lower_confidence: 0.7649446742041233
    lower_support: 320.37646903787004
  - if: {half_height_figure: not very low, drawn: very high}
    then: graphic
    confidence: 0.48734723889553
    support: 376.6704711149575
    lower_confidence: 0.8717050324296232
    lower_support: 298.4469791066921
  - if: {saturation: not low, fine_detail: below medium, outside_stadium: high}
    then: graphic
    confidence: 0.28194104772431233
    support: 407.94353325142606
    lower_confidence: 0.4666598682831985
    lower_support: 378.7302318138121
  - if: {colour_variety: at most medium, cut_off_figure: at most medium, crowd_texture: at most medium, on_pitch: fairly low}
    then: graphic
    confidence: 0.4916687197183565
    support: 335.17036463334193
    lower_confidence: 0.585685013738401
    lower_support: 307.6402438487819
  - if: {flat_share: high, penalty_area: below medium}
    then: graphic
    confidence: 0.289834503683289
    support: 447.36274870380083
    lower_confidence: 0.4289117015520844
    lower_support: 430.81259092169665
  - if: {skin_share: below medium, flat_share: high, near_players: at least medium}
    then: graphic
    confidence: 0.3793502114941305
    support: 357.8539523182066
    lower_confidence: 0.5578840601583104
    lower_support: 311.8187900792681
  - if: {largest_face: low, wide_angle: fairly low, outside_stadium: fairly high}
    then: graphic
    confidence: 0.571356078849368
    support: 260.1036093655263
    lower_confidence: 0.6392310034101417
    lower_support: 237.53526191550986
  - if: {pan_speed: low, face_count: fairly low, on_pitch: fairly low}
    then: graphic
    confidence: 0.7860279576138557
    support: 167.7785967458084
    lower_confidence: 0.8650278139775263
    lower_support: 159.06705274080414
  - if: {dark_share: extremely low, saturation: at least medium, grass_at_top: very low}
    then: graphic
    confidence: 0.7308751592103248
    support: 118.422199233804
    lower_confidence: 0.7516257455467343
    lower_support: 95.48472394892912
  - if: {cut_off_figure: not high, shallow_focus: high, penalty_area: below medium, outside_stadium: fairly high}
    then: graphic
    confidence: 0.42374590645087096
    support: 174.0023640154715
    lower_confidence: 0.5090348793434905
    lower_support: 165.55544621266233
  - if: {near_players: fairly high, subject_size: not high, drawn: not very high}
    then: medium
    confidence: 0.5259701663049787
    support: 1631.2677501615772
    lower_confidence: 0.6419680521003855
    lower_support: 1115.588907245357
  - if: {open_grass: above medium, wide_angle: at most medium, subject_size: at most medium}
    then: medium
    confidence: 0.5470353522711362
    support: 811.0158106541884
    lower_confidence: 0.6169065130467386
    lower_support: 427.5021476984038
  - if: {subject_size: at most medium, outside_stadium: at most medium}
    then: medium
    confidence: 0.19221882976350654
    support: 1129.609446472595
    lower_confidence: 0.1810821994728909
    lower_support: 943.4766087110597
  - if: {edge_tilt: not high, open_grass: fairly high, subject_size: at most medium}
    then: midfield
    confidence: 0.5611863881199355
    support: 1664.0186737439753
    lower_confidence: 0.6153834110356449
    lower_support: 968.2497716457564
  - if: {open_grass: not high, wide_angle: above medium, penalty_area: fairly low}
    then: midfield
    confidence: 0.8000080889739141
    support: 1007.6882354199954
    lower_confidence: 0.8712160094202643
    lower_support: 425.6448366422119
  - if: {slanted_boards: not low, edge_tilt: below medium, wide_angle: fairly high, penalty_area: not very low}
    then: midfield
    confidence: 0.5423838828011492
    support: 868.36163484037
    lower_confidence: 0.6260261838394562
    lower_support: 314.4161240386607
  - if: {pitch_lines: above medium, grass_at_top: below medium}
    then: midfield
    confidence: 0.2143663070216709
    support: 561.6998433473063
    lower_confidence: 0.19732679261634092
    lower_support: 310.5801387525195
  - if: {open_grass: at most medium, near_players: below medium}
    then: midfield
    confidence: 0.2412166549296406
    support: 832.7546280825356
    lower_confidence: 0.20705461474305564
    lower_support: 556.4093153674486
  - if: {dark_share: not high, slanted_boards: not low, penalty_area: not very high, outside_stadium: high}
    then: other
    confidence: 0.4463706958183364
    support: 885.8568469788748
    lower_confidence: 0.6332436464787451
    lower_support: 527.6472303837477
  - if: {grass_in_centre: at most medium, near_players: at most medium, subject_size: not very high, on_pitch: below medium}
    then: other
    confidence: 0.23382849893939364
    support: 883.1724446272251
    lower_confidence: 0.5501771806555547
    lower_support: 722.7933665551841
  - if: {dark_share: not very low, half_height_figure: not low, away_from_pitch: very high}
    then: other
    confidence: 0.7056105792977628
    support: 330.195180945511
    lower_confidence: 0.764708173620589
    lower_support: 322.75530858231247
  - if: {skin_share: at least medium, away_from_pitch: very high}
    then: other
    confidence: 0.6991766643809005
    support: 309.5987373498372
    lower_confidence: 0.8046274594124306
    lower_support: 278.98912848057677
  - if: {dugout: fairly high, outside_stadium: very high}
    then: other
    confidence: 0.5921273219408603
    support: 411.2287526020501
    lower_confidence: 0.5848834263646794
    lower_support: 334.67405287859174
  - if: {pan_speed: at most medium, largest_face: above medium, grass_underfoot: not high}
    then: other
    confidence: 0.26812213822888314
    support: 355.82655224900714
    lower_confidence: 0.3110718985698778
    lower_support: 341.29805824619206
  - if: {crowd_texture: fairly high, dugout: at most medium}
    then: other
    confidence: 0.1864371993354986
    support: 653.1977374932576
    lower_confidence: 0.21418728420212843
    lower_support: 525.9224761386946
  - if: {skin_share: not very high, drawn: above medium}
    then: other
    confidence: 0.12291849965436628
    support: 701.4785170026508
    lower_confidence: 0.13268815381549554
    lower_support: 634.0734099808003
  variables:
    action:
      not high: {upper: {falling: [-1.386, -0.998]}, lower: {falling: [-1.537, -1.149]}}
    frozen_share:
      low: {upper: {falling: [0.077, 0.306]}, lower: {falling: [0.035, 0.264]}}
    pan_speed:
      low: {upper: {falling: [-4.833, -4.492]}, lower: {falling: [-4.955, -4.614]}}
      at most medium: {upper: {falling: [-1.5, -1.178]}, lower: {falling: [-1.625, -1.303]}}
      fairly high: {upper: {rising: [-1.583, -1.32]}, lower: {rising: [-1.487, -1.224]}}
    tilt_speed:
      not high: {upper: {falling: [-2.535, -1.855]}, lower: {falling: [-2.797, -2.117]}}
    zoom_speed:
      at least medium: {upper: {rising: [-5.021, -4.772]}, lower: {rising: [-4.929, -4.68]}}
    colour_variety:
      at most medium: {upper: {falling: [2.803, 3.0]}, lower: {falling: [2.733, 2.931]}}
      not very high: {upper: {falling: [3.608, 3.863]}, lower: {falling: [3.505, 3.76]}}
    commonest_colour:
      not very low: {upper: {rising: [0.0888, 0.1232]}, lower: {rising: [0.1027, 0.1371]}}
    dark_share:
      extremely low: {upper: {falling: [2.9e-07, 2.03e-06]}, lower: {falling: [-2.9e-07, 1.45e-06]}}
      not high: {upper: {falling: [0.107, 0.521]}, lower: {falling: [-0.107, 0.306]}}
      not very low: {upper: {rising: [3.0e-06, 0.000186]}, lower: {rising: [6.7e-05, 0.00025]}}
      fairly high: {upper: {rising: [0.0707, 0.1677]}, lower: {rising: [0.1084, 0.2054]}}
    face_count:
      fairly low: {upper: {falling: [1.738, 2.185]}, lower: {falling: [1.565, 2.012]}}
    largest_face:
      low: {upper: {falling: [2.473, 2.84]}, lower: {falling: [2.333, 2.7]}}
      not high: {upper: {falling: [6.679, 7.53]}, lower: {falling: [6.337, 7.188]}}
      not very high: {upper: {falling: [7.6, 9.03]}, lower: {falling: [6.97, 8.4]}}
      at least medium: {upper: {rising: [2.74, 3.9]}, lower: {rising: [3.21, 4.37]}}
      above medium: {upper: {rising: [3.844, 4.402]}, lower: {rising: [4.049, 4.606]}}
    saturation:
      below medium: {upper: {falling: [0.4524, 0.5098]}, lower: {falling: [0.4319, 0.4893]}}
      at most medium: {upper: {falling: [0.515, 0.624]}, lower: {falling: [0.469, 0.578]}}
      not low: {upper: {rising: [0.2573, 0.3146]}, lower: {rising: [0.2794, 0.3367]}}
      at least medium: {upper: {rising: [0.3079, 0.3885]}, lower: {rising: [0.3399, 0.4205]}}
    skin_share:
      below medium: {upper: {falling: [0.1805, 0.2297]}, lower: {falling: [0.1632, 0.2124]}}
      not very high: {upper: {falling: [0.4609, 0.5577]}, lower: {falling: [0.423, 0.5198]}}
      at least medium: {upper: {rising: [0.019, 0.186]}, lower: {rising: [0.074, 0.241]}}
    pitch_lines:
      above medium: {upper: {rising: [1.001, 1.358]}, lower: {rising: [1.185, 1.542]}}
      fairly high: {upper: {rising: [1.866, 2.323]}, lower: {rising: [2.021, 2.478]}}
    slanted_boards:
      fairly low: {upper: {falling: [0.2, 1.77]}, lower: {falling: [-0.2, 1.38]}}
      at most medium: {upper: {falling: [1.218, 1.563]}, lower: {falling: [1.107, 1.451]}}
      not high: {upper: {falling: [1.7371, 1.8152]}, lower: {falling: [1.7084, 1.7865]}}
      not very high: {upper: {falling: [1.905, 2.29]}, lower: {falling: [1.75, 2.135]}}
      not low: {upper: {rising: [0.412, 0.742]}, lower: {rising: [0.602, 0.931]}}
      above medium: {upper: {rising: [1.165, 1.424]}, lower: {rising: [1.267, 1.526]}}
      fairly high: {upper: {rising: [-0.26, 2.1]}, lower: {rising: [0.65, 3.01]}}
    corner_bend:
      not very high: {upper: {falling: [0.24, 1.46]}, lower: {falling: [-0.24, 0.99]}}
      above medium: {upper: {rising: [0.0513, 0.0909]}, lower: {rising: [0.0574, 0.0971]}}
    edge_tilt:
      below medium: {upper: {falling: [0.018, 0.133]}, lower: {falling: [-0.018, 0.097]}}
      at most medium: {upper: {falling: [0.045, 0.327]}, lower: {falling: [-0.045, 0.237]}}
      not high: {upper: {falling: [0.048, 0.294]}, lower: {falling: [0.024, 0.27]}}
    grass_at_bottom:
      very high: {upper: {rising: [0.9988, 0.99983]}, lower: {rising: [0.99913, 1.00017]}}
    grass_at_top:
      very low: {upper: {falling: [6.6e-06, 4.59e-05]}, lower: {falling: [-6.6e-06, 3.27e-05]}}
      low: {upper: {falling: [0.00035, 0.00167]}, lower: {falling: [-0.00017, 0.00115]}}
      below medium: {upper: {falling: [0.087, 0.262]}, lower: {falling: [-0.005, 0.17]}}
    grass_in_centre:
      at most medium: {upper: {falling: [0.905, 1.006]}, lower: {falling: [0.855, 0.956]}}
    grass_roughness:
      low: {upper: {falling: [0.4, 3.45]}, lower: {falling: [-0.4, 2.65]}}
    grass_underfoot:
      very low: {upper: {falling: [2.0e-05, 0.000183]}, lower: {falling: [-2.0e-05, 0.000142]}}
      low: {upper: {falling: [0.103, 0.852]}, lower: {falling: [-0.103, 0.647]}}
      fairly low: {upper: {falling: [0.274, 0.827]}, lower: {falling: [0.102, 0.655]}}
      not high: {upper: {falling: [0.999843, 1.000033]}, lower: {falling: [0.999778, 0.999967]}}
    open_grass:
      fairly low: {upper: {falling: [0.82, 0.927]}, lower: {falling: [0.776, 0.883]}}
      below medium: {upper: {falling: [0.866, 1.017]}, lower: {falling: [0.803, 0.954]}}
      at most medium: {upper: {falling: [0.9528, 0.9661]}, lower: {falling: [0.9476, 0.9609]}}
      not high: {upper: {falling: [0.9557, 0.9763]}, lower: {falling: [0.9463, 0.967]}}
      above medium: {upper: {rising: [0.807, 0.925]}, lower: {rising: [0.856, 0.975]}}
      fairly high: {upper: {rising: [0.9427, 0.9566]}, lower: {rising: [0.9566, 0.9704]}}
    cut_off_figure:
      at most medium: {upper: {falling: [-2.602, -1.806]}, lower: {falling: [-2.893, -2.097]}}
      not high: {upper: {falling: [-2.072, -1.189]}, lower: {falling: [-2.43, -1.546]}}
    player_count:
      fairly low: {upper: {falling: [0.26, 2.79]}, lower: {falling: [-0.26, 2.27]}}
    player_thickness:
      very low: {upper: {falling: [-3.5016, -3.4749]}, lower: {falling: [-3.5116, -3.4849]}}
      very high: {upper: {rising: [-2.04, -1.214]}, lower: {rising: [-1.922, -1.096]}}
    tallest_player:
      at most medium: {upper: {falling: [-1.69, -0.2]}, lower: {falling: [-2.2, -0.71]}}
    typical_player:
      not very high: {upper: {falling: [-0.422, -0.186]}, lower: {falling: [-0.511, -0.275]}}
    full_height_figure:
      not high: {upper: {falling: [0.4442, 0.5266]}, lower: {falling: [0.4131, 0.4955]}}
      not very low: {upper: {rising: [0.1612, 0.1844]}, lower: {rising: [0.1704, 0.1936]}}
      very high: {upper: {rising: [0.279, 0.6]}, lower: {rising: [0.468, 0.789]}}
    half_height_figure:
      not very low: {upper: {rising: [-0.09, 0.41]}, lower: {rising: [0.107, 0.608]}}
      not low: {upper: {rising: [0.2714, 0.3181]}, lower: {rising: [0.2895, 0.3362]}}
    coarseness:
      not very high: {upper: {falling: [0.703, 0.844]}, lower: {falling: [0.648, 0.789]}}
      above medium: {upper: {rising: [0.272, 0.376]}, lower: {rising: [0.313, 0.417]}}
      high: {upper: {rising: [-0.003, 0.835]}, lower: {rising: [0.44, 1.277]}}
    even_texture:
      extremely low: {upper: {falling: [-3.5038, -3.4868]}, lower: {falling: [-3.5093, -3.4923]}}
      below medium: {upper: {falling: [-3.38, -2.38]}, lower: {falling: [-3.64, -2.63]}}
      extremely high: {upper: {rising: [-2.438, -2.171]}, lower: {rising: [-2.339, -2.072]}}
    fine_detail:
      low: {upper: {falling: [-2.914, -2.748]}, lower: {falling: [-2.978, -2.813]}}
      below medium: {upper: {falling: [-2.53, -2.318]}, lower: {falling: [-2.625, -2.413]}}
      not low: {upper: {rising: [-2.885, -2.758]}, lower: {rising: [-2.836, -2.708]}}
      at least medium: {upper: {rising: [-3.77, -2.59]}, lower: {rising: [-2.79, -1.62]}}
    flat_share:
      above medium: {upper: {rising: [0.00084, 0.00323]}, lower: {rising: [0.0018, 0.00419]}}
      high: {upper: {rising: [0.0034, 0.078]}, lower: {rising: [0.0387, 0.1133]}}
    shallow_focus:
      below medium: {upper: {falling: [0.0049, 0.0693]}, lower: {falling: [-0.0223, 0.0421]}}
      at most medium: {upper: {falling: [0.0535, 0.0894]}, lower: {falling: [0.0395, 0.0754]}}
      not high: {upper: {falling: [0.1157, 0.2068]}, lower: {falling: [0.0803, 0.1715]}}
      not very high: {upper: {falling: [0.236, 0.376]}, lower: {falling: [0.177, 0.317]}}
      above medium: {upper: {rising: [-0.108, 0.087]}, lower: {rising: [-0.009, 0.186]}}
      high: {upper: {rising: [0.1495, 0.1779]}, lower: {rising: [0.1607, 0.1891]}}
    wide_angle:
      fairly low: {upper: {falling: [0.0564, 0.1424]}, lower: {falling: [0.0235, 0.1095]}}
      below medium: {upper: {falling: [0.084, 0.351]}, lower: {falling: [0.011, 0.278]}}
      at most medium: {upper: {falling: [0.62, 0.978]}, lower: {falling: [0.556, 0.913]}}
      not very low: {upper: {rising: [0.00596, 0.00857]}, lower: {rising: [0.00695, 0.00957]}}
      above medium: {upper: {rising: [0.15, 0.934]}, lower: {rising: [0.273, 1.057]}}
      fairly high: {upper: {rising: [0.089, 0.767]}, lower: {rising: [0.442, 1.119]}}
    penalty_area:
      fairly low: {upper: {falling: [0.099, 0.7]}, lower: {falling: [-0.076, 0.526]}}
      below medium: {upper: {falling: [0.487, 0.59]}, lower: {falling: [0.45, 0.553]}}
      not very high: {upper: {falling: [0.9321, 0.9448]}, lower: {falling: [0.9273, 0.9399]}}
      not very low: {upper: {rising: [0.05, 0.115]}, lower: {rising: [0.0848, 0.1499]}}
      not low: {upper: {rising: [0.026, 0.25]}, lower: {rising: [0.182, 0.406]}}
      above medium: {upper: {rising: [0.3, 0.566]}, lower: {rising: [0.408, 0.675]}}
      fairly high: {upper: {rising: [0.586, 0.837]}, lower: {rising: [0.665, 0.917]}}
    near_players:
      below medium: {upper: {falling: [0.376, 0.526]}, lower: {falling: [0.328, 0.478]}}
      at most medium: {upper: {falling: [0.816, 0.976]}, lower: {falling: [0.735, 0.894]}}
      not high: {upper: {falling: [0.9564, 1.0016]}, lower: {falling: [0.9405, 0.9857]}}
      at least medium: {upper: {rising: [-0.055, 0.69]}, lower: {rising: [0.112, 0.856]}}
      above medium: {upper: {rising: [-0.073, 0.809]}, lower: {rising: [0.182, 1.064]}}
      fairly high: {upper: {rising: [0.094, 0.818]}, lower: {rising: [0.425, 1.148]}}
    subject_size:
      below medium: {upper: {falling: [0.072, 0.476]}, lower: {falling: [-0.061, 0.342]}}
      at most medium: {upper: {falling: [0.104, 0.394]}, lower: {falling: [0.075, 0.365]}}
      not high: {upper: {falling: [0.4, 1.005]}, lower: {falling: [0.333, 0.939]}}
      not very high: {upper: {falling: [0.9386, 0.9791]}, lower: {falling: [0.9203, 0.9607]}}
      above medium: {upper: {rising: [0.072, 0.333]}, lower: {rising: [0.164, 0.425]}}
      fairly high: {upper: {rising: [0.4888, 0.5717]}, lower: {rising: [0.512, 0.5949]}}
    crowd_texture:
      fairly low: {upper: {falling: [0.074, 0.282]}, lower: {falling: [-0.052, 0.156]}}
      below medium: {upper: {falling: [0.1565, 0.2053]}, lower: {falling: [0.1378, 0.1866]}}
      at most medium: {upper: {falling: [0.2417, 0.3292]}, lower: {falling: [0.2133, 0.3008]}}
      not very high: {upper: {falling: [0.345, 0.885]}, lower: {falling: [0.062, 0.602]}}
      fairly high: {upper: {rising: [0.1465, 0.2143]}, lower: {rising: [0.173, 0.2407]}}
      very high: {upper: {rising: [0.368, 0.674]}, lower: {rising: [0.502, 0.808]}}
      extremely high: {upper: {rising: [0.403, 0.847]}, lower: {rising: [0.544, 0.987]}}
    dugout:
      at most medium: {upper: {falling: [0.144, 0.393]}, lower: {falling: [0.1, 0.349]}}
      not high: {upper: {falling: [0.258, 0.699]}, lower: {falling: [0.061, 0.502]}}
      above medium: {upper: {rising: [0.1157, 0.1463]}, lower: {rising: [0.128, 0.1586]}}
      fairly high: {upper: {rising: [0.1219, 0.1818]}, lower: {rising: [0.1501, 0.2099]}}
      high: {upper: {rising: [0.197, 0.389]}, lower: {rising: [0.305, 0.498]}}
      very high: {upper: {rising: [0.4371, 0.5218]}, lower: {rising: [0.4669, 0.5517]}}
      extremely high: {upper: {rising: [0.301, 0.705]}, lower: {rising: [0.417, 0.822]}}
    drawn:
      not high: {upper: {falling: [0.0714, 0.1158]}, lower: {falling: [0.0556, 0.1]}}
      not very high: {upper: {falling: [0.255, 1.142]}, lower: {falling: [-0.123, 0.763]}}
      above medium: {upper: {rising: [0.019, 0.0333]}, lower: {rising: [0.0247, 0.0391]}}
      very high: {upper: {rising: [0.055, 0.43]}, lower: {rising: [0.243, 0.618]}}
    outside_stadium:
      below medium: {upper: {falling: [0.0532, 0.0635]}, lower: {falling: [0.0495, 0.0598]}}
      at most medium: {upper: {falling: [0.0764, 0.1763]}, lower: {falling: [0.0342, 0.1341]}}
      not very high: {upper: {falling: [0.613, 1.0]}, lower: {falling: [0.472, 0.859]}}
      fairly high: {upper: {rising: [0.1184, 0.1467]}, lower: {rising: [0.1283, 0.1567]}}
      high: {upper: {rising: [0.081, 0.312]}, lower: {rising: [0.221, 0.452]}}
      very high: {upper: {rising: [0.513, 0.764]}, lower: {rising: [0.584, 0.835]}}
    on_pitch:
      fairly low: {upper: {falling: [0.307, 0.811]}, lower: {falling: [0.139, 0.643]}}
      below medium: {upper: {falling: [0.583, 1.128]}, lower: {falling: [0.299, 0.843]}}
      not very low: {upper: {rising: [0.005, 0.0351]}, lower: {rising: [0.0173, 0.0474]}}
      fairly high: {upper: {rising: [0.9396, 0.9832]}, lower: {rising: [0.9549, 0.9985]}}
    away_from_pitch:
      at most medium: {upper: {falling: [0.00693, 0.01083]}, lower: {falling: [0.00558, 0.00949]}}
      not high: {upper: {falling: [0.0129, 0.025]}, lower: {falling: [0.0074, 0.0195]}}
      not very high: {upper: {falling: [0.0401, 0.0644]}, lower: {falling: [0.0324, 0.0566]}}
      very high: {upper: {rising: [0.029, 0.133]}, lower: {rising: [0.043, 0.147]}}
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
      sharpness: 1.48
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.82
    - if: {closes_with: cut}
      then: live
      weight: 0.78
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.61
    - if: {view: wide}
      then: live
      weight: 0.56
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.56
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.52
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.52
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.49
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.47
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.45
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.43
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.41
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.38
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.38
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.38
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.36
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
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
      weight: 0.32
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.29
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.27
    - if: {opens_with: cut}
      then: live
      weight: 0.27
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.21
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
    - if: {closes_with: dissolve}
      then: replay
      weight: 0.11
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
      sharpness: 1.3
      power: 1.0
    rules:
    - if: {view: near, grass_underfoot: high}
      then: replay
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.87
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.79
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.71
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.71
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.65
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.65
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.59
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.55
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.47
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.36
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
    bias: -1.6425
    weights:
      body_sizes: -1.088 -0.3667 0.009802 0.1201 0.2888 0.2718 -0.08108 -0.05026 -0.01857 -0.03972 -0.09441 0.01739 -0.0153 -0.1036 -0.3965 -0.06262 0.02395 0.01185 -0.05861 0.01737 -0.1209 -0.3457
      coarseness: '-0.1293'
      colour_variety: '0.00537'
      commonest_colour: '0.03021'
      corner_bend: '-0.02235'
      cut_off_figure: '-0.01411'
      dark_share: '-0.04445'
      edge_tilt: '0.7933'
      even_texture: '-0.02107'
      face_count: '-0.01917'
      figure_sizes: -0.03682 -0.004394 0.08599 0.01476 0.08063 0.1351 -0.04587 -0.0766 -0.03223 -0.02452 -0.03836 -0.03986 0.01132 0.2642 0.4152 -0.3667 -0.4684 0.003021 -0.02069 -0.04987 -0.05886 -0.02101 0.005639 0.01349
      fine_detail: '0.06487'
      flat_share: '0.03676'
      full_height_figure: '0.2888'
      grass_at_bottom: '0.1316'
      grass_at_top: '-0.04069'
      grass_in_centre: '0.1599'
      grass_roughness: '0.05104'
      grass_share: '0.1492'
      grass_tone: 0.2357 0.08421 -0.1794
      grass_underfoot: '0.06789'
      half_height_figure: '0.009802'
      largest_face: '-0.01662'
      open_grass: '0.157'
      patches: -0.02271 0.009411 0.0111 0.0078 -0.07805 -0.04222 -0.0253 -0.03937
      pitch_share: '0.1202'
      player_count: '0.08363'
      player_thickness: '-0.0815'
      portrait: 0.07373 -0.05433 -0.03053 -0.1691 -0.1315 0.00438 -0.02906 -0.02151 -0.2446 -0.08213 0.03225 -0.3469 -0.009492 -0.1855 -0.02198 0.1413 0.3549 -0.04098 0.1798 -0.04779 0.07094 0.3355 -0.03551 0.232 -0.07023 0.02468 -0.0684 -0.005885 0.03455 0.01308 -0.0007924 -0.02879 0.02678 0.1399 0.07535 -0.003672 0.2423 0.01726 0.1675 0.04359 -0.0391 -0.5147 0.06439 -0.1687 0.1185 -0.04518 -0.261 0.08816 0.0127 0.1608 -0.06153 -0.2972 0.102 -0.034 0.176 -0.07665 -0.6667 0.1288 -0.1138 0.2123 0.005845 -0.1696 0.06795 -0.0512 0.113 -0.0034 -0.07783 0.0741 -0.01536 0.1331 -0.01998 -0.2152 0.06029 0.02068 0.1178 0.1099 0.227 0.02436 0.08302 0.06065 0.03827 0.1601 0.03468 0.07657 0.076 0.006719 0.1695 0.03661 0.05902 0.07525 0.4116 -0.1656
      saturation: '-0.1363'
      shallow_focus: '0.04689'
      skin_share: '-0.04043'
      tallest_player: '-0.07035'
      texture_layout: 0.07252 0.07219 0.047 0.07569 0.0543 0.04197 0.002247 0.05164 0.02052 0.02354 -0.0276 0.001318 0.01622 0.03725 -0.01285 -0.04224 0.3018 0.2111 -0.01462 0.002736 -0.001473 0.01015 0.03273 0.006343 -0.03643 -0.03271 -0.01024 -0.005211 -0.1092 0.3097 -0.01921 -0.04952 0.02797 -0.01855 -0.03928 0.0163 -0.04442 -0.01959 -0.07426 -0.04156 -0.08842 -0.07312 -0.07673 -0.06688 -0.1323 -0.1149 -0.05727 -0.01756 -0.09331 -0.0823 -0.08128 -0.07163 0.06352 -0.1875 -0.2478 -0.05009 -0.01633 -0.04011 0.0177 -0.01746 0.0494 0.03848 -0.01212 0.5997 -0.01261 0.03609 0.04674 -0.1385 0.0531 0.06854 0.008058 0.06218 0.01214 0.01861 -0.01793 0.0338 0.00514 0.02037 -0.007458 -0.01208 0.05909 0.01745 -0.01056 0.02271 -0.08914 -0.04314 -0.03306 -0.07906 -0.163 -0.03578 0.01505 -0.01526 0.05022 -0.03377 0.03812 0.03179 0.01012 0.3862 -0.01412 -0.01954 -0.0614 0.02467 0.03683 0.06563 0.01705 0.02362 0.01861 0.02241 -0.005074 0.03811 -0.007129 0.01411 -0.01364 -0.01399 0.01226 0.05468 0.008805 0.01765 0.01875 0.03032 -0.06836 0.03145 -0.1001 -0.03447 0.05197 0.03072 0.02113 -0.03797 0.01449 0.01454 -0.005982 -0.01232 -0.006604 -0.01549 0.1477 0.008915 0.05305 0.07879 0.01725 0.06978 0.003676 0.005169 -0.039 0.004399 -0.003799 -0.002731 -0.05874 -0.05771 0.02253 0.03057 -0.03401 -0.03002 0.0703 0.04864 0.008676 -0.07778 -0.2023 -0.04385 -0.0009904 -0.01624 0.01244 -0.03299 0.0377 0.02934 0.0007735 0.3597 -0.006857 -0.003576 0.02871 -0.04828
      texture_mix: 0.2636 0.9142 -0.1324 0.3958 0.2851 0.06139 0.9809 0.6873 0.5349 0.2441 0.124 0.7578 0.3924 1.374 0.05003 0.1519 -0.245 -0.03516 -0.8243 0.02454 -0.07486 -0.2499 -0.1946 -0.1593 -0.2777 -0.1797 0.1426 0.1622 0.04386 0.2243 0.09311 0.2425 0.7987 -0.7831 -0.09299 -0.03617 -0.107 -0.9065 -0.6495 0.6202 -0.1861 -0.1934 -0.1707 0.6453 0.19 -0.2066 -0.0737 0.9645 -0.2996 -0.6383 -0.2257 0.1024 -1.128 0.08658 0.1062 -0.8702 -0.3156 0.2154 -0.1874 -0.4066 -0.1217 -0.07481 -0.357 -0.3047 0.08994 0.3182 -0.02825 -0.06996 0.4442 0.7309 0.3033 0.4348 -0.01213 -0.2323 0.3901 -0.5866 -0.05464 0.1799 -0.8918 -0.6966 -0.7467 -0.5425 -0.4831 -0.4073 0.3263 -0.7794 -0.473 -0.4139 -1.116 -0.1352 -0.2526 0.04892 0.5085 -0.1927 0.3323 0.4232 0.1365 -0.9521 0.5545 0.4444 -0.09704 0.1199 -0.1126 -0.03401 0.068 -0.5851 0.6202 1.151 -0.3335 -0.6939 0.8056 0.5537 0.2704 -0.4684 0.4013 -0.144 -0.1339 -0.3431 0.1077 0.04789 -0.8903 0.006395 1.173 0.7928 0.3038 0.07164 0.3005 0.04995 -0.5782 -0.05061 0.5254 -0.2483 -0.2653 -0.1051 -0.06241 0.0962 0.04516 0.6795 0.6823 0.6075 0.3287 0.9606 0.4978 0.1639 0.2263 -0.5426 -0.2987 1.121 -0.7347 -0.5097 -0.4016 0.1925 0.07508 -0.02888 1.197 1.064 0.5311 0.4573 1.307 0.2049 0.2231 0.08435 -0.2678 -0.618 0.5502 -0.8052 -0.00708 -0.8824 0.1502 -0.0564 -0.004866 -0.5124 -0.006317 0.02087 -0.1033 -0.8797 0.6966 0.5828 -0.4324 -0.7067 1.233 -0.01367 -0.2076 0.439 0.941 0.3308 0.06747 -0.2261 -0.5408 -0.05353 1.951 0.6464 0.5708 0.5633 2.163 0.413 1.618 -0.8223 1.604 2.745 2.361 0.129 -0.8375 -0.6667 -0.737 -0.3055 0.4669 0.3453 0.1592 -0.1576 1.822 1.934 2.168 2.718 1.541 1.65 1.828 1.482 -0.8069 -0.4115 0.3371 1.172 -0.8522 0.02493 1.729 0.6605 0.9223 1.011 0.2093 0.2193 -0.08766 0.01534 0.3205 0.02909 -0.2681 0.5463 0.7316 -0.03659 0.1369 0.4568 0.2077 -0.0862 -0.5013 0.4725 -0.3294 -0.3588 -0.2558 0.2794 -0.04431 0.1417 -0.03712 -0.1683 -0.07069 0.3739 -0.2534 -0.2522 0.02026 -0.1029 0.3509 -0.2575 0.7736 0.002251 0.03858 0.5475 0.484 -0.7093 -0.261 -0.6819 -0.08526 0.2843 -0.1248 0.2472 -0.1365 0.1804 0.006241 -0.02748 0.3788 -0.1124 0.6176 0.08347 0.04863 -0.3094 0.3857 -0.3059 -0.4296 -0.3247 0.5805 -0.2363 -0.667 -0.565 -0.3918 -0.3074 0.3435 0.2413 0.1482 0.01286 0.1309 0.1936 -0.1677 -0.02027 -1.093 0.8434 0.5553 -0.3578 -1.178 0.7041 0.4369 -0.3103 -1.346 0.3954 -0.294 0.1076 -0.2816 0.01203 -0.09711 -0.3223 0.272 0.2643 -0.03949 0.4483 0.375 0.02199 0.3313 0.2351 -0.002728 0.1072 -0.07131 0.03588 0.2296 -0.1117 -0.04686 0.01401 -0.135 -0.2889 0.06779 0.1232 0.2819 0.1534 -0.01533 0.1458 0.6199 0.1929 -0.1766 0.219 0.506 1.062 0.01349 0.1378 -0.3735 -0.003492 -0.003668 -0.3066 -0.2672 -0.5615 -0.6583 0.0456 -0.4908 -0.7063 -0.7057 0.6499 -0.3944 -0.2919 -0.7295 0.7327 0.6819 0.2415 -0.2051 -0.7358 -0.2744 -0.2451 0.4307 0.06978 0.1507 0.1708 0.003259 -0.03987 -0.05641 0.006508 -0.2393 -0.6267 -0.4816 -0.2075 -0.5845 -0.7984 -0.746 -0.5837 -0.06645 -0.2983 -0.3175 -0.4749 0.2717 0.01292 -0.3272 0.3021 -0.5496 -0.3814 0.3129 -0.4078 -0.3502 0.04304 -0.2371 -0.2331 -0.05511 0.2379 0.1257 0.0188 -0.2935 -0.06094 0.9426 0.9444 0.04956 -1.079 0.844 0.4943 -1.394 0.08464 -1.098 -0.09884 -1.457 -0.607 -0.7434 -0.5237 0.587 0.1666 0.7017 0.2285 -0.9323 -0.08964 -0.2885 -0.3049 0.2174 0.5279 0.1166 -0.01021 -0.004488 1.183 -0.1035 0.1409 0.6942 1.353 -0.03867 0.7851 0.2089 0.6135 -0.8564 -0.07824 -0.2479 0.3519 0.1769 0.4445 -0.1886 -0.6921 -0.7587 0.3319 -1.395 -2.803 0.2573 1.032 1.851 -0.1278 -0.9682 0.6005 0.3983 -0.2856 0.06513 -0.1415 -0.04074 0.4028 0.1678 -0.2695 0.06771 0.4367 0.134 -1.566 0.8526 0.1544 0.09095 -1.062 0.8231 0.2429 -0.1539 0.3559 0.2453 0.1838 0.1781 0.401 -0.2603 0.2165 -0.343 -0.2589 -0.0507 0.1956 -0.4743 -0.4117 -0.5467 0.01199 -0.5099 0.4308 0.9248 0.8449 -1.136 0.2502 0.3816 0.5506 -1.007 -0.7051 -0.2427 0.02154 -0.1403 -0.1558 0.07104 0.424 -0.9055 -0.4867 0.4179 -0.07299 0.5271 -0.3915 0.05896 -0.1763 0.11 -0.4856 0.000301 -0.1252 -0.2201 0.7612 0.2395 -0.007667 -0.896 0.3215 0.2861 0.3885 -0.7565 -0.5932 -0.76 0.1166 0.5422 -0.04101 -0.3416 0.06738 0.2537 -0.3677 -0.01107 -0.2161 -0.5491 -0.3991 0.02795 0.116 0.8745 -0.06868 -0.3778 -0.2224 0.1178 -0.1929 -0.4418 -0.2569 -0.3729 0.6064 -0.3705 -0.3204 -0.03329 -1.08 0.6872 1.293 1.098 -0.7193 0.4973 0.5602 -0.1441 -0.5636 0.4428 0.5203 0.06558 -1.205 0.09623 -0.677 -0.8792 -0.5614 -0.1937 -0.4148 0.9337 -0.2225 -0.5635 -0.3042 -0.1583 -0.808 0.5756 0.819 -0.544 -1.875 -0.05527 -0.7117 0.3544 -0.04583 -0.1351 0.3952 0.2171 -0.3202 0.07873 -0.6721 -0.03699 0.05842 -0.08629 -1.332 0.3616 0.5973 0.01094 -0.6176 0.1376 0.3924 0.1371 -0.8288 -0.3951 -0.3624 0.2829 -0.3982 0.1441 0.131 -0.0364 0.3796 -0.02365 -0.01294 0.05622 -0.3037 -0.3253 0.03178 0.002925 -0.02161 0.1422 -0.1025 -0.5486 -0.1524 -0.4372 -0.5356 -0.0552 0.7638 0.31 0.3865 -0.1406 0.01784 0.2859 -0.3126 -0.2759 0.2863 0.1628 0.5654 0.06589 -0.3295 0.02857 -0.2391 -0.06682 0.4621 0.3451 0.04674 0.1245 0.3826 -0.8764 0.2268 0.2771 1.029 0.4549 0.01409 -0.03109 0.4467 0.2203 0.1826
      tones: 0.001415 -0.1446 -0.3015 0.06508 -0.1788 0.05272
      typical_player: '-0.1074'
  penalty_area:
    bias: -3.8155
    weights:
      box_lines: '0.3094'
      corner_bend: '0.02914'
      edge_tilt: '-0.3772'
      grass_at_bottom: '0.03222'
      grass_at_top: '0.1916'
      grass_in_centre: '-0.09053'
      grass_roughness: '-0.08616'
      grass_share: '-5.177e-06'
      grass_tone: 0.1837 0.1758 -0.1464
      grass_underfoot: '0.08383'
      halfway_line: '-0.259'
      open_grass: '-0.05779'
      perspective: 0.075 0.06485 0.03045 0.001946 -0.008975 0.001946 0.03045 0.06485 0.075 -0.4693 -0.7836 -0.9752 -0.717 0.717 0.9752 0.7836 0.4693 -0.03957 0.1948 -0.08755 0.1697 -0.3671 0.2236 0.2986 -0.4007 0.2986 0.2236 -0.3671 0.1697 -0.08755 0.1948 -0.03957 0.2923 -0.00552 0.2579 -0.1888 -0.09504 -0.2091 -0.7838 -0.08817 0.1449 -0.3588 -0.3588 0.1449 -0.08817 -0.7838 -0.2091 -0.09504 -0.1888 0.2579 -0.00552 0.2923 0.02606 -0.07433 0.1131 0.1259 0.06429 -0.07885 -0.128 -0.3188 0.1154 -0.05236 -0.05236 0.1154 -0.3188 -0.128 -0.07885 0.06429 0.1259 0.1131 -0.07433 0.02606 -0.1513 0.1438 0.5166 0.107 0.1064 -0.01869 0.08983 -0.0235 0.04079 -0.007548 -0.007548 0.04079 -0.0235 0.08983 -0.01869 0.1064 0.107 0.5166 0.1438 -0.1513 -0.5232 -0.3683 -0.105 0.1257 0 0.1257 -0.105 -0.3683 -0.5232 0.5896 0.08886 -0.2178 -0.08172 -0.08172 -0.2178 0.08886 0.5896 0.7158 -1.032 0.8075 0.5729 2.465 2.663 1.317 0 1.317 2.663 2.465 0.5729 0.8075 -1.032 0.7158 -0.6246 -0.1474 -0.2273 0.3085 0.6004 0.5408 0.6932 1.287 1.318 0.01912 0.01912 1.318 1.287 0.6932 0.5408 0.6004 0.3085 -0.2273 -0.1474 -0.6246 0.3106 -0.1119 -0.073 -0.1688 -0.1346 -0.2185 0.09486 -0.2301 1.086 0.2008 0.2008 1.086 -0.2301 0.09486 -0.2185 -0.1346 -0.1688 -0.073 -0.1119 0.3106 -1.426 0.1429 1.074 0.3305 0.3487 0.5146 0.743 -0.1123 0.2276 -0.6258 -0.6258 0.2276 -0.1123 0.743 0.5146 0.3487 0.3305 1.074 0.1429 -1.426 0.06442 0.09035 0.05934 0.01282 -0.008975 -0.009006 -0.001882 0.02907 0.06965 -0.4193 -0.4958 -0.5674 -0.2438 0.05623 0.1969 0.2909 0.101 0.0145 0.3551 0.09482 0.2265 -0.8127 0.1464 0.2956 -0.4007 0.181 0.2029 0.727 -0.4515 -0.6792 -0.1039 -0.08346 0.3073 0.1613 0.4487 -0.06505 0.02081 -0.01377 -0.5855 -0.05248 0.04587 -0.02313 -0.4387 0.2006 -0.08767 -0.6184 -0.3386 -0.4596 -0.3597 -0.4356 -0.215 0.2094 0.03939 -0.05217 0.09776 0.1457 0.05225 -0.003515 -0.05757 -0.2053 -0.01166 0.04974 -0.1435 0.1962 -0.2475 -0.1069 -0.1215 -0.01901 -0.113 0.07765 -0.08478 0.009737 -0.1482 0.3405 0.5582 0.06768 -0.1204 -0.2823 0.0247 0.0113 -0.03287 0.01066 -0.0261 0.1072 -0.05483 0.1367 0.2373 0.2775 0.06063 -0.08449 -0.1412 -0.1282
      pitch_lines: '0.1768'
      pitch_share: '-0.1796'
      slanted_boards: '0.196'
  near_players:
    bias: 4.3914
    weights:
      body_sizes: 0.7485 0.3387 0.04883 -0.08288 -0.2205 -0.162 0.02363 -0.05513 -0.139 -0.1766 -0.178 -0.1671 0.02836 0.05177 0.407 0.163 0.02337 -0.1367 -0.009069 0.07659 0.1932 0.3633
      box_lines: '-0.02942'
      coarseness: '0.1579'
      colour_variety: '-0.0004842'
      commonest_colour: '-0.06184'
      corner_bend: '0.01707'
      cut_off_figure: '0.02394'
      dark_share: '0.05202'
      edge_tilt: '-0.1821'
      even_texture: '0.007719'
      face_count: '0.01594'
      figure_sizes: 0.03542 -0.01418 -0.08352 0.002057 -0.04399 -0.09127 0.05634 0.07001 0.05148 0.03364 0.006066 0.008924 -0.02371 -0.1782 -0.3361 0.1772 0.3639 0.01034 0.02395 0.04164 0.04786 0.02396 0.002738 -0.002456
      fine_detail: '-0.07526'
      flat_share: '-0.004409'
      full_height_figure: '-0.2205'
      grass_at_bottom: '0.01444'
      grass_at_top: '0.02654'
      grass_in_centre: '-0.06608'
      grass_roughness: '0.001449'
      grass_share: '-0.03179'
      grass_tone: -0.1092 -0.01378 0.07627
      grass_underfoot: '0.06652'
      half_height_figure: '0.04883'
      halfway_line: '-0.2081'
      largest_face: '0.01242'
      open_grass: '-0.007013'
      patches: -0.06759 -0.06863 -0.05822 -0.04406 0.007062 0.002743 -0.003657 0.01181
      perspective: 0.06006 0.04395 0.03712 0.04049 0.0416 0.04049 0.03712 0.04395 0.06006 -0.02099 0.01051 0.09124 0.1332 -0.1332 -0.09124 -0.01051 0.02099 0.05461 -0.01803 -0.1078 -0.1719 -0.1666 -0.2901 -0.04013 -0.2248 -0.04013 -0.2901 -0.1666 -0.1719 -0.1078 -0.01803 0.05461 -0.04071 -0.04383 -0.0402 -0.07938 -0.1591 -0.06171 -0.07972 -0.3089 -0.1602 -0.1661 -0.1661 -0.1602 -0.3089 -0.07972 -0.06171 -0.1591 -0.07938 -0.0402 -0.04383 -0.04071 0.04727 0.03859 0.02306 0.008188 -0.0624 -0.1094 -0.06496 -0.03637 0.000309 -0.07614 -0.07614 0.000309 -0.03637 -0.06496 -0.1094 -0.0624 0.008188 0.02306 0.03859 0.04727 -0.00892 0.0004048 0.0007754 0.08167 0.1143 0.1443 0.09338 0.1014 0.0953 0.06723 0.06723 0.0953 0.1014 0.09338 0.1443 0.1143 0.08167 0.0007754 0.0004048 -0.00892 -0.1768 -0.1619 -0.2104 -0.1668 0 -0.1668 -0.2104 -0.1619 -0.1768 -0.05396 -0.1845 -0.1406 -0.1171 -0.1171 -0.1406 -0.1845 -0.05396 0.3004 0.2731 -0.01225 -0.05503 0.0005258 -0.1522 0.2282 0 0.2282 -0.1522 0.0005258 -0.05503 -0.01225 0.2731 0.3004 -0.1239 0.3092 -0.05486 -0.05649 -0.01766 -0.04975 0.1869 -0.2056 -0.2346 -0.3794 -0.3794 -0.2346 -0.2056 0.1869 -0.04975 -0.01766 -0.05649 -0.05486 0.3092 -0.1239 0.3269 0.01816 0.05068 0.02838 -0.007035 -0.07171 -0.08373 -0.1013 0.01407 0.232 0.232 0.01407 -0.1013 -0.08373 -0.07171 -0.007035 0.02838 0.05068 0.01816 0.3269 -0.1484 -0.1103 -0.235 -0.2004 -0.2167 -0.02245 -0.08398 -0.02876 0.09945 0.1622 0.1622 0.09945 -0.02876 -0.08398 -0.02245 -0.2167 -0.2004 -0.235 -0.1103 -0.1484 0.02067 0.0124 0.02528 0.03702 0.0416 0.04163 0.04511 0.06874 0.0853 0.01283 0.08924 0.103 0.07366 0.02192 0.04328 0.1163 0.04321 0.006268 0.04279 -0.03811 -0.07313 -0.2515 -0.2734 0.04535 -0.2248 -0.1212 -0.1113 0.1332 -0.1988 -0.1811 -0.0855 0.08377 -0.06113 -0.03482 -0.02878 -0.03699 -0.06976 -0.01273 -0.1717 -0.1963 -0.04574 -0.128 -0.1317 -0.2277 -0.2775 0.1218 -0.08536 -0.1901 -0.09159 -0.0363 -0.03514 -0.006823 0.03632 0.009592 0.008164 0.004692 -0.02462 -0.06372 -0.08222 -0.04264 0.01435 -0.07098 -0.07075 -0.01352 -0.009258 0.01009 -0.05103 -0.06444 0.006876 0.03614 0.06449 0.05623 -0.003885 -0.009787 -0.04076 -0.006119 0.04505 0.1191 0.07722 0.06246 0.07841 0.06826 0.05822 0.09624 0.1197 0.08852 0.1287 0.1257 0.1402 0.07663 0.01156 -0.01263
      pitch_lines: '-0.02618'
      pitch_share: '-0.01149'
      player_count: '-0.05897'
      player_thickness: '0.09265'
      portrait: -0.05796 0.07874 0.01111 0.07929 0.08395 -0.01915 -0.00837 0.01277 0.07619 0.05714 -0.02539 0.1877 0.004636 0.0609 0.02904 -0.1062 -0.2725 0.02455 -0.154 0.02341 -0.04879 -0.338 0.02691 -0.2068 0.03247 -0.02292 -0.04813 0.002962 -0.03988 0.0004765 -0.00982 -0.09327 -0.01434 -0.08356 -0.07007 0.01618 -0.2076 -0.01027 -0.09272 -0.04918 0.03258 0.3183 -0.05069 0.1459 -0.08893 0.0392 0.3703 -0.04358 0.08638 -0.1423 0.03637 0.246 -0.04684 0.08942 -0.1553 0.0543 0.6078 -0.0805 0.1567 -0.2086 0.02094 0.2217 -0.006762 0.04327 -0.1043 0.01283 0.1306 -0.006516 0.01971 -0.1221 0.02459 0.3212 -0.01741 0.04061 -0.1169 -0.02944 -0.2326 0.03652 -0.08075 -0.07551 -0.02786 -0.1457 0.03065 -0.06919 -0.08706 -0.02275 -0.05605 0.01768 -0.01925 -0.0866 -0.1223 -0.09365
      saturation: '-0.01134'
      shallow_focus: '-0.1165'
      skin_share: '-0.008125'
      slanted_boards: '-0.0197'
      tallest_player: '0.07076'
      texture_layout: -0.07298 -0.04467 -0.03145 -0.0654 -0.05354 -0.01681 0.0003644 -0.03196 -0.04041 0.001503 0.02282 0.006443 -0.0499 0.002288 0.02502 0.04631 -0.2828 -0.2003 -0.003197 -0.003403 -0.06631 -0.005837 -0.03132 0.01716 -0.0135 0.009958 0.006665 0.005721 0.04963 -0.01637 -0.01934 -0.01416 -0.05925 -0.02974 0.03035 0.003156 0.03837 -0.005689 0.06462 0.03669 0.05802 0.04981 0.06796 0.04545 0.07345 0.07553 0.04043 0.0451 0.0794 0.06659 0.01105 0.03913 -0.02813 0.07878 0.04656 0.003615 0.01757 0.02912 -0.02649 0.006383 -0.02416 -0.01759 0.02075 -0.4846 0.03742 -0.01158 -0.05162 0.1254 -0.05134 -0.02767 0.002388 -0.07274 -0.001583 0.02299 0.03398 -0.0102 0.01512 0.02288 0.02136 0.03485 -0.02148 0.01498 0.01873 0.0167 0.06494 0.05568 0.0577 -0.005241 -0.02048 -0.002578 0.005185 -0.0184 -0.01228 0.01531 -0.002 0.00437 0.01311 -0.2095 0.01107 0.01326 0.08363 0.00245 -0.06559 -0.04407 -0.01532 -0.04979 -0.03349 -0.001052 0.009225 -0.02538 -0.006367 0.003076 -0.0005204 0.02246 -0.02982 -0.03543 -0.03368 -0.009463 -0.03521 -0.02098 0.08048 -0.05918 -0.05898 -0.009314 -0.02241 -0.04666 0.004471 0.03168 0.01971 0.0185 0.03068 0.1511 -0.01583 -0.01416 -0.0773 -0.02096 -0.04229 -0.03426 -0.0001266 -0.07645 0.0081 0.01788 0.03672 0.0009854 0.02032 0.01576 0.0339 0.0469 -0.004549 0.009159 0.0306 0.04127 -0.1127 -0.04693 0.01759 0.007416 -0.002343 -0.001924 -0.001744 0.01147 -0.01859 0.01548 -0.007957 -0.002316 0.009682 -0.1502 0.01822 0.004388 -0.01359 0.05347
      texture_mix: -0.05205 -0.7016 0.1568 -0.3451 0.00326 0.09631 -0.5996 -0.2007 -0.1422 0.01988 0.117 -0.5485 -0.3076 -1.039 0.1117 -0.2555 0.2152 0.3904 0.584 0.163 0.1146 0.1782 0.158 0.2105 0.2764 0.1875 -0.01356 0.001558 -0.2763 0.01247 0.2377 0.02092 -0.3576 0.5902 0.1813 0.06035 0.2995 0.5453 0.009713 -0.4607 0.1677 0.3786 0.1418 -0.152 0.03646 0.3772 0.05227 -0.9122 -0.09761 0.7167 0.129 0.1621 0.9239 0.2893 0.0735 0.4828 0.1577 -0.07721 0.2625 0.287 0.06883 0.03526 0.3919 0.2147 0.03747 0.0348 0.1108 -0.09565 -0.3314 -0.3928 -0.2179 -0.3332 0.06374 0.03001 0.1023 0.4641 0.07044 -0.02609 0.8147 0.3005 -0.2361 0.1505 0.4044 0.506 -0.7313 0.4535 0.2236 0.67 0.9809 0.5965 0.3005 0.06874 -0.2675 -0.579 -0.08378 0.1344 -0.1977 0.1048 0.1422 -0.1237 -0.0531 0.005864 0.5382 0.2661 -0.02369 0.4622 -0.5032 -0.4883 0.4628 0.3302 -0.6965 -0.5262 0.1524 0.5843 -0.1791 0.1072 0.1995 0.1987 0.06211 0.1191 0.7331 -0.2037 -0.8863 -0.5494 0.1964 -0.09697 -0.3688 -0.1705 0.7602 -0.2201 -0.3355 0.1059 0.4313 0.1456 0.146 0.04528 -0.489 -1.156 -0.8857 -0.8526 -0.6604 -1.183 -0.407 -0.7619 -0.104 0.6254 0.7723 -0.7753 0.6397 0.4227 0.6442 -0.1787 -0.05123 0.1488 -1.24 -0.7514 -0.494 -0.3248 -1.489 -0.2443 -0.406 -0.2195 -0.01375 0.45 -0.5657 0.6996 0.1072 0.7024 -0.2711 0.1003 0.0167 0.5212 0.05964 0.1856 0.3709 0.7081 -0.6645 -0.4782 0.538 0.5203 -1.094 -0.1758 0.04683 -0.3447 -0.3926 -0.01993 0.1523 0.01647 0.2003 0.03175 -0.6627 0.3909 0.3712 0.2491 -1.084 -0.06779 -1.329 0.8167 -1.315 -1.642 -1.208 0.3224 -0.5575 0.2591 0.3616 0.4962 -0.05242 0.03697 0.04059 0.0621 -0.5699 -1.063 -0.8248 -1.429 0.4288 -0.2263 -0.297 -0.5871 1.69 0.4464 0.266 -0.6848 1.261 0.2303 -0.6856 -0.294 -0.6627 -0.7712 -0.09483 -0.2325 0.09051 0.0887 -0.07971 0.06429 0.3312 -0.495 -0.5238 -0.06834 -0.274 -0.2585 0.2378 0.2788 0.3136 -0.2689 0.4844 0.4805 0.3304 -0.2515 0.01906 -0.164 0.002808 0.04889 0.01305 -0.3962 0.06766 -0.02674 -0.2174 -0.06894 -0.3319 0.05409 -0.2111 -0.01505 -0.1935 -0.4502 -0.2454 0.01655 -0.1549 0.09271 -0.144 -0.1356 0.2019 -0.09078 0.03685 -0.2968 -0.1104 0.009695 -0.3783 0.09846 -0.2833 0.01498 0.0389 0.4161 -0.08657 0.5351 0.3845 0.3095 -0.1928 0.3947 0.1986 0.2127 0.1846 0.1147 -0.4052 -0.2099 -0.1264 -0.04835 -0.04805 -0.06954 0.09552 0.01545 0.8599 -0.7028 -0.1927 0.1862 1.132 -0.8275 -0.1301 0.05533 1.587 -0.6328 0.3335 0.05371 0.6617 -0.1639 0.2214 0.2655 -0.2884 -0.4064 0.05427 -0.1965 -0.1007 -0.122 -0.3084 -0.369 0.01798 -0.05925 -0.112 -0.1477 -0.09145 0.01365 -0.07723 -0.1092 -0.1444 -0.007585 -0.02597 -0.2065 -0.3818 -0.1945 0.1069 -0.242 -0.5325 0.05243 0.1689 -0.2526 -0.1443 -0.504 0.04909 -0.2028 0.1636 -0.1924 0.01588 0.0005292 0.04862 0.1744 0.2663 -0.2814 0.2163 0.1623 0.2419 -0.6817 0.3112 -0.2005 0.4473 -0.7888 -0.5141 -0.448 -0.1091 0.4068 0.1298 0.2113 -0.2098 -0.2209 -0.02245 -0.08824 -0.1383 -0.1225 0.01303 0.007069 0.2529 0.3961 0.2695 0.1393 0.4804 0.555 0.4363 0.3455 0.09455 0.3174 0.3147 0.4045 -0.1305 -0.02089 0.2629 -0.02405 0.2458 0.14 -0.2216 0.2363 0.1776 -0.02655 0.1801 0.08086 -0.01285 -0.04503 -0.05927 -0.009101 0.05085 0.2099 -0.3695 -0.4297 -0.009683 0.9306 -0.1491 0.06941 0.9913 0.04202 0.7848 0.2094 1.343 0.5825 0.7092 0.3428 -0.2291 0.1315 -0.4915 0.1909 0.9321 -0.02702 0.3992 0.3327 0.1523 -0.1124 -0.1459 0.0165 0.01262 -0.518 0.178 0.09344 -0.3503 -0.06405 0.3411 -0.2342 0.03544 0.8016 1.126 0.6139 0.6809 0.04459 -0.03394 -0.8295 1.065 0.685 0.4401 0.1846 0.4041 3.234 -0.7048 -0.2772 -1.677 -0.1168 1.125 -0.2858 -0.03707 -0.108 -0.01257 0.1538 0.01011 -0.2585 -0.1811 0.3375 0.02176 -0.1628 -0.2463 1.311 -0.335 0.1004 0.004792 1.013 -0.2279 0.2064 0.01869 -0.3556 -0.1897 -0.08714 -0.1476 0.004313 0.2305 -0.1909 0.1637 0.3018 0.1626 -0.2842 0.2052 0.4214 0.9113 7.551e-05 0.6635 -0.5297 -0.716 -0.7214 1.081 -0.2956 -0.3833 -0.6487 1.004 0.0638 0.2407 -0.1953 0.3691 0.2414 -0.01087 -0.2606 0.6297 0.4644 -0.27 0.09829 -0.2584 0.4353 -0.01733 -0.03114 0.09337 0.2328 -0.1563 0.1265 0.2785 -0.9059 -0.1062 0.03562 0.4062 -0.4095 -0.5985 -0.3766 0.5561 0.2553 0.09894 -0.01786 -0.3832 -0.01205 0.03152 0.1568 -0.1134 0.3177 0.15 0.2215 0.5186 0.5878 -0.03279 0.2415 -0.4029 0.3064 0.2183 -0.03269 -0.208 0.1443 0.258 0.04273 0.3911 -0.1781 0.4879 0.1069 -0.01191 0.9978 -0.5483 -1.508 -0.7473 0.8553 -0.3574 -0.8882 -0.2298 0.6557 -0.1687 -0.1349 -0.04587 0.9491 -0.07228 0.4942 0.7857 0.6545 0.2347 0.3315 -0.2209 0.5649 0.7071 0.1431 -0.1888 0.676 -0.3976 -0.8288 0.5336 1.692 -0.0004743 0.6078 -0.3306 -0.01515 0.1064 -0.3204 -0.0006596 0.1573 -0.2086 0.8187 0.3853 0.1783 0.03673 1.426 -0.2167 -0.4939 0.05552 0.5022 -0.2409 -0.3853 -0.1642 0.739 0.4416 0.2452 -0.4438 0.08387 -0.152 0.01867 -0.1367 -0.3276 -0.1039 0.3246 0.119 0.5663 0.1493 -0.2179 0.01699 0.1452 -0.05614 0.08261 0.5203 -0.2597 0.4555 0.7778 0.2072 -0.8438 -0.2162 0.03484 0.1775 -0.004528 0.1678 0.205 0.143 -0.1974 0.07856 -0.2499 0.1212 0.3538 -0.06409 0.4532 -0.06288 -0.2747 0.0515 -0.09 -0.1224 -0.08043 0.4266 -0.1517 -0.3015 -0.9875 -0.1824 0.05069 -0.06288 -0.1954 0.01398 -0.1489
      tones: 0.01983 0.03245 -0.02741 -0.01043 0.02238 0.01969
      typical_player: '0.09931'
  subject_size:
    bias: 5.2096
    weights:
      body_sizes: 0.1822 0.2291 0.3102 0.493 0.4019 0.2897 0.1131 0.04403 -0.05622 -0.1253 -0.2829 -0.1865 0.1748 0.1398 -0.023 0.1485 0.2974 0.1299 -0.04224 0.06172 0.3276 0.1697
      box_lines: '-0.03105'
      coarseness: '-0.02045'
      colour_variety: '-0.008979'
      commonest_colour: '0.08028'
      corner_bend: '0.07233'
      cut_off_figure: '0.0009353'
      dark_share: '0.3684'
      edge_tilt: '0.378'
      even_texture: '0.05056'
      face_count: '-0.05807'
      figure_sizes: -0.1083 -0.1245 -0.06808 0.0392 -0.0551 -0.06004 0.003649 -0.06416 0.0167 -0.01203 0.002074 0.02503 -0.001383 -0.02522 0.04491 0.005011 -0.09457 0.004683 0.01195 0.01795 0.02465 0.03692 0.07372 0.0681
      fine_detail: '-0.01774'
      flat_share: '-0.03898'
      full_height_figure: '0.4019'
      grass_at_bottom: '-0.06032'
      grass_at_top: '0.05003'
      grass_in_centre: '-0.008914'
      grass_roughness: '-0.02076'
      grass_share: '-0.01598'
      grass_tone: 0.3268 -0.07627 -0.006232
      grass_underfoot: '-0.1706'
      half_height_figure: '0.3102'
      halfway_line: '0.03997'
      largest_face: '0.02259'
      open_grass: '-0.08838'
      patches: 0.08844 0.03928 0.007529 -0.03514 0.06092 0.0436 0.01468 0.02215
      perspective: -0.01889 0.00101 -0.006256 -0.008445 0.001747 -0.008445 -0.006256 0.00101 -0.01889 0.08459 0.03517 0.01788 0.2548 -0.2548 -0.01788 -0.03517 -0.08459 -0.0558 0.01653 -0.05258 -0.06994 0.06817 0.2395 0.259 0.05613 0.259 0.2395 0.06817 -0.06994 -0.05258 0.01653 -0.0558 -0.03772 -0.001408 0.01023 -0.02906 -0.02758 -0.07537 0.001998 0.1234 0.1612 0.01499 0.01499 0.1612 0.1234 0.001998 -0.07537 -0.02758 -0.02906 0.01023 -0.001408 -0.03772 0.0133 0.004051 -0.03121 -0.05337 -0.05922 -0.05666 -0.04401 0.0069 0.03472 0.03131 0.03131 0.03472 0.0069 -0.04401 -0.05666 -0.05922 -0.05337 -0.03121 0.004051 0.0133 -0.02023 -0.07506 0.1088 0.131 0.1694 0.16 0.1511 0.1572 0.1381 0.01415 0.01415 0.1381 0.1572 0.1511 0.16 0.1694 0.131 0.1088 -0.07506 -0.02023 -0.1471 0.1224 0.1886 0.1172 0 0.1172 0.1886 0.1224 -0.1471 0.001543 0.06949 -0.0006374 0.1295 0.1295 -0.0006374 0.06949 0.001543 -0.1293 0.1432 -0.1085 -0.01961 -0.1568 0.2066 0.6961 0 0.6961 0.2066 -0.1568 -0.01961 -0.1085 0.1432 -0.1293 -0.5186 -0.01393 -0.06934 -0.0466 -0.03408 -0.2073 -0.1633 0.08911 0.7464 0.0327 0.0327 0.7464 0.08911 -0.1633 -0.2073 -0.03408 -0.0466 -0.06934 -0.01393 -0.5186 0.06656 0.09387 0.02216 -0.03747 -0.07726 -0.02718 0.05756 0.09735 0.022 -0.03213 -0.03213 0.022 0.09735 0.05756 -0.02718 -0.07726 -0.03747 0.02216 0.09387 0.06656 -0.287 -0.05423 -0.1195 0.04295 0.3025 0.2344 -0.09984 -0.06095 0.222 0.1681 0.1681 0.222 -0.06095 -0.09984 0.2344 0.3025 0.04295 -0.1195 -0.05423 -0.287 -0.00485 0.01302 0.0009231 -0.01578 0.001747 -0.0006516 -0.01282 -0.01121 -0.0284 -0.007213 -0.007238 -0.006558 -0.00458 -0.124 -0.02458 -0.05596 -0.1196 -0.02424 0.07841 -0.00172 -0.04445 0.07699 0.07238 0.1686 0.05613 0.2569 0.3708 -0.011 -0.01912 -0.1597 -0.06952 -0.06426 -0.04939 0.03337 0.03276 -0.01015 -0.01896 -0.06937 0.03459 -0.01124 0.1114 0.05392 -0.01387 0.1513 0.3246 -0.05293 -0.01385 0.005034 -0.05454 -0.05516 -0.04496 -0.01516 0.00721 0.002706 -0.009779 -0.01519 -0.01369 -0.02822 -0.01522 0.00671 -0.004563 0.01467 0.04306 0.06007 0.003119 -0.04231 -0.03595 -0.09191 -0.09057 -0.05112 0.00478 0.01912 -0.03425 -0.1099 0.01781 0.08445 0.1594 0.114 0.1282 0.1319 0.1234 0.01957 0.006694 0.1298 0.1486 0.1399 0.1599 0.0948 0.07177 0.1662 -0.001838 -0.002044
      pitch_lines: '-0.02314'
      pitch_share: '-0.0218'
      player_count: '-0.03574'
      player_thickness: '0.05894'
      portrait: -0.0352 0.2523 0.03795 0.08332 0.007758 0.00657 0.3533 0.005179 0.151 -0.002004 0.03418 0.1905 0.04016 0.1885 -0.05431 -0.08151 -0.6175 0.0147 -0.1412 -0.05555 0.007878 -0.3911 -0.003181 0.03553 -0.04628 0.02128 -0.6883 0.0223 0.07844 -0.08945 0.0363 -0.4472 -0.006586 -0.168 0.01484 0.02842 0.01142 -0.01208 -0.0155 0.01128 0.1283 -0.4376 0.0004918 0.009963 0.002188 0.01739 -0.3455 0.02631 -0.02696 -0.01854 0.05854 -0.0616 0.02149 0.01575 -0.0009774 -0.02056 0.2821 -0.02958 0.09692 0.07573 -0.1005 -0.3267 0.0207 -0.05684 -0.04018 -0.0171 -0.04646 0.01079 0.126 -0.02773 -0.08291 -0.3801 -0.04091 0.1452 0.04466 0.001088 -0.0904 -0.02228 -0.03055 -0.05302 0.003304 0.04214 -0.03356 0.06559 -0.0227 -0.03927 -0.1582 -0.08283 0.2266 0.06488 -0.3119 0.1199
      saturation: '0.02026'
      shallow_focus: '0.08117'
      skin_share: '0.1194'
      slanted_boards: '0.06432'
      tallest_player: '-0.01832'
      texture_layout: -0.03141 -0.04599 -0.04877 -0.02768 -0.02609 -0.03128 -0.02652 -0.05081 0.00309 -0.005243 -0.006821 -0.02022 0.05431 -0.02197 0.02267 -0.01891 -0.1313 -0.1015 -0.01437 0.07631 0.0836 0.0187 -0.0134 0.02678 -0.004914 0.03944 0.01254 0.007559 -0.05491 0.1374 0.05463 0.03978 0.0292 0.1714 -0.07908 -0.08899 -0.09212 -0.06791 -0.0798 -0.06272 -0.05064 -0.0878 -0.05407 -0.01891 -0.03832 -0.037 -0.07429 0.001259 -0.06527 -0.06177 -0.1976 -0.1222 -0.03679 -0.05965 0.03204 -0.01968 0.01789 0.1043 0.009407 0.06093 -0.002599 -0.005362 0.008718 -0.2473 -0.02016 -0.05514 0.07192 -0.1067 0.005907 0.00791 0.0118 0.05781 -0.03165 -0.02623 0.001841 -0.008994 -0.02538 -0.0357 -0.004294 -0.02207 -0.01309 -0.03415 -0.01561 -0.01571 -0.2405 -0.1797 -0.04927 -0.3129 0.01306 0.01261 -0.02199 0.09738 -0.03434 -0.009981 -0.006835 -0.008463 0.0354 0.01605 0.02584 0.01768 -0.01227 0.0189 0.1186 0.01406 0.04448 0.09307 0.1102 -0.03616 0.01609 0.04596 0.09588 -0.05468 -0.006832 0.01136 0.09456 -0.05272 0.03699 0.003737 -0.06568 -0.03353 -0.0766 -0.2648 0.1166 0.01222 -0.02664 0.1307 -0.01051 -0.0354 -0.03814 -0.02334 0.01611 0.1219 0.1174 0.04144 -0.06016 0.1231 -0.01676 -0.08399 -0.06872 -0.01628 -0.0226 -0.08737 -0.03936 -0.06685 0.006886 -0.05961 -0.01723 -0.02642 0.03189 -0.01441 0.03315 -0.005928 -0.2289 -0.1394 -0.02449 -0.08858 0.05947 0.00361 0.006912 0.09203 0.0284 0.02174 -0.008421 -0.006487 0.02205 -0.1597 0.08123 0.07054 0.02173 0.05881
      texture_mix: 0.1439 0.1243 0.07792 -0.314 -0.128 0.2484 0.01904 0.02663 -0.42 0.3403 0.167 -0.1762 -0.195 -0.3215 0.1439 0.1605 0.06193 -0.4003 -1.095 -0.1356 0.1486 -0.4666 0.02104 0.2477 -0.6006 -0.115 -0.0575 0.1743 -0.4707 -0.196 -0.2374 -0.07343 -0.6451 -0.2906 -0.1307 0.2552 0.1434 -0.1989 -0.02356 0.1728 0.249 -0.1701 -0.2502 0.0104 -0.1207 1.113 0.2054 -0.1419 0.6517 -0.6566 0.2205 -0.5277 0.3876 -0.6368 -0.03211 -0.1987 0.6846 0.3079 0.9547 -0.3599 -0.07219 0.219 -0.1407 -0.188 -0.04628 0.05817 -0.3177 -0.2321 0.1351 0.1915 -1.359 -0.1127 -0.8325 0.3157 -0.6034 -0.03564 -0.2316 0.06821 0.6271 -0.4911 -0.2578 -0.4244 0.4931 -0.7482 -0.1349 -0.1624 0.03121 -0.1686 0.1148 -0.1005 0.01979 -0.1551 0.06343 -0.547 -0.2697 -0.2806 0.4603 -0.5064 -0.2108 -0.7793 0.07468 -0.2609 -0.07712 -0.05834 0.1724 0.1004 -0.7273 0.1666 -0.339 0.4595 -0.2055 0.069 -0.4526 0.3909 -0.1009 0.1682 -0.2093 0.02478 -3.115e-05 0.07672 -0.3473 0.6647 -0.02817 0.3192 -1.064 -0.1194 0.007613 -0.6839 -0.8885 0.2254 0.1906 -0.1792 -0.1923 0.06018 -0.02992 -0.02682 -0.652 -0.6214 -0.2954 0.5849 -1.047 -0.771 0.1818 0.3825 -0.6469 -1.018 0.7921 -0.03634 -0.07903 -0.4164 -0.03496 0.5192 0.05909 -0.1894 -0.6443 -0.007145 0.6908 -0.9517 -0.3665 0.05838 0.6178 -0.6866 -0.4961 0.4812 -0.04686 0.09951 -0.2163 0.4328 0.5752 0.1526 0.03785 -0.5397 -0.1894 -0.4668 -0.5909 -0.4839 -0.2798 -0.1981 -0.626 -0.6354 -1.21 -0.5673 -0.04385 0.2694 -0.1367 -0.01658 0.08242 0.5723 0.4922 -0.007137 -1.938 -1.855 1.469 -0.2993 -1.766 -0.9411 3.389 -0.8991 0.9725 0.5248 0.8484 -2.224 0.5789 -0.2945 -3.015e-05 -0.3646 -0.2359 0.1789 0.2922 -0.01894 0.781 1.572 -1.402 0.1757 -0.5519 -0.7635 -3.944 -2.122 -0.3208 -0.4687 -1.174 -0.9654 -1.457 -0.483 0.6263 -0.2671 0.5815 0.3652 0.06215 0.07321 -0.1575 0.3311 0.5915 0.3139 0.3276 0.5288 0.5188 0.3686 0.5737 0.3671 -0.2185 0.4986 -0.5544 -0.3672 -0.67 -0.5643 -0.5971 -0.1689 -0.1566 0.05182 -0.04974 0.1131 -0.002683 0.01392 -0.1125 -0.4038 -1.08 0.7284 0.8289 0.2313 -0.5816 1.077 0.5503 0.1761 -0.5395 0.8953 0.6406 0.3993 1.004 -0.6468 -0.5297 0.4983 0.1945 -0.6039 0.1798 0.041 0.2455 0.3611 -0.5882 0.3179 -0.1462 -0.419 -1.255 0.337 0.3947 -0.1138 -0.3505 0.03962 0.7021 0.7249 -0.07635 0.3378 -0.07738 -0.06788 -0.09445 -0.04331 0.03547 -0.04959 -0.5321 0.01671 0.09618 0.8903 0.1318 0.9077 -0.7178 -0.05605 -0.3523 0.4392 -0.2228 -0.751 -0.2175 -0.7379 -0.2073 0.1951 -0.01551 -0.2368 0.2814 -0.4667 -0.07385 -0.9015 0.5663 -0.1091 -0.5849 0.1798 -0.01481 0.1087 0.1032 0.4032 0.2077 0.1847 0.1507 0.485 0.4663 0.2145 0.1601 0.45 0.1829 0.5468 0.7245 0.9204 0.249 0.421 0.1578 -0.1054 1.979 -0.3766 -0.174 -0.2104 -0.6232 -0.3883 -0.02199 0.0717 0.1951 0.3866 0.2885 -0.01374 0.1858 0.581 0.5869 -0.24 0.1867 0.5225 0.05088 0.007893 -0.3487 -0.09714 -0.2281 0.1967 0.1752 0.05099 0.3248 0.3225 -0.1361 -0.1299 0.08875 0.1769 0.07147 -0.01968 -0.1518 -0.01568 0.1638 0.1663 -0.1547 -0.2713 0.4199 0.2993 0.1829 -0.6562 0.4034 -0.1958 -0.1007 -0.3271 0.287 0.4777 0.1361 -0.1549 0.1106 -0.7245 -0.03163 0.04376 -0.1064 0.1254 0.09886 0.9995 -0.04796 -0.01522 -0.5987 0.346 -0.487 0.465 -0.7632 -0.2252 -0.8168 -0.732 -0.4421 0.04241 -0.2607 -0.4616 0.999 0.3324 0.5279 0.6383 -0.5199 -0.2764 0.02377 1.043 0.1573 -0.2687 0.2981 0.1235 -0.1481 0.0449 -0.04385 0.04192 0.002049 0.2895 -0.2442 -0.3945 -0.36 0.4365 -0.2657 -0.3928 -0.3721 0.2563 0.8222 0.2883 -0.8154 -0.3181 0.9096 0.2733 -0.2023 -0.3833 0.3028 0.3618 0.2276 -1.328 0.952 -0.5692 -0.7119 0.03233 0.08133 -0.1255 -0.3003 -0.1419 -0.01529 -0.3821 -0.1032 -0.3976 -0.1584 -0.5162 -0.3498 -0.397 -0.5524 -0.2066 0.2379 -0.08972 -0.2948 0.1497 0.2206 -0.253 0.09549 -0.1934 -0.2027 0.1622 0.156 0.1449 0.04865 0.1946 -0.2502 0.09537 -0.4279 -0.1153 -0.008838 0.08923 0.3665 0.05468 0.266 0.452 -1.165 0.04729 0.1371 0.0454 -0.01717 0.05281 -0.3652 -0.161 0.3396 0.03495 0.445 0.1262 0.4144 0.2453 -0.7061 -0.8536 0.2715 -0.3943 0.03901 0.2793 0.2274 -0.2705 -0.08133 -0.2815 -0.5392 -0.2008 0.3501 0.3427 0.1766 0.0854 0.452 0.2892 0.1213 0.9898 -0.2974 -0.8331 -0.4491 0.9758 -0.7971 -0.5111 -0.3457 -0.05833 0.9281 0.07477 0.3708 0.2385 -0.005019 0.04012 -0.1618 0.7118 -0.3554 -0.6039 0.5192 0.4278 0.2781 0.3458 -0.1569 -0.1443 -0.1328 0.2035 0.2116 -0.07406 0.08055 -0.2459 -0.3201 -0.4305 -0.3087 0.0978 -0.6013 -0.6501 0.1787 0.6639 -0.08687 0.6741 0.9297 -0.0463 -0.01959 -0.05406 0.1855 0.09021 0.2956 -0.008081 -0.8011 0.1385 -0.341 0.497 0.1233 -0.5081 -0.1118 -0.1735 -0.04577 -0.04317 0.2092 -0.4347 0.07897 0.5939 0.05538 0.7262 -0.09505 -0.1969 0.3506 0.2187 -1.1 -0.4076 -0.3284 -0.365 -0.5612 -0.01528 -0.1229 -0.4613 0.03613 0.02742 -0.1097 -0.2169 -0.06019 -0.2335 0.08999 -0.7338 -0.04339 -0.2211 0.3422 0.01692 -0.256 -0.5138 -0.2064 -0.07898 0.751 0.1284 -0.09335 -0.09373 -0.1155 0.02944 0.07998 0.4032 0.6989 -0.8838 0.001325 1.283 0.4205 -0.1793 -0.1395 1.208 -0.004234 0.5788 -0.3213 0.0709 -0.5829 -0.177 0.8761 0.5522 -0.1955 -0.4494 -0.3134 -0.3365 -0.5148 -0.2455 -0.3273 0.3031 0.3158 0.01908 -0.7526 0.4786 -0.5278 -0.4024 -0.1395 -0.2919 0.7418 -0.1248
      tones: -0.06928 -0.1982 0.1 0.0196 0.121 -0.06795
      typical_player: '-0.01729'
  crowd_texture:
    bias: -10.4202
    weights:
      body_sizes: -0.1776 -0.0757 -0.05561 -0.1631 -0.1944 -0.05636 -0.005478 -0.0003436 0.0119 0.02904 0.1062 0.02673 0.2171 0.02183 -0.2674 -0.1446 -0.07538 0.3728 0.07459 -0.2065 -0.2045 -0.2335
      coarseness: '-0.05319'
      colour_variety: '-0.01743'
      commonest_colour: '0.0271'
      corner_bend: '-0.01314'
      cut_off_figure: '-0.01217'
      dark_share: '-0.002492'
      edge_tilt: '0.2551'
      even_texture: '0.02366'
      face_count: '0.02555'
      figure_sizes: 0.01482 0.008006 0.01853 0.00157 0.008758 0.02047 -0.01358 -0.008653 -0.01211 -0.01577 -0.01122 -0.01493 0.009372 0.01527 -0.008608 0.07136 -0.06426 -0.004207 -0.002408 -0.001168 0.000221 0.002642 -0.003332 -0.01508
      fine_detail: '0.0254'
      flat_share: '0.001504'
      full_height_figure: '-0.1944'
      grass_at_bottom: '-0.04119'
      grass_at_top: '-0.03495'
      grass_in_centre: '0.01629'
      grass_roughness: '-0.02697'
      grass_share: '-0.02529'
      grass_tone: -0.08149 -0.03598 0.1041
      grass_underfoot: '-0.09874'
      half_height_figure: '-0.05561'
      largest_face: '-0.005268'
      open_grass: '-0.0655'
      patches: 0.004702 -0.004429 -0.005565 0.002481 0.000131 -0.002899 0.002405 -0.004146
      pitch_share: '-0.01712'
      player_count: '0.0008233'
      player_thickness: '-0.0261'
      portrait: 0.003303 -0.02169 -0.0282 0.08411 0.04225 -0.01625 0.1338 -0.01572 0.136 0.08787 -0.003926 0.3199 -0.02593 0.1563 0.1063 0.02464 0.02397 -0.01663 0.0103 0.05446 -0.03413 0.1495 -0.006819 0.04627 0.065 -0.02756 0.0778 -0.01107 0.01497 0.107 0.01782 0.3477 -0.006938 0.05085 0.01662 -0.03095 0.1414 0.0003321 -0.03705 0.02236 -0.02724 0.1084 0.008687 -0.07905 0.07523 0.02869 0.1416 0.007939 0.0008325 0.03783 -0.02962 -0.07707 0.008903 -0.08249 0.03192 -0.03534 0.1971 0.02093 -0.1254 0.0612 -0.04039 -0.02739 -0.0001968 -0.0346 0.0293 0.0551 -0.1308 0.009088 -0.03673 0.02246 0.1362 -0.3471 0.009401 -0.05035 0.02855 0.06139 0.1391 -0.04826 -0.06005 0.001411 0.1662 0.04809 -0.04628 -0.0744 -0.006575 0.1624 -0.1388 -0.02934 -0.09207 -0.02466 -0.01502 -0.02981
      saturation: '-0.1336'
      shallow_focus: '-0.0809'
      skin_share: '0.08791'
      tallest_player: '-0.01461'
      texture_layout: -0.005576 -0.03743 -0.05392 -0.008223 -0.01367 -0.06003 -0.07925 -0.01775 -0.01228 -0.08274 -0.08801 -0.04545 0.03711 -0.08805 -0.06786 -0.05952 0.03364 0.04161 -0.06261 0.06808 0.1334 0.003653 -0.0204 -0.0004041 -0.02648 0.05322 -0.008787 -0.008688 -0.05796 -0.1481 0.0611 0.05367 0.007379 0.1318 0.06327 0.04552 0.01955 0.04517 0.06156 0.03969 0.009974 0.0673 0.05227 0.02079 -0.005173 0.04067 0.05589 -0.005347 -0.03039 0.01139 -0.01965 -0.02077 -0.0563 0.06417 0.06244 -0.0289 0.02436 0.02402 -0.08376 -0.006926 0.004041 0.004758 0.006026 -0.04224 -0.02864 -0.02868 -0.03547 -0.01141 0.05057 0.04627 0.01663 0.02615 0.04331 0.04372 0.01575 0.03309 0.03118 0.03763 0.02178 0.01484 0.02443 0.03875 0.02449 0.001038 0.02613 0.02042 0.06736 0.07925 0.08675 -0.0429 0.07568 -0.01897 0.0934 0.007636 -0.004729 -0.001515 0.002241 -0.107 -0.01215 -0.02058 0.0405 0.006911 0.04926 0.04498 0.01506 0.02866 0.04205 0.03657 0.002373 0.04703 0.01806 0.02234 -0.003994 0.02464 -0.003117 0.01499 0.005348 -0.006697 0.05333 0.04369 0.1213 0.0843 0.1207 -0.05725 0.06583 -0.04421 0.1745 0.01778 -0.02571 -0.02266 -0.06008 -0.09894 -0.02219 -0.01908 0.05445 0.003039 0.02982 0.01677 -0.00595 -0.008833 0.02677 0.01129 -0.01199 0.003084 0.01635 -0.00429 -0.01664 -0.005928 0.01979 -0.02984 -0.03709 -0.02599 -0.0441 -0.0326 0.007604 0.04886 0.1031 -0.04443 0.04363 -0.0171 0.01178 0.002993 -0.003118 -0.001247 -0.002927 -0.09626 -0.03672 -0.03533 -0.02829 -0.019
      texture_mix: -0.3325 0.2534 -0.2075 0.3776 -0.04509 -0.4205 0.1413 0.09217 -0.2886 -0.2409 -0.3255 0.3547 0.5728 0.6234 -0.3907 0.1239 -0.1759 0.5441 0.3686 0.2668 -0.2175 0.2181 0.1269 -0.2915 0.1088 0.3963 -0.1345 -0.2398 1.098 0.3789 0.03106 0.009903 0.512 0.1839 -0.351 -0.1646 -0.3846 0.3691 0.1823 1.138 -0.3421 -0.09343 0.7726 0.3466 -0.1168 -0.09643 -0.2541 1.088 0.0999 0.2229 -0.1024 0.1085 -0.4934 -0.05081 0.007539 -0.2633 0.1963 -0.2981 0.5056 0.3735 -0.003634 -0.2338 0.1742 0.2648 -0.2438 -0.09338 0.3309 -0.03235 -0.3698 0.07907 1.29 0.07491 -0.08987 -0.2565 0.258 0.2273 -0.07186 -0.1582 -0.4151 -0.006277 -0.6036 0.2351 -0.6056 0.3591 -0.8938 0.4636 -0.2906 0.1376 0.1445 -0.2216 -0.1287 0.1561 -0.5803 -0.06164 0.3395 0.7071 -0.2354 0.477 -0.001662 0.3184 0.07682 -0.1628 0.09501 -0.07001 0.1087 -0.244 -0.6643 -0.4975 0.1168 0.1145 -0.1493 -0.3479 0.7239 0.3956 -0.09531 -0.1602 0.4037 0.1582 -0.182 -0.02198 -0.09217 -0.5305 -1.405 -0.02809 -0.1336 -0.328 -0.867 -0.2129 0.4101 0.1573 -0.7695 -0.207 0.08241 0.2231 -0.06069 -0.0806 -0.3155 0.4385 -0.02533 -0.08089 -0.5481 0.177 -0.01732 -0.4626 -0.5834 0.2304 0.4095 -0.3602 0.2716 0.806 0.9865 0.2251 -0.2118 0.1143 1.019 0.2146 0.1228 -0.412 0.7781 -0.03191 -0.4423 -0.6742 0.1603 0.0008368 -0.8347 0.3164 0.5956 0.421 0.1513 -0.2138 -0.1392 0.1878 0.4431 0.3491 -0.0197 0.3286 0.7674 0.4955 0.4125 0.04291 0.8875 0.6675 0.6143 0.09015 -0.2313 0.0226 0.2606 -0.4317 -0.4457 0.01771 1.281 1.43 1.133 1.594 0.5132 0.8893 0.3702 1.661 -0.4735 -0.2373 -0.07111 0.3559 0.02623 -0.09732 -0.7568 -1.517 0.5959 0.6119 -0.3275 0.009957 -0.3996 0.7575 0.6579 1.139 -1.105 0.1219 0.1761 0.1456 -0.2167 -0.5383 -0.1342 -0.6814 -0.3429 0.425 0.3642 -0.4019 0.4477 0.3898 0.262 -0.03151 -0.1333 -0.07278 0.1362 0.09029 -0.0981 -0.01759 0.13 0.0776 -0.4236 0.2775 0.06562 0.08789 -0.06568 -0.07296 -0.2047 -0.05034 -0.3323 -0.0755 -0.1901 -0.02206 0.1156 0.1981 -0.06934 0.03166 0.5929 0.6821 0.6745 -0.2341 0.4404 0.4263 0.7362 -0.5744 0.008137 -0.1652 0.5022 -0.218 -0.2867 0.08579 -0.2681 -0.1479 -0.3091 0.1683 -0.1672 0.07108 0.1418 0.0006377 -0.6609 -0.4229 -0.3034 -0.1771 -0.873 -0.4805 -0.1844 -0.1826 -0.8405 -0.1501 -0.01568 0.6432 0.003854 0.3154 0.4179 0.4695 -0.2448 -0.1951 0.005565 -0.1506 0.3265 -0.05857 0.1523 -0.02396 -0.2433 0.0003118 -0.1976 -0.5708 -0.3153 0.3028 -0.04532 -0.1263 -0.7969 -0.004961 -0.5488 0.2499 -0.2698 -0.6254 -0.7892 0.0959 0.717 0.89 -0.04537 0.02892 -1.043 0.02777 0.1636 -0.1612 -0.007654 -0.1002 0.06894 0.03107 0.2808 -0.0702 0.03378 0.02495 0.04055 -0.2224 0.0469 -0.1233 -0.1713 -0.1961 -0.005859 0.2644 0.05565 -0.01482 0.01563 -0.5453 0.363 0.7414 -0.3194 -0.9322 0.308 0.3315 -0.009193 0.2448 0.1013 0.01764 0.03029 0.455 0.1849 0.0637 0.124 0.4954 0.07069 -0.01995 0.0146 0.2392 0.157 -0.06588 -0.1453 -0.05462 -0.06195 -0.04935 0.4316 0.2681 -0.1468 0.09956 -0.02293 0.3009 0.1881 -0.03609 0.2364 0.05719 0.08003 0.1114 0.3933 0.001114 0.02225 0.05387 0.6331 -0.06146 -0.2479 -0.02998 0.2911 0.1236 -0.05667 0.05519 0.006234 -0.1338 -0.1265 0.08139 0.245 -0.1382 -0.1026 -0.02009 0.2058 -0.1273 -0.005492 -0.002081 -0.225 -0.1804 -0.2579 -0.09178 -0.3272 -0.2433 -0.1747 -0.3456 -0.5035 -0.1927 0.08188 -0.1752 -0.4578 -0.4464 -0.3595 -0.146 -0.3282 -0.318 0.07131 -0.2657 -0.07106 0.01212 -0.1191 -0.1648 -0.363 -0.5718 0.0124 0.006353 -0.001759 0.3767 -0.1288 -0.1988 -0.04841 0.4041 -0.07338 -0.3416 -0.03471 -0.08568 0.08216 0.07676 0.03453 0.3551 -0.1099 0.388 -0.2071 0.223 0.1865 -0.05319 -0.197 -0.5744 0.0926 0.2462 -0.07204 0.09356 0.103 -0.03599 -0.1103 0.1463 -0.009915 -0.2266 -0.02815 -0.2224 -0.2821 -0.3288 -0.08218 -0.1735 -0.2527 -0.4696 -0.3895 -0.4304 -0.1733 -0.2059 -0.1575 -0.08986 0.3711 -0.5042 -0.6262 0.08322 0.1139 0.2711 -0.1369 -0.2139 -0.141 -0.2123 -0.6126 0.1063 0.1307 -0.168 0.2937 -0.01844 -0.6816 -0.05473 -0.433 -0.09445 -0.4103 0.6875 -0.03145 0.8165 -0.0143 0.6251 -0.1107 0.3753 -0.02468 -0.2187 -0.5435 0.08715 -0.6508 -0.4969 0.03448 0.4152 0.3016 -0.3369 -0.3383 -0.2272 -0.07206 -0.2175 -0.03842 0.009836 -0.07039 -0.0608 -0.1039 -0.04215 0.1609 -0.1781 -0.001409 -0.2838 0.1853 -0.5049 -0.08727 -0.3335 0.01019 -0.3836 -0.2026 -0.6464 -0.09338 -0.1296 -0.05856 -0.4847 -0.1516 -0.01259 0.2024 -0.352 0.9372 -0.07133 -0.5865 -0.2676 0.1071 0.02025 -0.1878 -0.2695 -0.2917 0.01402 -0.2697 -0.2263 0.006462 -0.1072 0.5866 0.05729 -0.1547 -0.3826 0.1657 -0.1608 0.09927 -0.9614 -0.5911 -0.7389 -0.1954 -0.2129 -0.2875 -0.07228 0.1229 -0.3762 -0.3221 0.1022 0.3012 0.1925 -0.3214 -0.4509 0.1228 0.3566 -0.6301 0.1029 -0.1969 -0.3649 0.3737 -0.0655 -0.1685 0.2287 -0.04373 -0.02827 0.3136 -0.146 -0.2395 -0.2244 0.403 -0.08602 -0.604 -0.1979 0.5484 0.09759 -0.1884 -0.3396 0.248 0.03519 -0.04299 -0.3311 -0.2736 0.2794 -0.003341 -0.07795 -0.2422 0.2139 0.03402 -0.1437 -0.3689 -0.2121 -0.06531 -0.1778 0.07467 -0.3923 -0.1127 0.05301 -0.3314 0.000694 0.007197 0.1494 -0.902 0.6526 0.02924 -0.1021 -0.6709 0.9915 0.0529 -0.03392 0.02995 -0.142 -0.06154 0.4346 0.212 -0.01011 0.09904 0.1054 -0.2343 0.1593 -0.5227 -0.2841 0.3512 0.3408 0.01487 0.2042 0.05425 0.1593 -0.118 0.03912 -0.07587 0.06641 0.2307 0.05536 -0.1166 0.2347
      tones: -0.03235 0.1297 0.1953 0.0285 0.0133 -0.1244
      typical_player: '-0.01698'
  dugout:
    bias: 2.9508
    weights:
      body_sizes: 0.1299 0.1314 0.08991 0.01228 -0.1029 0.06949 0.1094 0.06598 0.02691 -0.003474 -0.06837 0.09372 -0.08493 -0.00355 -0.132 -0.01783 0.03428 0.1497 0.2193 -0.05097 -0.09637 -0.06914
      coarseness: '0.07197'
      colour_variety: '0.009313'
      commonest_colour: '-0.01771'
      corner_bend: '-0.01213'
      cut_off_figure: '-0.005648'
      dark_share: '0.1511'
      edge_tilt: '-0.009906'
      even_texture: '0.06429'
      face_count: '0.000882'
      figure_sizes: -0.02872 -0.00912 -0.01878 0.007937 0.001645 0.002418 0.01151 -0.002508 0.01792 -0.007023 0.008729 0.01471 0.01707 0.006658 -0.01366 0.02792 0.03674 0.005981 0.006447 0.008068 0.008992 0.009 0.008986 0.002774
      fine_detail: '0.01813'
      flat_share: '-0.04434'
      full_height_figure: '-0.1029'
      grass_at_bottom: '-0.05145'
      grass_at_top: '0.0331'
      grass_in_centre: '-0.002994'
      grass_roughness: '0.03278'
      grass_share: '-0.02018'
      grass_tone: 0.1237 -0.1286 -0.03218
      grass_underfoot: '-0.04675'
      half_height_figure: '0.08991'
      largest_face: '0.01449'
      open_grass: '-0.06639'
      patches: 0.02301 0.01167 0.008411 0.01653 0.02111 0.01611 0.01381 0.01333
      pitch_share: '-0.0204'
      player_count: '0.0002014'
      player_thickness: '0.01714'
      portrait: 0.05281 0.05151 0.02622 -0.08817 0.0492 -0.03668 0.1004 0.01838 -0.06249 0.0352 -0.00273 0.1198 0.02374 -0.06827 -0.01931 0.07504 0.04962 -0.0009989 0.03995 -0.00128 0.03371 -0.01543 -0.002324 0.03617 0.002506 -0.02081 -0.01029 0.005259 0.03257 -0.01534 0.02347 -0.08281 0.007478 -0.02815 0.03541 -0.02923 0.1172 0.0005323 -0.06916 0.03544 -0.06162 -0.506 -0.0008773 -0.1017 0.05905 -0.01331 0.2126 -0.005142 -0.03245 -0.006174 0.05688 0.1537 -0.01441 0.05236 0.008284 0.04722 -0.3399 -0.02761 0.001787 0.03873 -0.123 0.04976 -0.02057 0.0538 -0.01477 0.007981 -0.1676 -0.03542 0.07873 0.04216 0.03318 -0.2884 -0.03711 0.02077 0.0878 -0.04905 -0.1935 -0.01034 0.05226 0.02741 -0.05255 -0.5876 -0.022 -0.01815 0.07043 -0.01772 -0.2984 -0.03424 -0.01249 0.1058 -0.8919 -0.3099
      saturation: '-0.07225'
      shallow_focus: '-0.4496'
      skin_share: '0.04691'
      tallest_player: '-0.006763'
      texture_layout: -0.0006519 0.02214 0.01062 0.01809 -0.01989 0.01945 0.01272 0.0392 -0.03188 0.03462 0.02927 0.05064 -0.01748 0.06742 0.06642 0.0763 0.005572 -0.001131 0.07195 0.1602 -0.0429 0.009563 0.02399 -0.04376 0.00894 0.04458 0.008345 0.005346 0.05208 0.01546 0.02286 0.009608 0.05419 0.05991 0.01963 0.06032 0.03822 0.0215 0.01826 0.06673 0.06549 0.04901 0.03041 0.09077 0.08851 0.08426 0.04123 0.1221 0.09161 0.09794 -0.01814 -0.02954 -0.05136 0.0514 0.03601 -0.02867 0.00588 0.04302 -0.07128 -0.02957 -0.003693 -0.003666 0.001536 -0.03006 -0.005199 0.009906 0.0536 -0.009204 0.0323 -0.009067 0.0009573 -0.004128 0.02948 -0.03567 9.63e-05 0.001977 0.03478 -0.03372 0.01434 0.006222 0.04016 -0.00581 0.0206 0.02478 -0.1514 -0.1374 -0.1364 -0.06777 0.08083 -0.0222 -0.04128 0.1591 -0.1338 -0.01945 -0.01391 -0.01233 0.03102 -0.1073 0.03773 0.02148 -0.07344 0.002011 0.0446 -0.005753 -0.005388 -0.01485 0.05891 -0.01439 0.006551 0.001172 0.07099 -0.004346 0.01621 0.01571 0.07838 0.009496 0.02306 0.03798 0.02337 -0.01337 -0.1065 -0.09385 0.09929 -0.01444 -0.03451 0.125 -0.08494 -0.01034 -0.008547 -0.009227 0.02967 -0.08836 0.0358 0.0286 -0.03955 0.01279 -0.0427 -0.04925 -0.06384 -0.06861 -0.04312 -0.06446 -0.04594 -0.06509 -0.01474 -0.0462 -0.01575 -0.03746 0.03417 0.006808 0.04101 0.01685 -0.264 -0.2182 -0.1113 0.06607 0.06104 -0.03861 -0.03161 0.1131 -0.1284 0.01737 -0.005934 -0.003698 0.00957 -0.1403 0.003571 0.005689 -0.07833 0.007253
      texture_mix: 0.0134 -0.3846 0.02057 -0.2883 -0.01537 0.2645 -0.493 0.2146 0.09391 -0.1623 0.2208 -0.3443 0.01837 -0.8229 0.1937 -0.664 0.06001 0.1149 -0.1761 -0.3011 0.2559 -0.05973 0.03746 0.2891 0.2789 0.1519 0.06897 0.3943 -0.37 0.06158 0.7811 0.1687 -0.5381 0.2657 0.3345 -0.1355 0.2603 -0.3347 -0.4536 -0.5439 0.2593 -0.366 -0.05218 -0.6264 0.1165 -0.5193 0.2037 -0.6002 0.2227 -0.4361 0.2001 0.009636 0.02388 -0.1461 0.2322 -0.2619 0.0513 0.2522 0.6433 -0.315 0.03762 0.249 -0.07591 0.04931 -0.007841 0.2025 -0.363 0.5257 1.77 0.6842 -0.7675 0.5953 1.056 -0.0295 -0.4182 -0.3499 0.1825 -0.09717 0.736 0.2361 -0.2008 0.7277 0.2208 -0.6624 -0.6991 -0.4449 0.06293 -0.7284 -0.3359 -0.8153 0.05997 -0.00445 0.4368 0.7955 0.3534 -0.278 0.09452 0.08091 0.9691 -0.08784 0.1337 0.1972 0.09752 -0.2604 -0.01557 -0.5862 0.5836 0.112 1.259 -1.492 0.1422 0.3262 0.2119 -0.5502 -0.1594 0.3381 -0.2316 -0.08012 -0.02633 -0.01904 0.1521 0.8525 0.7203 0.2521 -0.3097 0.575 0.7535 -0.6485 -0.548 0.247 0.9125 -0.4885 -0.3167 0.003612 0.1068 -0.1399 -0.0364 -0.2193 0.01275 -0.2354 -0.3111 -0.4618 -0.1953 -0.2865 -0.09103 -0.6167 0.6033 0.368 0.5318 0.6414 0.834 1.991 -0.01702 0.3437 -0.6024 0.2081 -0.1308 0.03022 -0.5 0.05588 -0.07685 -0.2195 -0.6336 0.02664 0.125 0.198 0.1577 0.3925 1.186 0.07677 0.02396 -0.6632 0.2517 -0.2129 -0.08411 -0.9876 0.1789 -0.47 -0.559 -0.8433 0.7146 0.09923 -0.5271 -0.5751 0.4188 0.381 0.06166 0.3291 0.1397 0.06651 0.5831 -1.179 -1.475 -1.053 0.6539 -1.047 -1.192 -0.231 1.296 -1.11 0.4237 -1.031 -0.09357 -1.125 -0.4503 -0.4977 0.01962 0.4496 0.1112 -0.07647 1.121 0.4786 -0.5004 0.2191 0.9756 0.4073 -0.2987 -0.6837 0.167 0.1066 -0.3135 -1.637 -0.3609 -0.2121 0.3082 -0.3541 0.04941 -0.5409 -0.1993 0.07796 -0.1193 0.1142 0.0828 0.06707 -0.1226 0.009566 0.1208 0.3195 0.3387 -0.2226 0.1111 0.2515 0.6668 -0.838 -0.1267 0.2208 0.2414 0.09469 0.1111 0.07215 0.2554 -0.01329 0.03838 -0.2647 -0.1353 -0.3628 -0.288 -0.391 -0.05097 -0.5301 -0.4002 -0.2713 -0.286 -0.4406 0.07003 -0.09486 -0.1225 -0.3708 -0.1403 0.1991 0.4714 -0.01916 0.3189 0.04205 0.3999 0.01539 0.4367 -0.3643 -0.3761 0.1269 0.4421 -0.8067 -0.6841 0.002715 0.7091 -0.7083 -0.6825 -0.304 0.03954 -0.1622 -0.6238 -0.212 0.3743 0.2831 -0.1588 -0.1377 1.026 0.236 -0.3055 0.01605 -0.1355 0.3707 0.04789 0.2354 -0.5245 0.4399 -0.08756 -0.1356 -0.8884 0.3085 -0.303 -0.2802 -0.442 0.4954 0.0935 0.09171 0.4278 0.2307 -0.1155 -0.5462 0.2167 0.2084 0.03764 0.6146 0.0003432 -0.05789 -0.00616 0.005194 -0.2521 0.2098 0.1754 0.08464 -0.2163 0.4082 0.09207 0.02947 -0.08797 -0.08112 -0.2669 -0.2804 -0.06638 -0.05157 0.2007 -0.03733 0.6233 -1.247 -0.167 0.288 0.2374 0.05001 -0.0007181 -0.0176 0.2034 0.438 0.1639 -0.05322 0.2767 0.5981 0.13 -0.1705 0.5656 0.6306 -0.005203 0.1164 0.1196 0.2367 0.2393 0.01803 0.09224 0.06925 -0.04004 0.09351 -0.06946 -0.2069 -0.1889 0.08772 0.1297 0.04075 -0.05282 -0.1683 0.1483 0.109 -0.07942 -0.2557 0.2452 0.1006 -0.08607 -0.3414 0.3797 0.2329 0.1311 0.05212 0.2651 0.3961 0.01179 -0.01266 0.003626 -0.03121 0.2577 -0.08231 -0.09074 -0.00373 0.1756 0.3351 -0.02169 -0.0002033 -0.2044 -0.642 0.457 0.03651 -0.385 -0.6364 0.05278 -0.02887 -0.5682 -0.7529 -0.01378 -0.133 -0.0692 -0.3204 0.2405 0.3325 -0.2193 -0.3052 -0.233 -0.7312 0.2152 -0.09426 -0.01908 -0.01919 -0.07126 0.3095 0.01947 0.04796 0.006713 -0.3351 -0.08915 -0.02492 0.008505 -0.2116 -0.3046 -0.1723 -0.0149 0.4441 -0.0694 -0.244 -0.3711 -0.513 0.1305 0.07422 -0.6256 0.0398 0.2273 -0.3902 -1.648 0.05817 -0.0119 0.6904 -1.155 0.1809 -0.3138 0.07185 0.2181 -0.304 0.01249 -0.3737 -0.1894 -0.3179 -0.5293 -0.2549 -0.2514 -0.1563 -0.4152 0.2948 -0.3942 0.08958 -0.1745 1.184 0.2159 0.4668 0.2737 0.1987 0.04789 -0.04343 0.0327 -0.1325 0.02077 0.1966 0.2339 0.03475 -0.3159 -0.02338 -0.07992 0.09651 -0.02903 0.06281 0.2654 0.09743 0.1668 0.3893 0.5023 -0.6134 -0.1807 -0.09479 -0.2879 -0.4564 0.1587 -0.2066 0.2788 -0.04576 0.54 0.2595 -0.2664 0.04955 -0.05232 -0.1971 -0.28 -0.09186 0.04704 0.3199 -0.03849 -0.3883 -0.1315 -0.2323 0.1366 -0.3046 0.1808 0.04233 0.5347 0.09845 0.09022 0.09604 0.6088 0.8477 0.1196 0.8684 -0.08174 0.1961 -0.0164 0.9729 -0.3208 0.115 -0.1027 0.06547 1.062 0.4984 0.179 0.1379 -0.8128 0.04082 0.1882 -0.1503 0.5861 0.2816 0.2661 0.1187 -0.4841 0.2171 -0.3115 0.1392 0.0314 0.244 0.4047 -0.4021 -0.3008 0.2314 0.4679 -0.3162 -0.8521 0.1543 0.8993 0.1869 -1.128 -0.1148 0.541 -0.1977 -0.1888 0.3957 0.219 -0.1631 0.7888 -0.9738 0.1982 1.073 -0.09878 -0.3402 -0.2925 -0.04005 0.07121 0.1399 0.2009 0.1209 -0.03582 0.0645 0.04064 0.115 -0.6794 -0.2222 -0.2192 0.742 -1.116 -0.08732 -0.6821 0.9131 -0.8526 0.04557 -0.3529 0.1971 -0.3792 -0.1644 -0.1683 0.07946 -0.1222 -0.2642 -0.313 -0.2351 -0.1544 0.05635 0.7105 -0.1678 -0.1848 -0.1552 -0.121 0.056 -0.1326 0.07572 0.000663 -0.08856 -0.2455 -0.001731 0.5961 0.005293 0.5341 -0.4263 0.9309 0.7471 0.8107 0.2386 0.01674 0.8945 0.4799 1.105 -0.522 0.3885 0.02885 0.3191 1.572 1.015 -0.01376 -0.6604 0.1656 0.6724 -0.2207 -0.2366 0.7912 -0.05422 -0.01905 -0.1734 0.17 0.132 -0.2423 -0.01227 0.4602 -0.2065 -0.04799 0.09673
      tones: -0.05607 0.06422 0.07444 0.03973 0.06031 -0.04362
      typical_player: '-0.01042'
  drawn:
    bias: -9.5489
    weights:
      body_sizes: 0.04065 -0.05669 0.06304 -0.05398 -0.05127 0.1419 0.04647 0.006649 -0.02645 0.009825 0.08521 0.06322 -0.2616 -0.001609 0.03317 -0.1705 -0.1074 -0.008601 0.04869 0.111 0.1055 -0.03706
      coarseness: '-0.1053'
      colour_variety: '-0.02657'
      commonest_colour: '-0.09221'
      corner_bend: '0.04173'
      cut_off_figure: '-0.04013'
      dark_share: '-0.01245'
      edge_tilt: '0.1833'
      even_texture: '-0.002172'
      face_count: '-0.05431'
      figure_sizes: -0.0177 -0.01395 -0.02122 -0.008108 -0.01281 -0.006163 -0.01737 0.0005452 -0.0033 -0.04293 -0.02025 -0.02231 0.0136 -0.02518 0.01568 0.07 -0.05736 -0.004989 -0.00239 0.002057 0.004313 0.008158 0.008519 -0.004487
      fine_detail: '-0.0373'
      flat_share: '0.6358'
      full_height_figure: '-0.05127'
      grass_at_bottom: '-0.03075'
      grass_at_top: '0.03107'
      grass_in_centre: '-0.002382'
      grass_roughness: '-0.01861'
      grass_share: '-0.01022'
      grass_tone: 0.2843 -0.002644 -0.01263
      grass_underfoot: '-0.01583'
      half_height_figure: '0.06304'
      largest_face: '-0.02267'
      open_grass: '-0.02414'
      patches: 0.06555 0.07204 0.06349 0.04209 0.05235 0.04864 0.03004 0.005398
      pitch_share: '-0.01059'
      player_count: '3.763e-05'
      player_thickness: '-0.007679'
      portrait: -0.0319 -0.5381 0.01003 -0.03845 -0.02602 -0.04561 -0.3978 0.01023 0.06449 -0.01057 -0.04839 -0.3366 0.0127 0.04569 0.01728 -0.0247 0.1018 0.006246 0.06756 -0.02485 -0.04039 0.1989 0.01348 0.07488 -0.0003665 -0.04502 0.3405 0.02699 0.1299 0.02861 -0.02295 0.202 -0.02322 0.06432 -0.04709 -0.03151 0.3844 -0.01068 0.1173 -0.05922 -0.05088 0.5219 -0.000308 0.1027 -0.0708 -0.05864 0.2519 0.00152 0.0153 0.01363 -0.04471 0.5141 0.00412 0.0449 0.004774 -0.06712 0.5288 0.01438 -0.03789 0.04522 -0.04189 -0.04812 -0.00107 0.03471 0.02438 -0.0255 0.1351 0.005239 0.01597 0.02347 -0.03818 0.1188 0.01522 -0.00666 0.0141 -0.03497 -0.3757 -0.02253 -0.07389 0.03827 -0.0341 -0.3039 -0.008739 -0.06854 0.03054 -0.03586 -0.3273 -0.0009689 -0.06835 0.002932 0.1229 0.1157
      saturation: '0.1637'
      shallow_focus: '0.3546'
      skin_share: '-0.1522'
      tallest_player: '-0.01386'
      texture_layout: -0.06268 -0.1152 -0.1064 -0.06147 -0.08041 -0.1265 -0.116 -0.0881 -0.09481 -0.1128 -0.1267 -0.1264 -0.1074 -0.07562 -0.1314 -0.1634 -0.1217 -0.1305 0.01293 -0.126 0.2261 0.01452 -0.02329 0.003468 -0.01204 0.1454 0.007773 0.002359 -0.02938 0.08849 0.04727 0.03515 -0.0513 -0.0598 -0.000839 -0.0207 0.02765 0.04867 -0.01729 -0.05171 0.01467 0.04284 -0.03984 -0.06239 -0.0006868 -0.01704 -0.06558 -0.05667 -0.05714 -0.03496 0.06947 0.005336 0.02892 -0.0309 0.1034 0.02371 -0.02859 -0.03658 0.01608 0.04643 -0.003381 0.002131 0.04646 0.05941 0.03424 -0.01596 0.04935 -0.03287 -0.0751 -0.03495 -0.02129 -0.01947 -0.0779 -0.05752 -0.03384 -0.03628 -0.07402 -0.07421 -0.07298 -0.08231 -0.07193 -0.06288 -0.1243 -0.1042 -0.1688 -0.1474 -0.02133 -0.04835 0.1215 0.04845 -0.02541 0.009104 -0.09219 0.04737 -0.006289 -0.00839 -0.01905 0.02802 -0.00576 -0.02934 0.02156 -0.07116 -0.08752 -0.1065 -0.08392 -0.08493 -0.08863 -0.1194 -0.07213 -0.09872 -0.07911 -0.1262 -0.08004 -0.1222 -0.08462 -0.09782 -0.08296 -0.1281 -0.2672 -0.219 -0.08366 -0.07254 0.1568 0.06495 -0.02931 0.05755 -0.1209 0.0728 -0.01113 -0.01455 -0.07856 0.0332 -0.04247 -0.02145 -0.06697 -0.08102 -0.01217 -0.003334 0.03578 0.04437 -0.01518 -0.01358 0.02999 0.05419 -0.03373 -0.01875 0.005648 0.001867 -0.05776 0.01062 -0.03778 -0.03125 0.02512 -0.0354 0.05037 -0.01015 0.104 0.03378 -0.02794 -0.0621 0.004719 0.03404 -0.001313 -0.0009457 0.0001497 0.07642 0.008899 -0.03248 0.1284 -0.06567
      texture_mix: 0.1076 -0.4113 0.2705 0.235 -0.4593 0.3305 0.128 -0.108 0.7902 -0.1004 0.1371 -0.5411 0.0793 0.541 0.2597 -0.2335 0.2354 -1.319 0.451 -0.4662 0.3482 0.3691 -0.7817 0.1325 1.346 0.4001 -0.2277 0.1997 -0.1116 -1.119 0.2754 0.09104 0.00511 0.2796 0.8106 -0.2319 -0.0926 -1.508 -0.8487 -0.612 0.2509 -0.2598 0.7531 -0.603 0.2897 -0.008279 0.3736 -0.5412 0.7616 -0.8096 0.3342 -0.7047 0.5596 -0.1078 0.3956 -0.1113 -0.5441 0.2932 0.4785 0.3074 -0.3941 0.2948 0.6469 0.2143 -0.1166 0.1812 -0.1824 -1.537 0.006483 0.1019 0.3981 -0.1375 0.6118 0.01004 0.4233 0.9537 0.4065 -0.04869 -0.4661 -0.3939 -0.4593 -0.4633 0.02738 0.4025 0.05189 -0.8123 0.4095 0.5796 0.3807 -0.4638 0.1814 -0.1073 -0.4498 -0.1343 -0.2202 0.0549 0.02544 -0.4333 -0.4365 0.2329 0.2884 -0.1722 -0.03297 0.3322 0.1262 -0.1457 0.6405 1.188 -0.1344 0.01536 0.4505 1.333 -0.2678 -0.1948 -0.1465 0.3884 0.2743 -0.1226 0.04202 0.1787 -0.2008 -0.6705 0.3451 -0.2272 -0.3123 0.139 0.09892 -0.405 -0.04361 -0.2672 0.5806 -0.3909 -0.07177 0.4061 0.01352 0.06083 0.3934 0.1253 0.08717 0.5212 0.2038 0.7038 0.01601 0.8672 -1.224 -0.772 -1.456 0.2603 0.1102 -0.8356 -0.1583 0.2637 -0.003898 -0.7486 -1.117 -0.9012 -0.5972 -0.02123 0.4483 0.008082 -0.08638 0.2541 0.3652 0.0782 0.2933 -0.04674 -0.1942 0.1696 -0.2619 -0.2249 -0.07272 0.2382 0.1927 -0.4928 -0.09238 0.3301 0.02272 -0.4426 0.1684 0.4948 -0.3781 0.112 0.1965 0.7802 -0.2652 0.8008 0.1389 -0.2445 -0.1762 -0.04553 -0.6387 -1.252 -0.7273 -0.2946 -0.7738 -1.454 -0.8731 -0.4801 -0.5607 -0.7479 -1.133 -0.2508 -1.219 -0.3035 -0.2609 -0.5894 0.259 0.1456 0.2703 0.09981 0.7607 0.5864 -0.287 0.03447 0.524 0.9133 -0.7091 0.464 -0.8443 0.3571 -0.137 -0.02871 0.313 -0.2463 -0.0947 0.2854 0.5093 0.4321 -0.174 -0.2488 0.1224 0.2658 0.05278 -0.1038 0.137 0.2179 -0.05865 0.007539 0.443 0.2673 0.2903 0.3927 0.5667 -0.2706 -0.1762 -0.05507 0.04355 0.1048 0.1165 -0.3985 0.2513 -0.1263 -0.05121 -0.1506 -0.4479 -0.00547 0.2024 -0.2587 -0.4824 -0.05919 0.4633 -0.2334 -0.602 0.1861 0.111 0.3381 0.4856 0.3865 0.7498 -0.0257 -0.1206 0.09888 -0.284 0.1505 -0.1129 -0.02518 -0.0691 0.1404 0.05457 0.0834 -0.3032 0.04002 -0.1383 -0.6294 -0.5101 0.09853 -0.3761 -0.5146 -0.2547 -0.004194 -0.212 -0.619 -0.03913 -0.00459 0.1432 -0.1751 0.8175 0.007963 0.1905 -0.02077 0.392 0.1921 0.1893 -0.07164 0.3673 0.07139 0.1055 -0.3896 0.8683 0.6806 0.4183 0.2346 0.3467 0.3638 0.4345 0.00999 -0.179 -0.2283 -0.03955 0.001368 -0.4942 -0.1825 0.1736 -0.2378 -0.02144 -0.2623 -0.3811 -0.2754 -0.6947 0.1581 -0.2228 0.08361 -0.6194 0.5731 -0.2249 0.05114 0.2793 0.2492 -0.4257 -0.2532 0.2967 -0.42 -0.1958 -0.08676 -0.4085 0.606 0.1985 0.7411 0.5136 -1.03 -0.002986 0.06053 -0.02568 -0.0333 -0.02371 0.201 0.1464 0.1377 0.1319 0.3197 0.5905 0.387 0.2738 0.4057 0.6963 0.3878 0.08988 -0.09976 -0.04082 0.07901 -0.1194 0.09761 -0.03046 0.07816 -0.02722 0.1337 -0.4626 -0.003905 0.2614 0.3729 0.2767 0.1856 0.3104 0.382 0.3725 0.2894 0.3471 0.4253 0.3607 0.2475 0.2918 0.6125 0.4063 0.4897 0.3299 0.2767 0.06357 -0.03608 0.012 0.02332 0.02674 -0.03363 0.02803 -1.068 0.02466 0.006004 -0.1769 -0.147 0.1803 0.04418 -0.1411 0.0613 0.2061 0.196 -0.1213 -0.009715 0.3711 0.4685 -0.1401 -0.2292 0.2325 -0.2042 0.346 0.5135 0.3023 0.7854 -0.1585 0.3978 0.06092 -0.221 -0.0372 -0.402 -0.02173 -0.01801 -0.0061 0.1203 -0.1053 -0.1171 -0.02131 0.4181 0.2522 0.01149 0.02785 0.4828 0.8587 -0.1188 0.4957 0.3875 0.2123 -0.4049 -0.2986 0.0188 0.11 -0.6149 2.008 0.2695 0.1104 -0.4651 -0.2473 -0.07822 0.5353 -0.1138 -0.03471 -0.06974 -0.001984 -0.4712 -0.8471 -0.5867 -0.4646 -0.3246 -0.57 -0.5181 -0.08918 0.1124 -0.3867 0.01036 -0.3361 0.874 -0.3382 0.2982 -0.1487 0.1069 0.1736 -0.1444 0.32 0.06711 0.08845 -0.2541 0.1175 -0.0473 -0.7768 0.04765 0.1174 -0.00656 0.8116 0.06261 0.1783 0.01842 -0.9599 0.6616 0.08902 -0.2188 -0.3758 -0.01872 -0.2743 0.3173 -0.4463 -0.138 -0.06101 0.3094 -0.4888 -0.288 -0.32 -0.5426 -0.09402 -0.3214 -0.1285 -0.149 -0.09596 0.1531 -0.1583 0.2669 0.004607 -0.04255 -0.1545 0.2511 0.1186 0.02866 0.3982 -1.308 -0.01956 -0.3266 1.369 -0.5197 0.1983 0.08298 0.8647 -0.3335 0.05549 -0.09919 0.5002 0.08059 0.1896 0.2454 -0.1176 -0.07595 0.1301 0.8098 -0.1723 0.2573 -0.2999 0.1356 0.2048 0.5317 -0.211 0.1832 0.6754 -0.2925 -0.1291 -0.1943 0.007285 -0.6513 -1.629 -0.92 -0.8024 -0.3593 -0.6035 -0.1674 -0.6847 -0.5885 0.2421 -0.588 -0.3027 0.1171 0.06279 0.4059 0.0122 -0.2746 0.004148 -0.05839 -0.7844 1.128 -0.3147 -0.1598 0.2239 0.1652 0.5016 -0.1363 0.2356 0.2431 0.5696 0.01727 0.05739 -0.3053 0.03481 -0.6011 1.013 1.104 0.358 -0.7512 1.077 1.003 0.7705 -0.1099 -0.1175 0.3507 0.4891 0.3587 0.185 0.01809 0.3398 -0.2213 -0.2714 0.02198 -0.2588 0.01202 0.009724 -0.03162 0.06003 -0.07517 -0.5245 -0.05177 -0.1168 -0.4129 -0.00447 -0.2415 -0.01874 0.2669 -0.1596 0.04169 -0.174 0.3333 0.2239 0.3604 -0.7092 -0.2142 -0.1231 -0.09965 -0.2426 -0.394 0.009918 -0.0365 0.1359 -0.9303 -0.5903 -0.04744 -0.1112 -0.04482 -0.4184 0.012 0.1607 0.1202 0.02643 0.5368 -0.03679 0.4182 -0.3494 -0.2399 0.166 -0.0334 0.4221 0.155 -0.6434 0.1293 -0.4962 -0.4025
      tones: 0.004089 -0.1209 0.3037 -0.01092 0.03348 -0.01248
      typical_player: '-0.01787'
  outside_stadium:
    bias: -24.2755
    weights:
      body_sizes: -0.2197 -0.2967 -0.2637 -0.2622 -0.2694 -0.07287 -0.09019 0.008086 0.09218 0.23 0.4123 0.09293 0.1615 0.2224 -0.1243 -0.04836 -0.2323 0.02182 -0.337 -0.01217 -0.1316 0.1457
      coarseness: '-0.005399'
      colour_variety: '0.07226'
      commonest_colour: '-0.3639'
      corner_bend: '0.04003'
      cut_off_figure: '0.002045'
      dark_share: '-0.2291'
      edge_tilt: '-0.4485'
      even_texture: '-0.1191'
      face_count: '-0.0187'
      figure_sizes: 0.03597 0.03309 0.059 -0.01523 0.01793 0.03763 -0.001819 0.04208 0.005189 -0.0007272 0.1094 0.1204 0.07554 0.01923 0.04964 0.2562 0.1389 -0.007327 0.003979 0.01315 0.01503 0.00325 -0.02379 -0.04203
      fine_detail: '-0.04627'
      flat_share: '0.5738'
      full_height_figure: '-0.2694'
      grass_at_bottom: '-0.1203'
      grass_at_top: '0.1379'
      grass_in_centre: '-0.1132'
      grass_roughness: '0.001198'
      grass_share: '-0.05798'
      grass_tone: -0.05452 -0.1929 -0.09042
      grass_underfoot: '-0.1609'
      half_height_figure: '-0.2637'
      largest_face: '0.01867'
      open_grass: '-0.1966'
      patches: 0.1153 0.1147 0.09822 0.05206 0.08395 0.07653 0.06206 0.0808
      pitch_share: '-0.115'
      player_count: '0.03569'
      player_thickness: '-0.01896'
      portrait: -0.126 0.1862 0.1177 0.1307 0.01834 0.06073 -0.01091 0.05642 0.4466 -0.0732 -0.03261 -0.1762 -0.01266 0.1367 -0.05402 -0.2068 0.526 0.05576 -0.09029 0.01057 -0.03614 0.4024 0.01713 0.03834 -0.0182 -0.1299 0.3376 -0.03332 -0.04051 -0.04537 0.01384 0.6657 -0.02374 -0.03284 -0.02921 0.004224 -0.04399 -0.02037 0.03288 0.02275 -0.01027 -0.1113 -0.06694 -0.01782 -0.05653 0.09649 -0.02534 -0.05887 -0.08032 -0.02658 0.1072 0.01448 -0.03769 -0.0604 0.01472 0.1517 -0.1706 -0.05805 -0.08531 -0.007145 0.1318 0.06822 -0.05414 -0.05124 0.006886 0.03957 0.3828 -0.04269 -0.1101 0.02646 0.05594 0.1707 -0.05494 -0.1373 0.01884 -0.026 -0.1536 -0.04852 0.07911 0.0381 -0.01609 -0.4223 -0.04193 -0.07453 0.0661 0.109 0.245 -0.07851 -0.06469 0.05304 -0.1565 0.582
      saturation: '0.3719'
      shallow_focus: '0.02362'
      skin_share: '0.05879'
      tallest_player: '0.007598'
      texture_layout: -0.01961 -0.07979 -0.06823 -0.04664 -0.02952 -0.09966 -0.07098 -0.03028 -0.02173 -0.1372 -0.08051 -0.08679 0.03496 -0.1379 -0.06073 -0.1917 0.07527 0.09038 0.1741 0.06381 0.2132 0.04235 -0.0676 -0.05575 0.2745 0.04382 0.03464 0.00545 0.06675 0.1011 0.03653 0.08104 0.008554 -0.01349 -0.005539 -0.0768 -0.05582 -0.01533 0.009317 -0.04784 -0.01291 0.03884 0.01898 -0.03924 0.01968 0.0452 0.07011 -0.0815 0.02964 0.03301 0.06296 0.05607 0.04046 0.05924 0.4264 0.06919 0.04971 -0.02651 0.131 0.005667 -0.02522 -0.02808 0.09718 -0.1668 -0.0385 -0.01586 0.01171 -0.1139 0.003043 -0.01649 -0.04142 0.01415 0.01013 0.009554 -0.02257 0.04109 0.03114 0.01764 0.01751 0.03159 0.07198 0.02558 0.06053 0.01333 -0.026 -0.0243 -0.1081 0.1446 0.3997 0.08828 0.04661 0.02178 -0.161 -0.02263 -0.02777 -0.03143 0.1288 0.2729 -0.06496 -0.0791 -0.04336 -0.09849 -0.02368 -0.07459 -0.08626 -0.103 -0.01083 -0.0575 -0.07715 -0.05812 0.01123 -0.06659 -0.03178 -0.07393 0.07406 -0.03709 0.02218 -0.07221 -0.2664 -0.2117 0.02521 -0.04083 0.4105 0.1317 0.04848 -0.1718 -0.1598 -0.03745 -0.03404 -0.04935 0.03544 0.09927 0.02326 -0.06652 0.01932 -0.0386 -0.007082 -0.0746 -0.05485 -0.01311 0.005192 -0.06304 -0.03981 0.03478 0.02051 -0.06714 -0.0219 0.009081 0.04765 -0.08922 -0.01127 -0.03309 -0.08362 -0.06522 0.006155 0.07046 0.3812 0.1008 0.0327 -0.01601 0.03969 -0.03434 -0.02837 -0.02621 0.07397 0.1877 -0.08267 -0.08109 -0.08995 -0.1231
      texture_mix: -0.06426 -0.3189 -0.03396 0.107 -0.8277 -0.04808 0.3163 -1.264 -0.1388 -0.7088 -0.09215 0.04979 0.2049 2.35 -0.6252 -0.9474 0.1143 -1.068 0.7743 -0.5496 -0.3354 -0.3941 0.3601 0.1146 1.386 0.1797 -0.16 -0.5118 1.488 -0.1667 0.4204 -0.6201 1.019 0.298 0.8638 -0.5149 -0.1231 -0.1773 -0.4788 0.9843 -0.0916 0.1281 0.3921 1.248 -0.5775 -0.9928 0.2371 -1.428 -0.9165 -0.07186 0.04952 -0.1275 0.1858 0.07213 -0.119 0.3081 0.4627 -0.3368 -0.8486 -0.1378 0.5781 -0.1387 -0.2988 0.5533 0.04934 -0.4354 1.295 1.832 2.206 -0.5463 2.225 1.265 1.047 0.1684 0.005124 0.282 0.3856 -0.2369 0.7385 -0.5438 0.3543 1.077 0.8812 -0.4899 0.7045 0.6443 0.7619 -0.1818 0.297 0.332 -0.4738 0.964 0.03193 -1.314 0.247 0.7978 0.6505 0.1005 -1.132 0.1405 0.5683 0.28 -0.7061 0.6695 0.2461 2.135 0.6623 -0.5504 0.6035 0.9311 0.1162 -1.143 -1.066 -0.6246 0.5093 0.353 0.01396 0.1332 -0.08639 -0.1922 0.1171 0.6666 -0.9003 -0.4652 0.4842 0.9807 0.1809 0.2165 0.3134 1.461 1.394 1.028 -0.3879 0.4102 -0.05497 0.1133 1.277 0.9533 1.632 -0.7625 2.014 2.046 1.971 0.02433 -0.1412 0.6038 -0.3374 -1.98 -1.347 -0.9708 -1.096 -1.824 0.2403 0.2995 0.3961 0.8722 0.1363 1.338 1.249 0.702 1.156 0.8653 2.032 0.3962 0.6384 -0.7375 0.5481 -0.06834 -0.08112 -0.2523 -0.2099 -0.4069 -0.9816 -1.009 -1.744 -0.1054 -1.034 -0.6227 -2.139 -0.5536 -0.4579 -0.8617 -1.083 -0.1181 -0.4669 -1.071 -0.3728 0.5151 0.6403 -0.005486 -1.996 -2.023 -0.9843 -1.585 -1.148 -1.363 2.012 1.005 0.2988 0.9417 -0.2711 -1.067 2.217 0.1147 -0.1621 0.3493 -0.9985 -1.502 -0.2797 0.01584 -2.721 -3.082 -2.358 -3.254 -3.321 -3.512 -1.887 -2.831 -2.344 -1.568 -2.518 0.07572 -0.7715 1.047 -0.5933 0.997 -0.6705 -0.0379 -0.5249 0.7733 -0.0228 -0.3276 -0.2264 0.1317 -0.72 0.287 0.448 1.31 -0.2523 1.243 0.5491 0.766 0.5853 0.797 0.4758 0.1195 0.272 -0.5866 -0.2272 0.1058 -0.2956 0.0193 -0.03389 -0.3669 -0.6372 -0.05525 0.0697 -0.538 -0.8401 1.126 -1.275 -0.2282 -0.9324 1.482 0.7279 0.03591 -0.9212 -0.3142 1.956 0.5039 0.4716 -0.4909 -0.1221 0.2212 0.2989 0.004592 0.4631 0.3361 0.324 0.424 0.7577 0.1388 0.6272 0.2793 0.8368 -0.5897 -0.02188 -0.2694 0.3471 -0.7984 0.2805 0.2652 0.45 0.5911 0.04894 0.5683 -0.4807 -0.277 0.6311 -0.04239 0.6573 -0.5466 -0.5266 -0.9303 0.7719 -0.3104 -0.1495 -0.8894 0.845 -0.1843 0.02499 -0.2927 -0.2539 -0.5046 -0.4298 0.5604 0.4388 0.9341 -0.1598 0.809 -1.267 0.2173 0.03471 -0.2363 -0.03083 -0.05166 0.569 0.2745 0.3713 0.02748 0.1592 0.2888 0.06612 0.7726 -0.2553 0.5237 0.3976 0.7826 0.335 0.418 0.6799 0.1873 0.7971 -0.4509 -0.2786 0.3851 0.1289 -0.08784 -0.3481 0.2154 -0.04484 0.5974 0.3869 0.3363 0.474 0.5791 0.4441 0.1688 0.4182 0.844 0.182 -0.3084 0.3386 0.5085 0.3925 -0.06172 0.4459 0.359 0.1697 -0.01649 -0.2958 0.5639 -0.3844 -0.5186 0.2099 0.2809 0.3453 0.03637 0.2158 0.3738 0.5052 0.6107 0.1408 0.1704 0.1382 0.4439 0.03267 0.08831 -0.2192 0.1366 0.3522 0.3787 0.09116 0.3249 0.6784 0.5187 -0.04457 0.6988 0.4359 -0.1568 -0.07699 0.1889 0.001685 0.5971 -0.1387 -0.005731 -0.3539 0.4504 0.5997 0.275 -0.7539 0.5152 0.5823 0.7662 -0.2473 -0.1948 1.727 -0.2252 -0.1893 -0.241 1.355 0.4736 -0.5015 -0.2392 -0.5543 -0.4297 -0.6778 0.7217 0.1143 0.06722 -0.3295 -0.002973 0.01998 -0.1765 0.005482 0.7274 -0.2946 -0.8404 -0.268 0.5822 0.06515 -0.2049 0.2146 -0.6342 -0.905 -1.195 0.3751 -0.6057 -0.8474 -0.4233 -2.386 -0.1148 0.3412 -1.146 2.475 0.1427 0.524 -0.6157 1.177 0.5892 -1.334 -0.2437 -0.4037 -0.01446 -0.0222 -0.00605 -0.2506 0.3602 0.2731 -0.0183 -0.4003 0.4086 0.00145 0.07039 -0.5785 1.297 -0.693 -1.164 -0.4824 -0.5381 0.05204 -0.1233 0.2659 -0.6736 -0.046 -0.1094 0.07461 -0.07213 0.3019 -0.08271 0.9068 0.08437 -0.3059 -0.4258 -0.4437 0.02675 0.2377 0.5882 -0.1471 0.01546 -1.055 0.2356 -0.3309 -1.117 -0.5188 1.435 -0.08054 0.3922 -0.2503 0.8101 -0.7477 -0.01135 -0.5402 -0.2861 -0.614 -0.06402 0.04535 -0.04937 0.0588 -0.03976 0.1158 -1.429 -0.2493 -0.77 -0.3719 0.8277 -0.02586 0.0009055 0.4109 0.09082 0.09454 -0.381 0.312 -0.2056 0.421 0.05076 -0.5874 0.1714 -0.2055 -0.5236 0.294 0.3493 -0.1056 0.5192 -1.24 -1.663 -0.1616 -0.4049 -1.203 0.03152 -0.3037 0.3299 -0.3095 0.3301 0.2128 0.2708 -0.5366 -0.6282 -0.4604 0.2065 0.02819 0.8613 0.258 1.084 0.5667 0.1851 -1.501 0.09978 0.542 0.6526 -0.9749 -1.165 -0.9579 -0.3365 -0.02424 -0.6892 -0.6352 0.02677 -0.2901 -0.3795 -0.2013 -0.914 -1.023 -0.4422 0.4823 0.1734 0.2426 -0.1896 -0.1076 -0.1412 -0.01483 -0.3576 0.5964 0.3015 -0.0403 0.07537 0.5611 -0.183 0.7264 -0.7529 0.4895 -1.139 0.6515 -0.5726 0.6186 0.1458 -0.1189 0.2763 0.2555 -0.0106 0.1807 0.1243 -0.2102 -0.08045 0.3391 0.09063 0.02978 0.2245 0.2345 -0.8752 0.4263 -0.6204 -0.2478 -0.06672 0.4887 0.1706 -0.3152 0.1808 -0.1557 -0.01483 0.03624 0.88 -0.8289 -0.9016 0.1275 0.6868 0.4954 -0.01837 -0.4367 -1.413 0.7113 0.2239 0.4098 -0.3659 0.5861 0.01623 -0.7536 -0.3358 -0.2413 -1.107 0.6194 0.03706 -0.4152 -0.5276 -0.292 -0.4916 0.9834 -0.8074 -0.5807 -1.18 -0.2141 0.1788 0.2434 -0.1391 -1.01 -0.5209
      tones: 0.1153 0.1338 0.7572 -0.1604 0.09377 -0.1452
      typical_player: '0.003504'
  on_pitch:
    bias: 14.0138
    weights:
      body_sizes: -0.2729 -0.0738 -0.07965 -0.07952 -0.03759 -0.2949 -0.1144 -0.1188 -0.1266 -0.1725 -0.1944 -0.1193 -0.1347 -0.1469 0.1013 0.03063 -0.01558 -0.3006 -0.05985 -0.05266 -0.06554 -0.09532
      box_lines: '0.03831'
      coarseness: '0.03371'
      colour_variety: '0.003417'
      commonest_colour: '-0.1058'
      corner_bend: '-0.07624'
      cut_off_figure: '0.04113'
      dark_share: '-0.2501'
      edge_tilt: '-0.1886'
      even_texture: '-0.03697'
      face_count: '0.04294'
      figure_sizes: 0.04256 0.02747 -0.008885 -0.004617 -0.005114 -0.01461 0.00547 0.00452 -0.005571 0.04478 -0.04312 -0.05383 -0.05644 -0.02467 -0.07282 -0.2386 -0.009745 0.0005128 -0.01214 -0.01997 -0.02453 -0.02936 -0.02943 -0.03054
      fine_detail: '-0.02223'
      flat_share: '-0.01681'
      full_height_figure: '-0.03759'
      grass_at_bottom: '0.1313'
      grass_at_top: '-0.07702'
      grass_in_centre: '0.055'
      grass_roughness: '0.02988'
      grass_share: '0.07807'
      grass_tone: 0.1057 0.1454 -0.1833
      grass_underfoot: '0.229'
      half_height_figure: '-0.07965'
      halfway_line: '0.03615'
      largest_face: '-0.01975'
      open_grass: '0.1806'
      patches: -0.09814 -0.0778 -0.06179 -0.03069 -0.06836 -0.04867 -0.04056 -0.04816
      perspective: -0.02447 -0.01593 -0.002539 0.001938 -0.01248 0.001938 -0.002539 -0.01593 -0.02447 -0.08768 0.01395 0.05492 -0.251 0.251 -0.05492 -0.01395 0.08768 0.04833 -0.01174 0.1037 0.0533 -0.08913 -0.002061 -0.1805 -0.02356 -0.1805 -0.002061 -0.08913 0.0533 0.1037 -0.01174 0.04833 0.03111 -0.02937 -0.0275 0.05014 0.02269 0.03211 -0.2728 -0.07922 -0.0205 -0.06232 -0.06232 -0.0205 -0.07922 -0.2728 0.03211 0.02269 0.05014 -0.0275 -0.02937 0.03111 0.01987 0.05167 0.05939 0.04982 0.01351 0.01905 0.008687 0.04635 -0.02642 -0.06441 -0.06441 -0.02642 0.04635 0.008687 0.01905 0.01351 0.04982 0.05939 0.05167 0.01987 0.01501 0.05676 -0.02987 -0.07225 -0.1053 -0.08852 -0.1356 -0.06473 -0.05673 -0.04599 -0.04599 -0.05673 -0.06473 -0.1356 -0.08852 -0.1053 -0.07225 -0.02987 0.05676 0.01501 -0.1204 -0.3875 -0.2684 -0.3974 0 -0.3974 -0.2684 -0.3875 -0.1204 0.08486 -0.01875 0.09119 0.01831 0.01831 0.09119 -0.01875 0.08486 -0.1694 0.1074 0.1069 -0.1154 0.3818 -0.0292 -0.2747 0 -0.2747 -0.0292 0.3818 -0.1154 0.1069 0.1074 -0.1694 0.2219 0.112 0.2503 0.04551 -0.06537 0.1802 0.1668 -0.07515 -0.1642 0.2193 0.2193 -0.1642 -0.07515 0.1668 0.1802 -0.06537 0.04551 0.2503 0.112 0.2219 -0.2681 -0.04233 0.09345 0.08439 0.04377 0.03316 0.06615 0.06522 -0.135 -0.0278 -0.0278 -0.135 0.06522 0.06615 0.03316 0.04377 0.08439 0.09345 -0.04233 -0.2681 0.1074 0.1506 -0.07496 0.1048 -0.1051 0.01847 0.03939 0.3993 -0.398 0.1052 0.1052 -0.398 0.3993 0.03939 0.01847 -0.1051 0.1048 -0.07496 0.1506 0.1074 -0.06224 -0.03796 -0.007219 0.003283 -0.01248 0.0004928 0.002454 0.008698 0.01665 -0.02096 0.001962 -0.006099 -0.09623 0.007284 -0.05812 -0.01516 0.08917 0.05722 -0.02233 0.05751 0.0411 -0.01092 0.07231 -0.06998 -0.02356 -0.2332 -0.1359 -0.1361 -0.01575 0.08616 0.007437 0.01236 0.02722 -0.03341 -0.003654 0.0232 0.02493 -0.01584 -0.1895 -0.0434 0.003122 -0.07271 -0.03442 -0.03981 -0.08771 -0.2388 0.08215 -0.05584 0.0589 -0.06541 -0.01073 0.02898 0.02355 0.04333 0.02465 0.0145 0.002132 -0.0006437 0.02364 0.1055 0.02422 -0.05365 -0.06603 -0.06598 -0.03871 -0.01672 0.03231 0.02411 0.0836 0.08685 0.05067 0.01455 0.02863 0.06723 -0.01192 -0.02354 -0.09889 -0.0396 -0.1381 -0.04516 -0.04688 -0.04856 -0.03783 -0.05709 -0.07081 -0.1015 -0.1109 -0.05909 -0.07699 -0.03267 0.01906 -0.001863
      pitch_lines: '0.0106'
      pitch_share: '0.0652'
      player_count: '-0.0004846'
      player_thickness: '-0.01929'
      portrait: -0.02434 0.1312 -0.04373 -0.173 -0.1421 0.02605 0.153 -0.03022 -0.237 -0.1729 -0.02986 -0.2097 -0.02692 -0.2459 -0.08464 0.03191 0.1142 -0.01144 -0.1112 0.006428 0.0911 -0.09018 -0.01444 -0.06622 -0.03684 -0.04948 -0.2919 -0.02266 -0.1313 -0.04034 -0.01647 -0.1085 0.03153 0.06175 0.03195 0.0509 -0.1847 0.02215 0.04976 0.02148 -0.0159 0.02015 0.003645 -0.01756 -0.01933 -0.01167 -0.0651 0.03473 0.1398 0.01162 -0.03094 -0.5415 0.03889 0.04942 6.278e-05 0.002724 -0.2035 0.04927 0.01377 -0.08283 0.1084 0.071 0.006563 0.06218 0.03841 0.00884 -0.02639 0.03541 -0.1131 0.03228 0.05977 0.4825 0.05498 -0.09081 -0.03855 -0.001748 0.1768 0.0588 0.06236 0.02008 -0.0139 0.1258 0.07231 -0.02519 -0.004681 0.04612 0.1824 0.09828 -0.09768 -0.07253 0.5114 -0.367
      saturation: '-0.1418'
      shallow_focus: '-0.06568'
      skin_share: '-0.202'
      slanted_boards: '-0.02705'
      tallest_player: '0.007695'
      texture_layout: 0.0185 0.07029 0.07185 0.02167 0.03952 0.08971 0.07601 0.05266 0.01402 0.1043 0.09104 0.06095 -0.02145 0.1308 0.1187 0.09654 0.01276 0.008622 -0.06965 0.00703 -0.1371 0.01875 0.003331 0.006361 -0.1993 -0.1149 -0.01934 -0.01075 -0.1158 -0.09227 -0.1217 -0.1191 -0.02318 -0.1287 0.02692 0.005644 0.006321 -0.02585 0.03188 -0.03418 -0.04284 -0.03536 0.03713 -0.09341 -0.07737 -0.09387 0.053 -0.08981 -0.02767 -0.09452 -0.01032 0.01775 0.02916 -0.09662 -0.289 -0.03164 -0.009693 -0.09114 -0.06105 -0.05857 0.02112 0.01503 -0.04574 0.08479 0.04689 0.06233 -0.1008 0.1121 -0.002281 0.02484 0.01724 -0.04842 0.02388 0.05218 0.0246 0.009803 0.02286 0.03296 0.004391 0.01494 0.01021 -0.005857 -0.002834 0.01175 0.1327 0.1347 0.08621 0.07675 -0.3117 -0.06761 0.03706 -0.1081 0.1749 -0.0291 0.02418 0.02363 -0.002639 -0.04969 -0.01112 0.01135 -0.02762 0.01171 -0.1081 0.007397 -0.009195 -0.0856 -0.08311 0.06563 0.02424 -0.03114 -0.05608 0.1029 0.03501 0.04056 -0.07713 0.09301 0.00926 0.02677 0.06773 0.09829 0.00972 0.08327 -0.4002 -0.03856 0.0189 -0.07286 0.03471 -0.01422 0.05547 0.04011 0.02724 0.1385 -0.06927 -0.03907 0.08605 -0.04513 0.01853 0.06312 0.0538 -0.02142 0.03646 0.06969 0.03318 0.008477 0.03667 0.04015 0.0001843 -0.004721 0.00911 0.02577 0.003611 -0.0237 0.1897 0.1761 0.04009 0.05339 -0.3741 -0.02618 0.01327 -0.0863 -0.003167 -0.06837 0.02196 0.01683 -0.01795 0.05101 -0.02445 -0.02966 0.007974 0.02631
      texture_mix: 0.2532 0.2346 0.06432 0.01939 0.6143 0.08716 0.4637 0.7472 0.5065 0.454 0.1569 0.2193 -0.2352 -0.2541 0.4145 0.05408 -0.05399 0.8152 0.4412 0.348 0.06054 -0.0355 0.04283 -0.1087 -0.4844 -0.3134 0.2567 0.2792 -0.2608 0.2299 0.006003 0.2349 0.5554 0.09654 -0.4426 0.162 -0.03064 0.06456 -0.8747 0.4307 -0.1871 0.02905 -0.4798 0.4307 0.4948 -0.4661 -0.2113 0.7611 -0.2767 0.8533 -0.2646 0.9375 -0.05553 0.5857 0.2374 -0.4882 -0.3342 -0.2431 -0.5789 -0.003864 -0.1862 -0.1852 -0.209 -0.0562 0.1174 0.6703 -0.211 -0.783 -0.6216 -0.3188 -0.09312 -0.2608 0.1251 -0.4369 0.6697 -0.312 -0.243 0.3656 -0.4089 0.3316 -1.125 0.05414 -0.6615 0.1571 -0.2718 0.02288 -0.4467 0.1174 0.5252 0.2799 0.1836 -0.4996 0.4605 -0.8234 0.3399 -0.3569 -0.1368 -0.2027 0.3583 0.5147 -0.418 0.6547 0.4426 -0.1142 -0.05993 -0.6133 -0.08767 0.4681 0.0527 -0.3777 -0.09059 0.311 1.1 0.321 -0.08122 -0.3311 -0.112 0.04169 0.08082 0.1268 -0.5091 -0.07964 0.1629 -0.9026 0.5749 0.1847 0.03744 0.115 0.4338 -0.1498 -0.3817 -0.178 0.1747 -0.4286 -0.1098 0.2637 -0.00944 -0.1843 -0.2307 -0.6974 0.8954 0.5526 0.3982 -0.3529 1.745 1.083 -0.6973 0.3095 0.4216 0.002467 -0.8111 -1.327 0.1491 0.2872 0.01329 -0.3801 -0.6942 0.7818 -0.3314 -0.2169 -0.6316 0.8176 -0.0024 -0.5863 -0.1171 0.1634 -0.1842 -0.7867 -1.011 0.1592 0.0706 0.3305 -0.2168 0.6473 0.3581 0.2936 0.08635 0.7283 0.5992 0.7937 0.562 0.4056 0.5027 0.6722 0.3006 0.3888 0.2687 -0.4736 -0.3161 -0.03004 1.595 2.13 0.6572 1.16 2.192 1.851 -0.8101 -0.2668 -0.5928 -0.3235 1.044 3.033 -1.329 1.573 -0.2054 1.367 0.2622 0.2116 0.1387 0.09712 0.5842 0.4919 2.445 0.3264 1.67 2.653 3.809 2.269 1.259 2.605 2 2.052 0.2513 0.9286 -0.232 -0.3009 -0.1728 0.1606 0.05791 -0.293 0.1321 0.3604 -0.346 0.08347 0.0417 0.1485 -0.8025 -0.3702 -0.8222 -0.009751 0.005559 0.104 -0.5876 -0.02351 0.2129 -0.1939 0.07142 0.04009 -0.02511 -0.03143 0.1537 -0.2127 -0.03327 0.1863 -0.04608 -0.6259 0.1785 0.1627 -0.3562 -0.6814 0.4533 -0.2854 0.09798 -0.2264 -0.3962 -1.13 -0.2615 -0.6881 -0.837 0.4885 0.5195 -0.04755 -0.3935 0.1778 -0.3974 -0.04577 -0.02894 0.03877 0.244 -0.3447 -0.005809 0.6879 0.5434 -0.35 -0.08128 0.5911 0.5804 0.4082 -0.33 -0.2086 -0.1155 -0.2427 0.0362 0.09196 0.06004 -0.1145 0.2735 0.07696 0.2384 0.0108 -0.6312 -0.448 0.1463 -0.7639 0.3886 -0.4613 0.5679 -0.2134 0.6722 -0.04235 0.8873 0.9634 0.1674 -0.3732 0.6594 0.5041 -0.3557 -0.2542 0.111 -0.06747 0.9833 -0.04654 0.2063 0.03696 0.03843 -0.1781 -0.04743 -0.1811 0.1604 -0.2686 -0.009723 -0.2219 -0.3377 -0.4478 0.1243 0.0141 -0.2671 -0.2184 0.1754 0.09253 -0.6091 0.6746 0.03134 0.5954 -0.4506 0.9451 0.002485 0.9969 -0.06781 -0.2097 0.03547 -0.3806 -0.4247 -0.6478 -0.4991 -0.4449 -0.5512 -0.8852 -0.7309 -0.1978 -0.1892 -0.6022 -0.1436 -0.1058 -0.1974 -0.1204 -0.0932 -0.241 -0.2312 -0.09534 -0.3086 -0.5917 0.2303 0.1731 -0.1783 -0.3207 -0.5057 0.02962 -0.2714 -0.395 -0.5838 -0.6203 -0.4773 -0.1619 -0.4535 -0.6643 -0.3405 0.1177 0.05337 -0.2448 -0.1768 0.1684 -0.3416 -0.2965 -0.1837 -0.05685 0.06406 0.03586 -0.5382 0.04791 0.09385 -0.2748 0.0194 -0.801 0.07464 0.005649 0.5148 -0.04839 -0.2553 -0.3437 0.801 0.1297 0.2995 0.4553 0.5646 0.7047 -0.7173 0.2487 -0.1546 0.2514 -0.6972 -0.1956 0.3198 0.222 0.9011 -0.05117 -0.129 0.01315 0.1841 -0.1153 0.4101 0.3206 -0.03993 0.04336 -0.007238 0.01601 0.1204 0.402 0.2123 0.4641 0.158 0.3998 0.05313 0.9677 0.5026 0.8891 0.1693 1.208 -0.1652 -0.5733 1.372 -0.2652 -0.6269 0.7496 1.029 0.3146 -0.6154 -0.6691 -0.3026 0.0253 0.6162 0.04498 0.1879 0.1165 0.01833 0.2492 0.2354 0.2608 0.1825 0.3943 0.1591 0.2799 -0.1031 0.1969 0.9708 -0.02694 0.4409 0.2244 0.6718 0.3798 -0.199 0.2836 0.4864 0.1616 0.2709 0.2505 0.05421 0.1084 -0.2486 0.04969 0.4131 -0.1527 -0.2042 0.03801 -0.184 -0.08802 0.1105 -0.6916 0.7795 0.1655 0.2305 -0.3411 0.6361 -0.09645 0.4214 -0.3064 0.136 0.3737 0.07148 0.5837 0.3888 0.481 1.172 1.118 0.2079 0.1365 0.6502 0.09478 -0.1758 -0.227 0.3746 0.2259 0.01675 0.2259 -0.04305 0.1106 0.004015 -0.02043 -0.7113 -0.3903 -0.3499 -1.003 -0.02356 0.3439 0.07206 -0.6958 0.846 0.3391 0.1051 0.2578 -0.1269 -0.127 -0.2038 -0.3202 -0.3225 0.1977 0.009333 -0.4426 0.7639 0.187 -0.1885 -0.146 -0.1646 -0.006692 0.02968 0.08646 0.5738 -0.1697 0.2002 0.118 -0.1236 0.3768 0.4089 0.4555 0.3135 0.006154 0.2645 -0.128 -0.3915 0.162 -0.0004506 0.3867 -0.1631 0.1592 -0.3237 -0.2885 -0.3357 0.1298 -0.07827 0.4086 1.216 0.5075 0.9577 -0.3086 -0.9068 -0.1526 -0.2807 -0.1316 -0.2271 -0.1675 -0.3858 0.4859 0.01607 -0.3103 -0.05731 -0.204 0.2942 0.1228 -0.021 -0.3408 0.5312 0.1589 0.03014 -0.1189 -0.1114 -0.5651 0.04279 -0.1982 -0.2803 -0.1055 -0.05538 -0.01781 0.1931 -0.03279 -0.2819 -0.06406 -0.002585 0.3137 -0.4015 0.2455 0.1741 0.7507 0.2766 0.3395 -0.09638 -0.03693 0.04825 -0.05944 0.1571 -0.0188 -0.4765 -0.6111 -0.398 0.5352 -0.2613 -1.173 -0.03417 0.7389 -0.03857 -0.03393 0.5505 -0.5178 0.2692 -0.2344 -0.02272 0.4184 -0.617 -0.5161 0.176 0.366 -0.1521 -0.2636 0.1947 0.1676 -0.1642 0.4532 -0.09117 0.1158 0.2612 0.2447 0.4338 0.1667 -0.4607 0.2354 -0.1285 0.1168
      tones: 0.004809 -0.002255 -0.5604 -0.0306 -0.1605 0.05411
      typical_player: '0.01183'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
