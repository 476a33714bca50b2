# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, body_sizes: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, full_height_figure: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, half_height_figure: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, portrait: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1, zoom_speed: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.045708886098792575
    close_up: 0.15117713824521717
    crowd: 0.05909065973968385
    goal_area: 0.26945095438040845
    graphic: 0.04722088151535229
    medium: 0.15192198131760615
    midfield: 0.18111177611886684
    other: 0.09431772258407776
  calibration:
    sharpness: 0.008914304218082456
    power: 1.0
  rules:
  - if: {shallow_focus: not very high, near_players: above medium, dugout: high, outside_stadium: not very high}
    then: bench
    confidence: 0.3100189194438884
    support: 415.0872589484784
    lower_confidence: 0.4245486066705543
    lower_support: 334.60806361633473
  - if: {colour_variety: not very low, even_texture: not very high, dugout: very high}
    then: bench
    confidence: 0.45719122333795426
    support: 271.34283256121773
    lower_confidence: 0.5126447137173471
    lower_support: 216.99553254274326
  - if: {shallow_focus: at most medium, subject_size: fairly high, outside_stadium: not very high}
    then: bench
    confidence: 0.2556623424929567
    support: 405.9915868223251
    lower_confidence: 0.2916701218761964
    lower_support: 368.48121578231144
  - if: {near_players: above medium, dugout: fairly high}
    then: bench
    confidence: 0.18054062133626786
    support: 493.10398981056403
    lower_confidence: 0.2073530318465109
    lower_support: 467.11295959421625
  - if: {shallow_focus: low, dugout: fairly high, on_pitch: not low}
    then: bench
    confidence: 0.40607710584780454
    support: 224.7202567018651
    lower_confidence: 0.4878097747025355
    lower_support: 186.95975434006334
  - if: {dark_share: above medium, pitch_lines: at least medium, grass_underfoot: not high, near_players: fairly high}
    then: bench
    confidence: 0.2489894089107797
    support: 282.43687810179193
    lower_confidence: 0.3136937176464695
    lower_support: 234.20310464449506
  - if: {largest_face: above medium, half_height_figure: at least medium, subject_size: fairly high}
    then: bench
    confidence: 0.16880548254629726
    support: 462.8689082291186
    lower_confidence: 0.16892507771531892
    lower_support: 392.91843253258793
  - if: {pan_speed: fairly high, full_height_figure: not high, subject_size: fairly high}
    then: bench
    confidence: 0.47261632707955736
    support: 167.1814697441211
    lower_confidence: 0.5237583752607657
    lower_support: 155.69399995020183
  - if: {largest_face: above medium, half_height_figure: above medium, dugout: above medium, away_from_pitch: below medium}
    then: bench
    confidence: 0.20294778174452693
    support: 346.3512304490919
    lower_confidence: 0.22637305693225257
    lower_support: 299.14568574241616
  - if: {corner_bend: not high, flat_share: above medium, subject_size: fairly high, outside_stadium: not very high}
    then: bench
    confidence: 0.19789192994592403
    support: 347.7752629132654
    lower_confidence: 0.21710991671343022
    lower_support: 325.1789244363989
  - if: {colour_variety: above medium, dugout: extremely high}
    then: bench
    confidence: 0.6469909679018707
    support: 123.7467414836168
    lower_confidence: 0.7044379818758593
    lower_support: 95.52967914385209
  - if: {half_height_figure: fairly high, subject_size: above medium}
    then: close_up
    confidence: 0.3971471747437488
    support: 1420.2376524646456
    lower_confidence: 0.5394073908053375
    lower_support: 733.0627820730778
  - if: {largest_face: above medium, grass_in_centre: below medium, half_height_figure: at most medium, on_pitch: at most medium}
    then: close_up
    confidence: 0.30716990201106614
    support: 1084.0263958750115
    lower_confidence: 0.26245141835771707
    lower_support: 261.61584024374207
  - if: {half_height_figure: not high, even_texture: not low, subject_size: high}
    then: close_up
    confidence: 0.47440293478706097
    support: 579.3583205302884
    lower_confidence: 0.5000585736669222
    lower_support: 247.12425131708895
  - if: {near_players: very high, crowd_texture: below medium}
    then: close_up
    confidence: 0.5359183209770942
    support: 489.663008248591
    lower_confidence: 0.632151506152426
    lower_support: 214.03590467060963
  - if: {action: high, full_height_figure: at least medium}
    then: close_up
    confidence: 0.6203996341133103
    support: 341.99441809986683
    lower_confidence: 0.6672353871784531
    lower_support: 224.71724162085337
  - if: {dark_share: not high, outside_stadium: at most medium}
    then: close_up
    confidence: 0.1425398086376474
    support: 1109.5674214083883
    lower_confidence: 0.12486259902663172
    lower_support: 606.3461125528061
  - if: {slanted_boards: not very high, crowd_texture: extremely high, drawn: not high}
    then: crowd
    confidence: 0.6099704897069471
    support: 363.19255440762214
    lower_confidence: 0.6707186565164768
    lower_support: 319.7163552697081
  - if: {grass_underfoot: low, wide_angle: below medium, crowd_texture: at least medium, on_pitch: not very low}
    then: crowd
    confidence: 0.2603176349449444
    support: 610.7766473831582
    lower_confidence: 0.2938078901737529
    lower_support: 546.0183224476058
  - if: {saturation: at most medium, grass_roughness: low, wide_angle: at most medium}
    then: crowd
    confidence: 0.28679240372012965
    support: 532.183676330341
    lower_confidence: 0.3228630540647154
    lower_support: 484.66025993898126
  - if: {dark_share: fairly high, grass_underfoot: low, fine_detail: above medium, wide_angle: not very low}
    then: crowd
    confidence: 0.3467178554134266
    support: 388.7814442339527
    lower_confidence: 0.44904514454246214
    lower_support: 297.665242502429
  - if: {largest_face: not very high, even_texture: fairly high, crowd_texture: very high}
    then: crowd
    confidence: 0.3693240980964766
    support: 323.824391094799
    lower_confidence: 0.5175309527083931
    lower_support: 243.3473174925108
  - if: {tilt_speed: not high, zoom_speed: not low, grass_at_bottom: low}
    then: crowd
    confidence: 0.4632460677860569
    support: 224.50018967096372
    lower_confidence: 0.49006639008815295
    lower_support: 205.72405177124887
  - if: {grass_at_top: at most medium, penalty_area: at least medium, subject_size: fairly high, outside_stadium: at least medium}
    then: crowd
    confidence: 0.23485081191420332
    support: 401.6873859720608
    lower_confidence: 0.2523173919284204
    lower_support: 358.0309885523765
  - if: {skin_share: high, grass_underfoot: fairly low, coarseness: not low}
    then: crowd
    confidence: 0.25100769273211965
    support: 313.6866339071258
    lower_confidence: 0.2767186008812083
    lower_support: 299.1805197119436
  - if: {tallest_player: at most medium, wide_angle: above medium, penalty_area: fairly high}
    then: goal_area
    confidence: 0.8636937254609994
    support: 1736.9721610531842
    lower_confidence: 0.969068817148218
    lower_support: 995.5750273658963
  - if: {pitch_lines: extremely high, grass_share: above medium}
    then: goal_area
    confidence: 0.5412591988215678
    support: 1144.0837399361365
    lower_confidence: 0.6578017964479129
    lower_support: 363.366285954924
  - if: {wide_angle: fairly high, penalty_area: [not high, not low]}
    then: goal_area
    confidence: 0.5428460046922124
    support: 1734.037062924608
    lower_confidence: 0.3548667882349551
    lower_support: 314.47593632805655
  - if: {edge_tilt: fairly high, open_grass: above medium, penalty_area: at most medium}
    then: goal_area
    confidence: 0.33940306954824545
    support: 256.39925286652164
    lower_confidence: 0.42990523288728644
    lower_support: 125.07565235419457
  - if: {near_players: at least medium, drawn: very high}
    then: graphic
    confidence: 0.4784370392104248
    support: 450.20065657781555
    lower_confidence: 0.8873322817987666
    lower_support: 396.3662994996693
  - if: {slanted_boards: at most medium, half_height_figure: above medium, flat_share: very high, near_players: not very high}
    then: graphic
    confidence: 0.6584046113248515
    support: 341.2716446671807
    lower_confidence: 0.8424080774160371
    lower_support: 308.2156538266589
  - if: {even_texture: very low, penalty_area: fairly low}
    then: graphic
    confidence: 0.7145273088179295
    support: 409.04186833978645
    lower_confidence: 0.8232814625397651
    lower_support: 209.00762893952287
  - if: {saturation: at least medium, flat_share: high, outside_stadium: high}
    then: graphic
    confidence: 0.5315839970665687
    support: 384.36119341846796
    lower_confidence: 0.6250694928382582
    lower_support: 346.7661261646884
  - if: {flat_share: fairly high, penalty_area: below medium, crowd_texture: not high}
    then: graphic
    confidence: 0.2840814116039389
    support: 406.9295108436475
    lower_confidence: 0.502437479807487
    lower_support: 386.6938804485268
  - if: {pan_speed: fairly low, skin_share: at most medium, on_pitch: fairly low}
    then: graphic
    confidence: 0.7287262625301655
    support: 187.33808654942007
    lower_confidence: 0.8526129668270236
    lower_support: 155.35391493012287
  - if: {face_count: low, outside_stadium: very high}
    then: graphic
    confidence: 0.34528126007370064
    support: 288.79794573421765
    lower_confidence: 0.5029454993104951
    lower_support: 212.96488776691595
  - if: {pan_speed: low, outside_stadium: fairly high}
    then: graphic
    confidence: 0.47379962451860785
    support: 192.61198782275656
    lower_confidence: 0.5364496150402606
    lower_support: 187.51554032924344
  - if: {player_thickness: not high, near_players: above medium, subject_size: at most medium, outside_stadium: not high}
    then: medium
    confidence: 0.6904280343975369
    support: 1308.4847459759264
    lower_confidence: 0.7357950018099797
    lower_support: 410.84889085885135
  - if: {halfway_line: not very high, player_thickness: above medium, even_texture: not very low, subject_size: at most medium}
    then: medium
    confidence: 0.26020868011099874
    support: 1472.0872426602612
    lower_confidence: 0.40757111847524796
    lower_support: 875.0420085562367
  - if: {player_count: at least medium, typical_player: high, near_players: high}
    then: medium
    confidence: 0.5241936105154771
    support: 440.4360298516824
    lower_confidence: 0.5261604657865364
    lower_support: 215.30176606640106
  - if: {pitch_lines: fairly high, outside_stadium: below medium}
    then: medium
    confidence: 0.18110838250455608
    support: 938.9265332559519
    lower_confidence: 0.1648831545733753
    lower_support: 328.6894125528521
  - if: {typical_player: not low, full_height_figure: at most medium, wide_angle: at least medium}
    then: midfield
    confidence: 0.3658314225197298
    support: 1953.203789690893
    lower_confidence: 0.43931535238128755
    lower_support: 1092.7138904393535
  - if: {corner_bend: at most medium, edge_tilt: [below medium, above medium], wide_angle: high}
    then: midfield
    confidence: 0.8205193966825082
    support: 1254.3282411842636
    lower_confidence: 0.7696108259728563
    lower_support: 198.2206723323684
  - if: {typical_player: fairly low, penalty_area: fairly low, near_players: below medium}
    then: midfield
    confidence: 0.6784610875378702
    support: 754.7837104792399
    lower_confidence: 0.7616745479483796
    lower_support: 199.14547602165993
  - if: {dark_share: not very high, slanted_boards: not low, near_players: at most medium, on_pitch: below medium}
    then: other
    confidence: 0.40364454941827776
    support: 823.1101900163076
    lower_confidence: 0.6395625054064935
    lower_support: 613.0735321356178
  - if: {wide_angle: not low, outside_stadium: very high}
    then: other
    confidence: 0.32229203454426475
    support: 767.1619211842326
    lower_confidence: 0.6558383079468505
    lower_support: 545.6216377375808
  - if: {dark_share: not very low, away_from_pitch: very high}
    then: other
    confidence: 0.7059087958170344
    support: 385.82569310782543
    lower_confidence: 0.7528307918773375
    lower_support: 384.33867058464216
  - if: {grass_underfoot: below medium, full_height_figure: not low, penalty_area: not very high, outside_stadium: high}
    then: other
    confidence: 0.28989748457382136
    support: 689.9066399414623
    lower_confidence: 0.4243282580555935
    lower_support: 496.9438841391749
  - if: {action: fairly low, largest_face: at least medium, on_pitch: below medium}
    then: other
    confidence: 0.5797574905119497
    support: 304.48275126027113
    lower_confidence: 0.6803980492643308
    lower_support: 256.67746443928087
  - if: {crowd_texture: fairly high, drawn: fairly high}
    then: other
    confidence: 0.18298331847830593
    support: 754.8829984680137
    lower_confidence: 0.31288457429992017
    lower_support: 420.4437660055241
  variables:
    action:
      fairly low: {upper: {falling: [-3.385, -2.513]}, lower: {falling: [-3.753, -2.882]}}
      high: {upper: {rising: [-1.535, -0.609]}, lower: {rising: [-1.245, -0.319]}}
    pan_speed:
      low: {upper: {falling: [-4.881, -4.351]}, lower: {falling: [-5.075, -4.545]}}
      fairly low: {upper: {falling: [-5.05, -2.64]}, lower: {falling: [-5.55, -3.13]}}
      fairly high: {upper: {rising: [-1.587, -1.269]}, lower: {rising: [-1.477, -1.159]}}
    tilt_speed:
      not high: {upper: {falling: [-2.755, -2.435]}, lower: {falling: [-2.873, -2.554]}}
    zoom_speed:
      not low: {upper: {rising: [-5.216, -4.945]}, lower: {rising: [-5.128, -4.857]}}
    colour_variety:
      not very low: {upper: {rising: [1.243, 1.809]}, lower: {rising: [1.46, 2.027]}}
      above medium: {upper: {rising: [2.512, 2.674]}, lower: {rising: [2.574, 2.737]}}
    dark_share:
      not high: {upper: {falling: [0.09, 0.528]}, lower: {falling: [-0.09, 0.347]}}
      not very high: {upper: {falling: [0.057, 0.631]}, lower: {falling: [-0.057, 0.518]}}
      not very low: {upper: {rising: [1.38e-05, 5.01e-05]}, lower: {rising: [2.77e-05, 6.4e-05]}}
      above medium: {upper: {rising: [0.0503, 0.1258]}, lower: {rising: [0.0785, 0.1541]}}
      fairly high: {upper: {rising: [-0.028, 0.223]}, lower: {rising: [0.028, 0.278]}}
    face_count:
      low: {upper: {falling: [0.2, 1.72]}, lower: {falling: [-0.2, 1.32]}}
    largest_face:
      not very high: {upper: {falling: [6.9, 9.61]}, lower: {falling: [5.97, 8.68]}}
      at least medium: {upper: {rising: [2.892, 3.651]}, lower: {rising: [3.175, 3.934]}}
      above medium: {upper: {rising: [3.41, 4.97]}, lower: {rising: [4.08, 5.63]}}
    saturation:
      at most medium: {upper: {falling: [0.482, 0.585]}, lower: {falling: [0.44, 0.543]}}
      at least medium: {upper: {rising: [0.3279, 0.3755]}, lower: {rising: [0.3466, 0.3942]}}
    skin_share:
      at most medium: {upper: {falling: [0.2642, 0.3123]}, lower: {falling: [0.2453, 0.2934]}}
      high: {upper: {rising: [0.3675, 0.4192]}, lower: {rising: [0.384, 0.4357]}}
    halfway_line:
      not very high: {upper: {falling: [0.12, 1.36]}, lower: {falling: [-0.12, 1.12]}}
    pitch_lines:
      at least medium: {upper: {rising: [-0.01, 0.158]}, lower: {rising: [0.048, 0.215]}}
      fairly high: {upper: {rising: [-0.72, 2.73]}, lower: {rising: [0.76, 4.21]}}
      extremely high: {upper: {rising: [0.52, 5.0]}, lower: {rising: [1.77, 6.24]}}
    slanted_boards:
      at most medium: {upper: {falling: [1.173, 2.146]}, lower: {falling: [0.807, 1.78]}}
      not very high: {upper: {falling: [1.88, 2.297]}, lower: {falling: [1.71, 2.127]}}
      not low: {upper: {rising: [0.491, 0.721]}, lower: {rising: [0.572, 0.802]}}
    corner_bend:
      at most medium: {upper: {falling: [0.016, 0.255]}, lower: {falling: [-0.016, 0.223]}}
      not high: {upper: {falling: [0.311, 0.465]}, lower: {falling: [0.252, 0.405]}}
    edge_tilt:
      below medium: {upper: {falling: [0.021, 0.135]}, lower: {falling: [-0.021, 0.093]}}
      above medium: {upper: {rising: [-0.0243, 0.0387]}, lower: {rising: [0.0243, 0.0872]}}
      fairly high: {upper: {rising: [0.0208, 0.0831]}, lower: {rising: [0.0368, 0.0991]}}
    grass_at_bottom:
      low: {upper: {falling: [0.011, 0.219]}, lower: {falling: [-0.009, 0.198]}}
    grass_at_top:
      at most medium: {upper: {falling: [0.371, 0.52]}, lower: {falling: [0.316, 0.464]}}
    grass_in_centre:
      below medium: {upper: {falling: [0.384, 1.011]}, lower: {falling: [0.072, 0.699]}}
    grass_roughness:
      low: {upper: {falling: [0.11, 2.23]}, lower: {falling: [-0.11, 2.01]}}
    grass_share:
      above medium: {upper: {rising: [0.432, 0.577]}, lower: {rising: [0.481, 0.625]}}
    grass_underfoot:
      low: {upper: {falling: [0.04, 0.836]}, lower: {falling: [-0.04, 0.756]}}
      fairly low: {upper: {falling: [0.81, 1.004]}, lower: {falling: [0.745, 0.939]}}
      below medium: {upper: {falling: [0.856, 1.023]}, lower: {falling: [0.81, 0.977]}}
      not high: {upper: {falling: [0.999811, 1.000043]}, lower: {falling: [0.999725, 0.999957]}}
    open_grass:
      above medium: {upper: {rising: [0.8518, 0.9309]}, lower: {rising: [0.8879, 0.9669]}}
    player_count:
      at least medium: {upper: {rising: [0.969, 1.762]}, lower: {rising: [1.247, 2.04]}}
    player_thickness:
      not high: {upper: {falling: [-2.41, -1.08]}, lower: {falling: [-3.27, -1.94]}}
      above medium: {upper: {rising: [-3.71, -2.46]}, lower: {rising: [-2.96, -1.71]}}
    tallest_player:
      at most medium: {upper: {falling: [-2.91, 0.18]}, lower: {falling: [-3.21, -0.12]}}
    typical_player:
      fairly low: {upper: {falling: [-3.23, -1.36]}, lower: {falling: [-3.79, -1.92]}}
      not low: {upper: {rising: [-3.51, -2.2]}, lower: {rising: [-3.24, -1.93]}}
      high: {upper: {rising: [-1.42, -0.617]}, lower: {rising: [-1.14, -0.337]}}
    full_height_figure:
      at most medium: {upper: {falling: [0.339, 0.861]}, lower: {falling: [-0.019, 0.502]}}
      not high: {upper: {falling: [0.4346, 0.5197]}, lower: {falling: [0.4025, 0.4876]}}
      not low: {upper: {rising: [0.127, 0.23]}, lower: {rising: [0.172, 0.275]}}
      at least medium: {upper: {rising: [0.2351, 0.2605]}, lower: {rising: [0.2447, 0.2701]}}
    half_height_figure:
      at most medium: {upper: {falling: [0.454, 1.139]}, lower: {falling: [0.083, 0.767]}}
      not high: {upper: {falling: [0.584, 0.786]}, lower: {falling: [0.51, 0.711]}}
      at least medium: {upper: {rising: [0.256, 0.456]}, lower: {rising: [0.327, 0.527]}}
      above medium: {upper: {rising: [0.3995, 0.4464]}, lower: {rising: [0.4157, 0.4626]}}
      fairly high: {upper: {rising: [0.303, 0.642]}, lower: {rising: [0.518, 0.856]}}
    coarseness:
      not low: {upper: {rising: [-0.039, 0.1]}, lower: {rising: [0.018, 0.156]}}
    even_texture:
      very low: {upper: {falling: [-3.49, -3.381]}, lower: {falling: [-3.524, -3.415]}}
      not very high: {upper: {falling: [-2.553, -2.378]}, lower: {falling: [-2.615, -2.441]}}
      not very low: {upper: {rising: [-3.5045, -3.4189]}, lower: {rising: [-3.4754, -3.3898]}}
      not low: {upper: {rising: [-3.41, -3.302]}, lower: {rising: [-3.373, -3.265]}}
      fairly high: {upper: {rising: [-3.191, -2.752]}, lower: {rising: [-3.046, -2.607]}}
    fine_detail:
      above medium: {upper: {rising: [-2.609, -2.452]}, lower: {rising: [-2.547, -2.39]}}
    flat_share:
      above medium: {upper: {rising: [0.00089, 0.00429]}, lower: {rising: [0.00212, 0.00552]}}
      fairly high: {upper: {rising: [-0.0068, 0.0592]}, lower: {rising: [0.0098, 0.0758]}}
      high: {upper: {rising: [0.0402, 0.0955]}, lower: {rising: [0.0621, 0.1174]}}
      very high: {upper: {rising: [0.085, 0.237]}, lower: {rising: [0.139, 0.292]}}
    shallow_focus:
      low: {upper: {falling: [-0.0781, -0.0277]}, lower: {falling: [-0.0978, -0.0474]}}
      at most medium: {upper: {falling: [0.0337, 0.1139]}, lower: {falling: [0.0023, 0.0825]}}
      not very high: {upper: {falling: [0.198, 0.345]}, lower: {falling: [0.133, 0.28]}}
    wide_angle:
      below medium: {upper: {falling: [0.139, 0.405]}, lower: {falling: [0.067, 0.333]}}
      at most medium: {upper: {falling: [0.074, 1.043]}, lower: {falling: [-0.024, 0.945]}}
      not very low: {upper: {rising: [0.00507, 0.01071]}, lower: {rising: [0.00743, 0.01307]}}
      not low: {upper: {rising: [-0.0036, 0.0355]}, lower: {rising: [0.0129, 0.052]}}
      at least medium: {upper: {rising: [-0.025, 0.789]}, lower: {rising: [0.057, 0.871]}}
      above medium: {upper: {rising: [0.067, 0.883]}, lower: {rising: [0.295, 1.111]}}
      fairly high: {upper: {rising: [0.401, 0.935]}, lower: {rising: [0.481, 1.014]}}
      high: {upper: {rising: [0.646, 0.925]}, lower: {rising: [0.79, 1.069]}}
    penalty_area:
      fairly low: {upper: {falling: [0.189, 0.591]}, lower: {falling: [-0.042, 0.36]}}
      below medium: {upper: {falling: [0.4373, 0.508]}, lower: {falling: [0.4092, 0.4799]}}
      at most medium: {upper: {falling: [0.523, 0.738]}, lower: {falling: [0.468, 0.683]}}
      not high: {upper: {falling: [0.648, 1.099]}, lower: {falling: [0.34, 0.791]}}
      not very high: {upper: {falling: [0.9209, 0.944]}, lower: {falling: [0.9127, 0.9358]}}
      not low: {upper: {rising: [-0.046, 0.221]}, lower: {rising: [0.104, 0.372]}}
      at least medium: {upper: {rising: [0.285, 0.395]}, lower: {rising: [0.323, 0.433]}}
      fairly high: {upper: {rising: [0.32, 0.835]}, lower: {rising: [0.638, 1.153]}}
    near_players:
      below medium: {upper: {falling: [0.109, 0.801]}, lower: {falling: [-0.1, 0.592]}}
      at most medium: {upper: {falling: [0.634, 1.055]}, lower: {falling: [0.508, 0.929]}}
      not very high: {upper: {falling: [0.9774, 0.9916]}, lower: {falling: [0.9717, 0.9859]}}
      at least medium: {upper: {rising: [0.0632, 0.0929]}, lower: {rising: [0.0746, 0.1043]}}
      above medium: {upper: {rising: [0.11, 0.692]}, lower: {rising: [0.301, 0.882]}}
      fairly high: {upper: {rising: [0.703, 0.878]}, lower: {rising: [0.76, 0.936]}}
      high: {upper: {rising: [0.8705, 0.9637]}, lower: {rising: [0.9101, 1.0033]}}
      very high: {upper: {rising: [0.9634, 0.9909]}, lower: {rising: [0.9772, 1.0046]}}
    subject_size:
      at most medium: {upper: {falling: [0.175, 0.926]}, lower: {falling: [0.1, 0.851]}}
      above medium: {upper: {rising: [-0.009, 0.804]}, lower: {rising: [0.072, 0.886]}}
      fairly high: {upper: {rising: [0.5288, 0.6253]}, lower: {rising: [0.5589, 0.6554]}}
      high: {upper: {rising: [0.756, 0.918]}, lower: {rising: [0.841, 1.002]}}
    crowd_texture:
      below medium: {upper: {falling: [0.058, 0.335]}, lower: {falling: [-0.036, 0.241]}}
      not high: {upper: {falling: [0.3086, 0.3937]}, lower: {falling: [0.272, 0.3571]}}
      at least medium: {upper: {rising: [0.0753, 0.1123]}, lower: {rising: [0.0896, 0.1265]}}
      fairly high: {upper: {rising: [0.083, 0.249]}, lower: {rising: [0.14, 0.305]}}
      very high: {upper: {rising: [0.169, 0.939]}, lower: {rising: [0.249, 1.018]}}
      extremely high: {upper: {rising: [0.505, 0.698]}, lower: {rising: [0.565, 0.758]}}
    dugout:
      above medium: {upper: {rising: [0.1005, 0.1525]}, lower: {rising: [0.1205, 0.1726]}}
      fairly high: {upper: {rising: [0.1829, 0.2409]}, lower: {rising: [0.2037, 0.2617]}}
      high: {upper: {rising: [0.232, 0.417]}, lower: {rising: [0.31, 0.495]}}
      very high: {upper: {rising: [0.414, 0.576]}, lower: {rising: [0.462, 0.623]}}
      extremely high: {upper: {rising: [0.5568, 0.6394]}, lower: {rising: [0.5905, 0.6731]}}
    drawn:
      not high: {upper: {falling: [0.0902, 0.1051]}, lower: {falling: [0.0853, 0.1002]}}
      fairly high: {upper: {rising: [-0.0166, 0.0694]}, lower: {rising: [0.0245, 0.1105]}}
      very high: {upper: {rising: [0.04, 0.406]}, lower: {rising: [0.238, 0.603]}}
    outside_stadium:
      below medium: {upper: {falling: [0.033, 0.199]}, lower: {falling: [-0.024, 0.142]}}
      at most medium: {upper: {falling: [0.124, 0.37]}, lower: {falling: [0.024, 0.27]}}
      not high: {upper: {falling: [0.164, 0.382]}, lower: {falling: [0.108, 0.326]}}
      not very high: {upper: {falling: [0.512, 0.898]}, lower: {falling: [0.378, 0.763]}}
      at least medium: {upper: {rising: [0.0175, 0.0333]}, lower: {rising: [0.0235, 0.0393]}}
      fairly high: {upper: {rising: [0.1174, 0.1847]}, lower: {rising: [0.1432, 0.2105]}}
      high: {upper: {rising: [-0.047, 0.803]}, lower: {rising: [0.063, 0.913]}}
      very high: {upper: {rising: [-0.036, 0.814]}, lower: {rising: [0.148, 0.998]}}
    on_pitch:
      fairly low: {upper: {falling: [0.342, 0.625]}, lower: {falling: [0.242, 0.526]}}
      below medium: {upper: {falling: [0.8, 0.943]}, lower: {falling: [0.759, 0.902]}}
      at most medium: {upper: {falling: [0.9704, 0.9873]}, lower: {falling: [0.962, 0.9789]}}
      not very low: {upper: {rising: [0.0383, 0.0802]}, lower: {rising: [0.0551, 0.097]}}
      not low: {upper: {rising: [0.123, 0.225]}, lower: {rising: [0.162, 0.264]}}
    away_from_pitch:
      below medium: {upper: {falling: [0.00193, 0.00699]}, lower: {falling: [0.00039, 0.00545]}}
      very high: {upper: {rising: [0.036, 0.17]}, lower: {rising: [0.067, 0.202]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.4999999999999936
      same_shot: 0.49999999999996414
    calibration:
      sharpness: 0.0019590858993794305
      power: 1.0
    rules:
    - if: {colour_change: fairly high, most_change_of_a_third: above medium, cell_change: above medium}
      then: boundary
      confidence: 0.9313982495418831
      support: 1849.5994931009104
    - if: {colour_change: not very high, most_change_of_a_third: very high}
      then: boundary
      confidence: 0.9951271642737656
      support: 835.5313708736005
    - if: {least_change_of_a_third: above medium, most_change_of_a_third: high, cell_change: [not very high, high]}
      then: boundary
      confidence: 0.9848455869829681
      support: 1087.1658076517936
    - if: {seconds_apart: above medium, colour_change: at most medium, least_change_of_a_third: above medium, cell_change: at most medium}
      then: boundary
      confidence: 0.8965979729008771
      support: 929.0720075890073
    - if: {least_change_of_a_third: above medium, cell_change: [below medium, at least medium]}
      then: boundary
      confidence: 0.8666076304522687
      support: 749.1264083644644
    - if: {most_change_of_a_third: [at most medium, fairly high], cell_change: [not high, fairly high]}
      then: boundary
      confidence: 0.8743675167829774
      support: 843.7895599784765
    - if: {colour_change: below medium, most_change_of_a_third: below medium}
      then: same_shot
      confidence: 0.9314311409242733
      support: 2585.121128529582
    - if: {seconds_apart: [fairly low, not very low], most_change_of_a_third: fairly low}
      then: same_shot
      confidence: 0.989030394405109
      support: 1152.720293983105
    - if: {colour_change: not high, least_change_of_a_third: below medium, most_change_of_a_third: at least medium}
      then: same_shot
      confidence: 0.8190696071100688
      support: 952.02943293891
    - if: {most_change_of_a_third: at least medium, cell_change: fairly low}
      then: same_shot
      confidence: 0.9860245788308265
      support: 670.3487183572822
    variables:
      seconds_apart:
        fairly low: {falling: [0.8335, 0.8748]}
        not very low: {rising: [0.7518, 0.766]}
        above medium: {rising: [0.72, 2.0]}
      colour_change:
        below medium: {falling: [0.043, 0.451]}
        at most medium: {falling: [0.048, 0.909]}
        not high: {falling: [0.09, 0.966]}
        not very high: {falling: [0.723, 0.853]}
        fairly high: {rising: [0.089, 0.972]}
      least_change_of_a_third:
        below medium: {falling: [0.032, 0.378]}
        above medium: {rising: [0.2126, 0.2968]}
      most_change_of_a_third:
        fairly low: {falling: [0.0, 0.6]}
        below medium: {falling: [0.004, 0.925]}
        at most medium: {falling: [0.334, 1.0]}
        at least medium: {rising: [0.0, 0.623]}
        above medium: {rising: [0.311, 0.745]}
        fairly high: {rising: [0.302, 0.902]}
        high: {rising: [0.62, 1.0]}
        very high: {rising: [0.836, 0.95]}
      cell_change:
        fairly low: {falling: [12.29, 20.13]}
        below medium: {falling: [12.3, 72.1]}
        at most medium: {falling: [3.0, 119.0]}
        not high: {falling: [9.0, 141.0]}
        not very high: {falling: [23.0, 154.0]}
        at least medium: {rising: [12.3, 23.3]}
        above medium: {rising: [0.0, 69.2]}
        fairly high: {rising: [12.1, 68.0]}
        high: {rising: [26.5, 83.4]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.2750765731203527
      no_cut: 0.7249234268796473
    calibration:
      sharpness: 0.005004212774407077
      power: 1.0
    rules:
    - if: {colour_surge: fairly high, colour_change_for_motion: not very high, detail_lost_surplus: above medium, residue_spike: above medium}
      then: cut
      confidence: 0.9163538911358501
      support: 730.6426413071616
    - if: {colour_spike: fairly high, band_surplus: not very low, residue_surplus: not very high, share_of_two_steps: not high}
      then: cut
      confidence: 0.6777070822252017
      support: 916.466793989414
    - if: {lasting_colour_change: not very high, colour_surge: not very high, pattern_surge: fairly high, residue_spike: not low}
      then: cut
      confidence: 0.7262203141224123
      support: 686.8587784212427
    - if: {colour_surplus: not low, colour_detour: above medium, pattern_surge: above medium, detail_lost: above medium}
      then: cut
      confidence: 0.7588458615557131
      support: 606.0770261140842
    - if: {residue_surge: above medium, residue_surge_on_both_sides: not very high, fade_surplus: not high, foreign_layout: at most medium}
      then: cut
      confidence: 0.5289251367865665
      support: 610.0782556334535
    - if: {colour_haste: fairly high, detail_lost: not low, residue_surge_on_both_sides: not very high, residue_spike: not high}
      then: cut
      confidence: 0.7232219748809919
      support: 318.7325602324325
    - if: {foreign_colour: above medium, texture_change: above medium, fade_surplus: not very high, abruptness: above medium}
      then: cut
      confidence: 0.6731003975795609
      support: 413.9670502034747
    - if: {colour_surplus: at most medium, residue_spike: at most medium, fade_surplus: at most medium, foreign_layout: not very high}
      then: no_cut
      confidence: 0.9593274158891554
      support: 1765.5167887297166
    - if: {colour_change_for_motion: not very high, detail_lost: fairly low, share_of_two_steps: not low}
      then: no_cut
      confidence: 0.915948667312578
      support: 860.3097150901241
    - if: {lasting_pattern_change: low, fade_surplus: at least medium, contrast_dip: not very high}
      then: no_cut
      confidence: 0.939728336488634
      support: 725.5345739960733
    - if: {colour_surplus: at least medium, pattern_surge: not high, detail_lost: low, residue_spike: at least medium}
      then: no_cut
      confidence: 0.9688488725786831
      support: 569.8825520690667
    - if: {seconds: above medium, pattern_surge: not very high, detail_lost_surplus: above medium, share_of_two_steps: at least medium}
      then: no_cut
      confidence: 0.5720364136925998
      support: 635.1652219874022
    - if: {lasting_colour_change: not low, texture_change: at most medium, detail_lost: not high, fade_surplus: above medium}
      then: no_cut
      confidence: 0.699289658947564
      support: 556.9324656881543
    - if: {pattern_surge: at most medium, residue_surge_on_both_sides: fairly high, residue_spike: not very low, share_of_two_steps: above medium}
      then: no_cut
      confidence: 0.726586082810139
      support: 489.0318361136979
    - if: {colour_spike: fairly high, pattern_surge: not high, texture_change: fairly low, residue_surge_on_both_sides: at least medium}
      then: no_cut
      confidence: 0.97259108704985
      support: 318.56154339097145
    - if: {seconds: not very low, pattern_surge: not very high, detail_lost_surplus: at most medium, fade_surplus: fairly high}
      then: no_cut
      confidence: 0.49988047758384
      support: 310.44792379586033
    variables:
      seconds:
        not very low: {rising: [0.06702, 0.07575]}
        above medium: {rising: [0.046, 0.2]}
      lasting_colour_change:
        not very high: {falling: [0.654, 0.805]}
        not low: {rising: [0.0557, 0.0763]}
      colour_surplus:
        at most medium: {falling: [-0.41, 0.63]}
        not low: {rising: [-0.137, -0.025]}
        at least medium: {rising: [-0.0301, 0.009]}
      colour_surge:
        not very high: {falling: [0.5, 19.5]}
        fairly high: {rising: [1.02, 4.13]}
      colour_haste:
        fairly high: {rising: [1.36, 6.2]}
      colour_spike:
        fairly high: {rising: [0.809, 1.789]}
      colour_detour:
        above medium: {rising: [0.899, 1.1]}
      foreign_colour:
        above medium: {rising: [0.0, 0.0271]}
      colour_change_for_motion:
        not very high: {falling: [0.018, 0.559]}
      band_surplus:
        not very low: {rising: [-45.4, -16.0]}
      lasting_pattern_change:
        low: {falling: [0.0, 1.3]}
      pattern_surge:
        at most medium: {falling: [1.074, 1.38]}
        not high: {falling: [1.236, 1.764]}
        not very high: {falling: [1.89, 3.08]}
        above medium: {rising: [0.908, 1.015]}
        fairly high: {rising: [0.959, 1.268]}
      texture_change:
        fairly low: {falling: [0.388, 0.556]}
        at most medium: {falling: [0.666, 0.962]}
        above medium: {rising: [0.339, 0.86]}
      detail_lost:
        low: {falling: [0.006, 0.756]}
        fairly low: {falling: [0.007, 0.85]}
        not high: {falling: [0.8437, 0.8948]}
        not low: {rising: [0.195, 0.316]}
        above medium: {rising: [0.251, 1.011]}
      detail_lost_surplus:
        at most medium: {falling: [0.181, 0.287]}
        above medium: {rising: [-0.001, 0.228]}
      residue_surplus:
        not very high: {falling: [2.0, 153.0]}
      residue_surge:
        above medium: {rising: [2.15, 3.32]}
      residue_surge_on_both_sides:
        not very high: {falling: [11.6, 36.9]}
        at least medium: {rising: [0.82, 2.21]}
        fairly high: {rising: [0.89, 6.43]}
      residue_spike:
        at most medium: {falling: [0.05, 8.07]}
        not high: {falling: [0.4, 15.9]}
        not very low: {rising: [0.238, 1.007]}
        not low: {rising: [0.884, 1.048]}
        at least medium: {rising: [0.868, 1.535]}
        above medium: {rising: [1.219, 1.604]}
      fade_surplus:
        at most medium: {falling: [-2.0, 34.0]}
        not high: {falling: [17.6, 74.6]}
        not very high: {falling: [49.2, 73.8]}
        at least medium: {rising: [-46.7, 47.4]}
        above medium: {rising: [-1.9, 34.0]}
        fairly high: {rising: [7.9, 28.7]}
      abruptness:
        above medium: {rising: [0.9408, 0.9901]}
      share_of_two_steps:
        not high: {falling: [0.999794, 0.9998906]}
        not low: {rising: [0.9866, 0.9996]}
        at least medium: {rising: [0.99651, 0.99997]}
        above medium: {rising: [0.99827, 0.99979]}
      foreign_layout:
        at most medium: {falling: [0.148, 0.426]}
        not very high: {falling: [0.0, 67.4]}
      contrast_dip:
        not very high: {falling: [-0.12, 2.53]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.11821604027971816
      not_gradual: 0.8817839597202819
    calibration:
      sharpness: 0.0021923104817977456
      power: 1.0
    rules:
    - if: {colour_haste: high, texture_change: above medium, residue_spike: not very high, abruptness: not very high}
      then: gradual
      confidence: 0.7303072581205008
      support: 724.5761287545803
    - if: {colour_haste: fairly high, colour_change_for_motion: at least medium, lasting_pattern_change: not low, pattern_surge: not very low}
      then: gradual
      confidence: 0.4282638054565303
      support: 1124.2304453753306
    - if: {foreign_colour: at least medium, colour_change_for_motion: fairly high, band_surplus: above medium, lasting_pattern_change: not low}
      then: gradual
      confidence: 0.5420416826911494
      support: 931.1405925402947
    - if: {colour_surge: not low, colour_change_for_motion: above medium, share_of_two_steps: at most medium, contrast_dip: fairly high}
      then: gradual
      confidence: 0.6322831431420857
      support: 782.452569904571
    - if: {colour_detour: above medium, colour_change_for_motion: not low, texture_change: not very low, fade_surplus: at least medium}
      then: gradual
      confidence: 0.3916034337233923
      support: 1078.3039335002518
    - if: {colour_haste: high, detail_lost: not very low, abruptness: not very low, share_of_two_steps: not high}
      then: gradual
      confidence: 0.594014884568308
      support: 660.6894584739842
    - if: {residue_surge: at least medium, speed_surplus: not very high, abruptness: fairly low, contrast_dip: above medium}
      then: gradual
      confidence: 0.5807732404740749
      support: 673.3494174175606
    - if: {colour_haste: above medium, colour_spike: not very high, pattern_surge: fairly high, detail_lost: not very low}
      then: gradual
      confidence: 0.4437878498659198
      support: 821.5970938856349
    - if: {foreign_colour: high, band_surplus: not very low, faded_share: not low, fade_steadiness: not very low}
      then: gradual
      confidence: 0.5293798853812478
      support: 717.300109440565
    - if: {colour_detour: not very low, residue_surge: fairly high, contrast_dip: fairly high, texture_evening: at least medium}
      then: gradual
      confidence: 0.5030764089732027
      support: 675.9257177280972
    - if: {colour_change_for_motion: not low, lasting_pattern_change: not very low, share_of_two_steps: below medium, contrast_dip: fairly high}
      then: gradual
      confidence: 0.4413486322083014
      support: 628.6759491213038
    - if: {seconds: at least medium, colour_detour: fairly high, colour_change_for_motion: not low, fade_steadiness: not low}
      then: gradual
      confidence: 0.39565915000848717
      support: 591.3058809496297
    - if: {colour_surplus: low, colour_detour: not high, abruptness: above medium, contrast_dip: not very high}
      then: not_gradual
      confidence: 0.9777580679493557
      support: 3145.777122233729
    - if: {colour_surge: not high, colour_change_for_motion: at most medium, band_surplus: at most medium, fade_steadiness: fairly low}
      then: not_gradual
      confidence: 0.9646601700178201
      support: 2875.324054681422
    - if: {colour_detour: at least medium, foreign_colour: below medium, outlying_colour: not low, texture_evening: at most medium}
      then: not_gradual
      confidence: 0.9858104973599955
      support: 1816.5462194118686
    - if: {colour_detour: fairly low, pattern_surge: not high, detail_lost: below medium, detail_lost_surplus: at most medium}
      then: not_gradual
      confidence: 0.9793667737963021
      support: 1965.1090991029319
    - if: {seconds: below medium, pattern_surge: extremely low, detail_lost_surplus: below medium, abruptness: not very low}
      then: not_gradual
      confidence: 0.9654102719562394
      support: 1732.1428695574834
    - if: {seconds: high, foreign_colour: not very high, lasting_pattern_change: at most medium}
      then: not_gradual
      confidence: 0.9734734856742663
      support: 982.3593101844591
    - if: {pattern_surge: not very high, texture_change: low, foreign_layout: not very high, texture_evening: low}
      then: not_gradual
      confidence: 0.9827221262010257
      support: 1223.0446778082633
    - if: {colour_haste: not very high, detail_lost: very high}
      then: not_gradual
      confidence: 0.9615091929770726
      support: 1097.9180714956133
    - if: {colour_surplus: high, colour_detour: at most medium, colour_change_for_motion: not high, texture_change: at most medium}
      then: not_gradual
      confidence: 0.9453842628755272
      support: 944.3165850918247
    - if: {colour_haste: not very high, residue_surplus: high, fade_steadiness: fairly low}
      then: not_gradual
      confidence: 0.9523791112577177
      support: 1034.0316648816151
    - if: {seconds: above medium, colour_surplus: not low, share_of_two_steps: fairly high}
      then: not_gradual
      confidence: 0.9679295626836655
      support: 944.6205574853541
    - if: {colour_spike: high, foreign_colour: not high, share_of_two_steps: not very low}
      then: not_gradual
      confidence: 0.8878532133064179
      support: 902.2431440356776
    - if: {speed_surplus: not low, fade_surplus: extremely low}
      then: not_gradual
      confidence: 0.978739564174311
      support: 1170.0770325799185
    - if: {band_surplus: high, texture_change: at most medium, detail_lost_surplus: not very low}
      then: not_gradual
      confidence: 0.8219397029974082
      support: 1073.3930992090075
    - if: {seconds: at least medium, colour_surplus: fairly high, colour_spike: very high, colour_detour: not very high}
      then: not_gradual
      confidence: 0.8056139353145062
      support: 813.3196041189195
    - if: {seconds: very high, faded_share: not high}
      then: not_gradual
      confidence: 0.9681125686969716
      support: 631.6041737905156
    - if: {seconds: not low, colour_surplus: very high, colour_spike: fairly high, faded_share: at most medium}
      then: not_gradual
      confidence: 0.6852143626930458
      support: 577.0506331808853
    - if: {lasting_colour_change: very high, foreign_layout: low}
      then: not_gradual
      confidence: 0.7713116788568114
      support: 406.70488960097146
    variables:
      seconds:
        below medium: {falling: [0.2, 0.994]}
        not low: {rising: [0.2827, 0.3572]}
        at least medium: {rising: [0.383, 0.558]}
        above medium: {rising: [0.6, 0.968]}
        high: {rising: [0.999, 1.56]}
        very high: {rising: [1.4668, 1.5088]}
      lasting_colour_change:
        very high: {rising: [0.559, 0.671]}
      colour_surplus:
        low: {falling: [-0.469, 0.357]}
        not low: {rising: [-0.152, 0.042]}
        fairly high: {rising: [0.074, 0.185]}
        high: {rising: [-0.066, 0.826]}
        very high: {rising: [-0.013, 0.883]}
      colour_surge:
        not high: {falling: [0.22, 3.56]}
        not low: {rising: [0.598, 0.771]}
      colour_haste:
        not very high: {falling: [1.81, 3.32]}
        above medium: {rising: [1.018, 1.1036]}
        fairly high: {rising: [1.052, 1.433]}
        high: {rising: [1.584, 2.14]}
      colour_spike:
        not very high: {falling: [6.63, 8.9]}
        fairly high: {rising: [1.34, 2.51]}
        high: {rising: [2.37, 4.89]}
        very high: {rising: [0.68, 6.91]}
      colour_detour:
        fairly low: {falling: [1.016, 1.269]}
        at most medium: {falling: [1.334, 1.67]}
        not high: {falling: [0.99, 2.1]}
        not very high: {falling: [1.48, 3.43]}
        not very low: {rising: [1.0425, 1.0692]}
        at least medium: {rising: [1.102, 1.422]}
        above medium: {rising: [1.243, 1.435]}
        fairly high: {rising: [1.235, 1.832]}
      foreign_colour:
        below medium: {falling: [0.023, 0.333]}
        not high: {falling: [0.088, 0.784]}
        not very high: {falling: [0.375, 0.842]}
        at least medium: {rising: [0.142, 0.1569]}
        high: {rising: [0.3755, 0.4597]}
      outlying_colour:
        not low: {rising: [-0.0, 1.08]}
      colour_change_for_motion:
        at most medium: {falling: [0.0076, 0.0383]}
        not high: {falling: [0.0367, 0.048]}
        not low: {rising: [0.00612, 0.00886]}
        at least medium: {rising: [0.0075, 0.018]}
        above medium: {rising: [0.01283, 0.02186]}
        fairly high: {rising: [0.0169, 0.0271]}
      band_surplus:
        at most medium: {falling: [-61.0, 84.0]}
        not very low: {rising: [-46.2, -34.8]}
        above medium: {rising: [-8.1, 24.5]}
        high: {rising: [18.9, 45.2]}
      lasting_pattern_change:
        at most medium: {falling: [1.238, 1.342]}
        not very low: {rising: [0.9152, 0.9655]}
        not low: {rising: [0.894, 1.194]}
      pattern_surge:
        extremely low: {falling: [0.439, 1.139]}
        not high: {falling: [1.007, 1.946]}
        not very high: {falling: [0.9, 3.57]}
        not very low: {rising: [0.811, 0.8613]}
        fairly high: {rising: [0.94, 1.102]}
      texture_change:
        low: {falling: [0.45, 0.642]}
        at most medium: {falling: [0.615, 1.047]}
        not very low: {rising: [0.479, 0.5184]}
        above medium: {rising: [0.621, 0.779]}
      detail_lost:
        below medium: {falling: [0.349, 0.989]}
        not very low: {rising: [0.2135, 0.2848]}
        very high: {rising: [0.811, 0.943]}
      detail_lost_surplus:
        below medium: {falling: [-0.181, 0.277]}
        at most medium: {falling: [-0.156, 0.282]}
        not very low: {rising: [-0.1621, -0.1115]}
      residue_surplus:
        high: {rising: [3.92, 10.84]}
      residue_surge:
        at least medium: {rising: [1.033, 1.25]}
        fairly high: {rising: [1.383, 1.961]}
      residue_spike:
        not very high: {falling: [1.0, 135.0]}
      speed_surplus:
        not very high: {falling: [0.972, 1.535]}
        not low: {rising: [-1.006, -0.694]}
      faded_share:
        at most medium: {falling: [1.04, 1.201]}
        not high: {falling: [1.134, 1.352]}
        not low: {rising: [0.8037, 0.8699]}
      fade_surplus:
        extremely low: {falling: [-80.0, 20.0]}
        at least medium: {rising: [4.4, 7.2]}
      fade_steadiness:
        fairly low: {falling: [0.19, 1.28]}
        not very low: {rising: [0.5379, 0.6066]}
        not low: {rising: [0.6102, 0.6961]}
      abruptness:
        fairly low: {falling: [0.64, 0.756]}
        not very high: {falling: [1.672, 2.598]}
        not very low: {rising: [0.3741, 0.4157]}
        above medium: {rising: [0.2, 1.55]}
      share_of_two_steps:
        below medium: {falling: [0.504, 0.655]}
        at most medium: {falling: [0.7478, 0.8237]}
        not high: {falling: [0.79, 0.977]}
        not very low: {rising: [0.202, 0.418]}
        fairly high: {rising: [0.496, 0.901]}
      foreign_layout:
        low: {falling: [0.4122, 0.4773]}
        not very high: {falling: [1.417, 2.116]}
      contrast_dip:
        not very high: {falling: [-0.22, 2.75]}
        above medium: {rising: [-0.0317, 0.068]}
        fairly high: {rising: [0.126, 0.269]}
      texture_evening:
        low: {falling: [-0.381, 0.201]}
        at most medium: {falling: [0.013, 0.0836]}
        at least medium: {rising: [-0.154, 0.054]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.1959788359925587
      no_logo: 0.8040211640074413
    calibration:
      sharpness: 0.0218553335892426
      power: 1.0
    rules:
    - if: {seconds: not high, colour_brought: fairly high, colour_change_for_motion: not low, contrast_dip: not very high}
      then: logo
      confidence: 0.7747917605224457
      support: 104.74223410837938
    - if: {colour_detour: fairly high, colour_brought: above medium, colour_change_for_motion: not high, detail_lost: at most medium}
      then: logo
      confidence: 0.6459769712864414
      support: 97.98549834602595
    - if: {colour_surplus: above medium, foreign_colour: fairly high, colour_brought: fairly high, colour_change_for_motion: not high}
      then: logo
      confidence: 0.7621392999829507
      support: 74.60798196429548
    - if: {outlying_colour: at least medium, colour_brought: above medium, detail_lost: below medium, texture_evening: not very high}
      then: logo
      confidence: 0.6405299314048889
      support: 94.85537513251735
    - if: {residue_spike: above medium, share_of_two_steps: at most medium, foreign_layout: at least medium, contrast_dip: not very high}
      then: logo
      confidence: 0.437645969730063
      support: 112.11551847358976
    - if: {colour_surge: above medium, colour_brought: above medium, texture_change: not very high, share_of_two_steps: not very low}
      then: logo
      confidence: 0.6086450871123589
      support: 81.31567805756876
    - if: {foreign_colour: fairly high, outlying_colour: above medium, contrast_dip: [not very high, fairly high]}
      then: logo
      confidence: 0.7335880509635528
      support: 58.350132130337826
    - if: {colour_surge: not high, fade_steadiness: high}
      then: no_logo
      confidence: 0.9471290841978048
      support: 217.36837415732467
    - if: {colour_brought: at most medium, speed_surplus: not very high, fade_surplus: fairly high}
      then: no_logo
      confidence: 0.9500254414813772
      support: 213.80685297781514
    - if: {colour_haste: at most medium, foreign_colour: not high, fade_surplus: low}
      then: no_logo
      confidence: 0.9503527876990079
      support: 199.5194665628994
    - if: {foreign_colour: fairly low, detail_lost: not high, fade_steadiness: at most medium, contrast_dip: at most medium}
      then: no_logo
      confidence: 0.9962324235379867
      support: 141.04933502517542
    - if: {colour_haste: above medium, detail_lost_surplus: not high, residue_surge: fairly high, faded_share: at most medium}
      then: no_logo
      confidence: 0.8808663173350824
      support: 149.09941144516316
    - if: {seconds: fairly high, colour_change_for_motion: below medium, detail_lost: above medium}
      then: no_logo
      confidence: 0.8481947238190397
      support: 142.8246173003133
    - if: {colour_spike: high}
      then: no_logo
      confidence: 0.8001253242562586
      support: 140.53265226797933
    - if: {band_surplus: below medium, fade_surplus: extremely low}
      then: no_logo
      confidence: 0.9158074968443486
      support: 100.04600275761578
    - if: {texture_change: very high, detail_lost: not very high}
      then: no_logo
      confidence: 0.9018479154598333
      support: 49.77823080689024
    variables:
      seconds:
        not high: {falling: [0.674, 1.516]}
        fairly high: {rising: [0.535, 1.322]}
      colour_surplus:
        above medium: {rising: [0.239, 0.37]}
      colour_surge:
        not high: {falling: [0.9, 12.7]}
        above medium: {rising: [2.77, 3.95]}
      colour_haste:
        at most medium: {falling: [2.5, 3.55]}
        above medium: {rising: [2.012, 2.618]}
      colour_spike:
        high: {rising: [4.4, 12.77]}
      colour_detour:
        fairly high: {rising: [1.572, 2.285]}
      foreign_colour:
        fairly low: {falling: [0.2134, 0.3036]}
        not high: {falling: [0.56, 0.763]}
        fairly high: {rising: [0.475, 0.636]}
      outlying_colour:
        at least medium: {rising: [0.29, 1.66]}
        above medium: {rising: [2.4, 7.89]}
      colour_brought:
        at most medium: {falling: [0.026, 0.528]}
        above medium: {rising: [0.125, 0.256]}
        fairly high: {rising: [0.313, 0.484]}
      colour_change_for_motion:
        below medium: {falling: [0.0098, 0.0443]}
        not high: {falling: [0.0546, 0.0979]}
        not low: {rising: [0.00801, 0.01321]}
      band_surplus:
        below medium: {falling: [36.7, 59.2]}
      texture_change:
        not very high: {falling: [1.293, 1.461]}
        very high: {rising: [1.261, 1.511]}
      detail_lost:
        below medium: {falling: [0.735, 0.854]}
        at most medium: {falling: [0.8477, 0.8761]}
        not high: {falling: [0.8909, 0.9333]}
        not very high: {falling: [0.885, 0.997]}
        above medium: {rising: [0.63, 0.812]}
      detail_lost_surplus:
        not high: {falling: [0.144, 0.358]}
      residue_surge:
        fairly high: {rising: [0.66, 10.64]}
      residue_spike:
        above medium: {rising: [2.1, 11.57]}
      speed_surplus:
        not very high: {falling: [1.285, 1.865]}
      faded_share:
        at most medium: {falling: [1.0875, 1.1365]}
      fade_surplus:
        extremely low: {falling: [-28.9, 38.8]}
        low: {falling: [-10.2, 49.2]}
        fairly high: {rising: [7.4, 76.7]}
      fade_steadiness:
        at most medium: {falling: [1.039, 1.933]}
        high: {rising: [0.71, 2.84]}
      share_of_two_steps:
        at most medium: {falling: [0.806, 0.948]}
        not very low: {rising: [0.265, 0.492]}
      foreign_layout:
        at least medium: {rising: [0.332, 0.475]}
      contrast_dip:
        at most medium: {falling: [-0.81, 2.11]}
        not very high: {falling: [0.82, 3.5]}
        fairly high: {rising: [0.386, 0.552]}
      texture_evening:
        not very high: {falling: [0.305, 0.41]}
replays:
  replay:
    format: 1
    t_norm: product
    classes: [live, replay]
    calibration:
      sharpness: 1.56
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.77
    - if: {closes_with: cut}
      then: live
      weight: 0.73
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.62
    - if: {view: wide}
      then: live
      weight: 0.51
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.49
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.49
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.49
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.47
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.47
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.46
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.41
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.4
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.39
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.38
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.36
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.36
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
      then: replay
      weight: 0.34
    - if: {view: near, subject_size: large, seconds: long}
      then: live
      weight: 0.34
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.31
    - if: {view: near, seconds: short, shot_before: wide}
      then: live
      weight: 0.3
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.3
    - if: {opens_with: cut}
      then: live
      weight: 0.26
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.26
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.25
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.23
    - if: {opens_with: logo}
      then: replay
      weight: 0.2
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.16
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.16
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
      weight: 0.11
    - if: {view: near, seconds: brief}
      then: live
      weight: 0.08
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.07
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
      sharpness: 1.31
      power: 1.0
    rules:
    - if: {view: near, grass_underfoot: high}
      then: replay
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.84
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.8
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.74
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.74
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.72
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.65
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.61
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.51
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.48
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
    bias: -1.9145
    weights:
      body_sizes: -1.076 -0.3676 0.008535 0.1218 0.2889 0.2664 -0.08433 -0.04964 -0.01546 -0.03676 -0.09126 0.02031 -0.02511 -0.1036 -0.3933 -0.06519 0.01902 0.007948 -0.0643 0.01223 -0.125 -0.3447
      coarseness: '-0.1266'
      colour_variety: '0.004106'
      commonest_colour: '0.03428'
      corner_bend: '-0.0195'
      cut_off_figure: '-0.01479'
      dark_share: '-0.04254'
      edge_tilt: '0.7878'
      even_texture: '-0.02308'
      face_count: '-0.01959'
      figure_sizes: -0.03782 -0.004154 0.08552 0.01196 0.0775 0.133 -0.0469 -0.07741 -0.03382 -0.02505 -0.03995 -0.04177 0.01431 0.2623 0.4085 -0.3698 -0.4722 0.002072 -0.02151 -0.05024 -0.05887 -0.02166 0.004865 0.01276
      fine_detail: '0.0625'
      flat_share: '0.02339'
      full_height_figure: '0.2889'
      grass_at_bottom: '0.1299'
      grass_at_top: '-0.04322'
      grass_in_centre: '0.1582'
      grass_roughness: '0.04931'
      grass_share: '0.1457'
      grass_tone: 0.2295 0.08341 -0.1798
      grass_underfoot: '0.06918'
      half_height_figure: '0.008535'
      largest_face: '-0.0165'
      open_grass: '0.155'
      patches: -0.02237 0.01002 0.01218 0.009292 -0.07755 -0.04154 -0.02505 -0.0389
      pitch_share: '0.1185'
      player_count: '0.08331'
      player_thickness: '-0.08266'
      portrait: 0.06985 -0.05286 -0.03216 -0.1681 -0.1302 0.002683 -0.02937 -0.02361 -0.2417 -0.08148 0.02933 -0.3402 -0.01207 -0.1845 -0.02285 0.1411 0.3558 -0.04076 0.1826 -0.04431 0.07204 0.3351 -0.03538 0.2301 -0.06682 0.02493 -0.06347 -0.005947 0.0332 0.01494 0.004932 -0.04358 0.02667 0.1392 0.0789 0.001118 0.217 0.01777 0.1634 0.04904 -0.03672 -0.5339 0.06472 -0.1685 0.123 -0.0367 -0.2669 0.08562 0.01116 0.1611 -0.0549 -0.3036 0.09929 -0.03354 0.176 -0.07147 -0.673 0.1264 -0.1148 0.2128 0.01314 -0.171 0.06621 -0.0499 0.1143 0.003366 -0.08235 0.07197 -0.01287 0.1335 -0.01478 -0.2291 0.05893 0.01819 0.1198 0.1102 0.2021 0.02482 0.07936 0.06362 0.04016 0.1457 0.03451 0.07459 0.07835 0.008469 0.1535 0.03641 0.05663 0.07857 0.3986 -0.1575
      saturation: '-0.1355'
      shallow_focus: '0.03408'
      skin_share: '-0.03638'
      tallest_player: '-0.07078'
      texture_layout: 0.0734 0.07367 0.04839 0.07674 0.05429 0.0433 0.003711 0.05267 0.02052 0.02381 -0.02712 0.00243 0.01514 0.03607 -0.01401 -0.04189 0.2962 0.2069 -0.01524 0.01101 -0.0003245 0.007026 0.03244 0.006605 -0.0334 -0.03629 -0.01088 -0.005543 -0.1099 0.311 -0.019 -0.04697 0.02805 -0.02085 -0.04144 0.01323 -0.0466 -0.02263 -0.07545 -0.04305 -0.08889 -0.07469 -0.07629 -0.06733 -0.131 -0.1141 -0.05615 -0.01966 -0.09421 -0.08237 -0.08802 -0.07628 0.06129 -0.1765 -0.2485 -0.04822 -0.01253 -0.03912 0.0179 -0.01971 0.04854 0.03788 -0.01492 0.5992 -0.0142 0.0357 0.04122 -0.1387 0.04871 0.0657 0.006168 0.05827 0.008799 0.01737 -0.0186 0.03104 0.002921 0.02021 -0.007209 -0.01246 0.05687 0.0177 -0.009902 0.0222 -0.09197 -0.04562 -0.03256 -0.07323 -0.1633 -0.03461 0.01823 -0.01529 0.05019 -0.03498 0.03742 0.03152 0.008914 0.3947 -0.01498 -0.01984 -0.06113 0.02141 0.032 0.06127 0.01296 0.01905 0.01435 0.0193 -0.008239 0.03297 -0.00942 0.01255 -0.0154 -0.01638 0.01128 0.05222 0.006626 0.01548 0.009706 0.0238 -0.06944 0.03177 -0.09949 -0.03313 0.0519 0.03025 0.02111 -0.03831 0.01498 0.0154 -0.007799 -0.001183 -0.00794 -0.01595 0.1392 0.00642 0.04788 0.07501 0.01382 0.06477 -0.000288 0.003411 -0.04044 0.0009593 -0.006177 -0.003696 -0.05881 -0.05834 0.02094 0.02867 -0.03526 -0.03108 0.06158 0.0427 0.007836 -0.0732 -0.2032 -0.0423 0.001912 -0.01636 0.0129 -0.03509 0.03728 0.02917 -0.0006128 0.3687 -0.008688 -0.004494 0.02411 -0.05029
      texture_mix: 0.2671 0.912 -0.1305 0.387 0.2818 0.06074 0.9822 0.6834 0.5288 0.248 0.123 0.7593 0.3741 1.376 0.05795 0.1533 -0.243 -0.03699 -0.8271 0.03549 -0.07527 -0.2628 -0.192 -0.1584 -0.2985 -0.1868 0.1484 0.162 0.07512 0.2285 0.1062 0.2397 0.8049 -0.779 -0.0813 -0.02814 -0.1062 -0.8886 -0.6848 0.6269 -0.1812 -0.186 -0.2029 0.6596 0.1914 -0.1844 -0.08022 0.9319 -0.2898 -0.6193 -0.2258 0.101 -1.129 0.08823 0.09893 -0.8646 -0.3358 0.2031 -0.1853 -0.4085 -0.1271 -0.07747 -0.3563 -0.3044 0.08831 0.3098 -0.01504 -0.08979 0.4296 0.7111 0.2922 0.4094 -0.006473 -0.2382 0.3737 -0.6033 -0.0592 0.1788 -0.8786 -0.6972 -0.7566 -0.5246 -0.4867 -0.3876 0.2775 -0.7746 -0.4627 -0.4004 -1.129 -0.1442 -0.2498 0.03429 0.4949 -0.1967 0.3456 0.4119 0.1331 -0.9386 0.5592 0.4541 -0.09922 0.1128 -0.123 -0.03041 0.063 -0.5896 0.6229 1.141 -0.2829 -0.6938 0.8019 0.5306 0.2758 -0.4703 0.3955 -0.1495 -0.1424 -0.3424 0.1037 0.0419 -0.8761 -0.01889 1.128 0.7682 0.2909 0.04636 0.2983 0.03745 -0.5912 -0.05074 0.5063 -0.2608 -0.271 -0.1186 -0.0681 0.09181 0.04486 0.6915 0.6783 0.6063 0.3144 0.9368 0.4689 0.1536 0.2242 -0.5309 -0.32 1.103 -0.7429 -0.5088 -0.3948 0.1827 0.07327 -0.01814 1.225 1.067 0.5632 0.4373 1.285 0.1986 0.2356 0.06593 -0.274 -0.6176 0.5412 -0.8243 -0.007111 -0.8593 0.1475 -0.05359 -0.005305 -0.5035 -0.01179 0.02502 -0.1064 -0.8678 0.7071 0.5882 -0.4228 -0.6377 1.254 0.04585 -0.1799 0.4904 0.9444 0.3648 0.09269 -0.2384 -0.5314 -0.05369 1.905 0.6263 0.5429 0.5396 2.109 0.4317 1.598 -0.853 1.549 2.766 2.325 0.1008 -0.8202 -0.6341 -0.6966 -0.2932 0.4631 0.3411 0.1589 -0.1588 1.823 1.99 2.203 2.731 1.512 1.679 1.815 1.5 -0.8391 -0.3692 0.3658 1.176 -0.8833 0.03283 1.724 0.6643 0.9215 1.004 0.2169 0.2225 -0.09394 0.02639 0.3275 0.03059 -0.251 0.5482 0.7225 -0.03967 0.1424 0.431 0.1628 -0.1332 -0.5006 0.4293 -0.3555 -0.3847 -0.2778 0.2883 -0.03809 0.1402 -0.0343 -0.1632 -0.06866 0.3482 -0.2809 -0.2905 -0.0116 -0.1029 0.3057 -0.2953 0.7194 -0.02193 0.01489 0.4754 0.4269 -0.7262 -0.2664 -0.6955 -0.1017 0.2737 -0.1291 0.2494 -0.1444 0.1773 0.01882 -0.02747 0.3967 -0.1053 0.6 0.09174 0.07743 -0.3062 0.3734 -0.2953 -0.4092 -0.3192 0.548 -0.2368 -0.6564 -0.5546 -0.3943 -0.2999 0.3238 0.2292 0.1424 0.01112 0.1338 0.1866 -0.1723 -0.01919 -1.091 0.8201 0.5348 -0.3601 -1.186 0.6815 0.4152 -0.3056 -1.357 0.3965 -0.294 0.09317 -0.2761 0.03484 -0.06497 -0.3197 0.2543 0.2636 -0.03913 0.4318 0.3648 0.03027 0.3228 0.2235 -0.002824 0.1023 -0.06814 0.03741 0.2162 -0.1092 -0.04043 0.01794 -0.1273 -0.2795 0.08697 0.1378 0.2844 0.178 0.03253 0.1942 0.631 0.2057 -0.1513 0.2084 0.5117 1.073 0.009069 0.1395 -0.3686 0.001072 -0.003459 -0.3077 -0.2828 -0.5656 -0.6625 0.04119 -0.5049 -0.7007 -0.714 0.6523 -0.3835 -0.2668 -0.7187 0.7305 0.6564 0.2332 -0.1894 -0.7165 -0.2573 -0.2399 0.4256 0.06408 0.1548 0.1786 0.0009157 -0.04157 -0.07218 0.005348 -0.2448 -0.6256 -0.4697 -0.2071 -0.5768 -0.7893 -0.7155 -0.5571 -0.07331 -0.2911 -0.294 -0.4287 0.2598 -0.01345 -0.3343 0.3111 -0.531 -0.3672 0.3129 -0.4235 -0.3594 0.05377 -0.2365 -0.2341 -0.05929 0.2271 0.1257 0.01787 -0.2794 -0.0563 0.9641 0.9631 0.04938 -1.087 0.8332 0.4895 -1.388 0.06172 -1.104 -0.1078 -1.46 -0.6191 -0.7371 -0.5487 0.5757 0.1475 0.7011 0.1987 -0.9112 -0.1039 -0.2953 -0.3029 0.2164 0.5681 0.1169 -0.009839 -0.0057 1.203 -0.09235 0.1509 0.6892 1.383 -0.04876 0.7673 0.2149 0.6266 -0.8883 -0.06563 -0.2459 0.3503 0.1333 0.4081 -0.2135 -0.7268 -0.7829 0.3543 -1.337 -2.897 0.2348 1.036 1.817 -0.1552 -0.9725 0.6111 0.3822 -0.2977 0.06507 -0.1375 -0.02358 0.4147 0.1824 -0.2627 0.08331 0.4466 0.1419 -1.543 0.8655 0.1545 0.1185 -1.062 0.8319 0.2562 -0.1509 0.361 0.2505 0.1854 0.1728 0.3815 -0.2556 0.2139 -0.3358 -0.248 -0.04323 0.1983 -0.4631 -0.4144 -0.5328 0.01016 -0.4712 0.4207 0.9456 0.8537 -1.095 0.2618 0.4085 0.5579 -0.9861 -0.6714 -0.2114 0.03676 -0.1382 -0.1527 0.07219 0.429 -0.8879 -0.4802 0.4169 -0.08049 0.4993 -0.3837 0.05825 -0.1738 0.1162 -0.4694 0.007493 -0.132 -0.2316 0.7927 0.2394 -0.007978 -0.8366 0.3302 0.3028 0.398 -0.694 -0.5675 -0.7277 0.1244 0.5518 -0.03375 -0.3359 0.06932 0.2467 -0.3736 -0.03226 -0.2131 -0.5785 -0.4263 0.0052 0.1019 0.8538 -0.07827 -0.4082 -0.2181 0.1015 -0.2087 -0.4305 -0.253 -0.3707 0.5612 -0.3649 -0.3149 -0.03213 -1.05 0.7054 1.277 1.115 -0.6985 0.5169 0.5526 -0.1128 -0.5506 0.4765 0.5017 0.0675 -1.189 0.1299 -0.6667 -0.8703 -0.5438 -0.1855 -0.3981 0.9178 -0.2359 -0.5783 -0.2891 -0.1452 -0.7712 0.5725 0.8223 -0.5407 -1.887 -0.05987 -0.698 0.3692 -0.02746 -0.1355 0.3673 0.2079 -0.3055 0.08431 -0.6764 -0.06121 0.04546 -0.08399 -1.341 0.3539 0.5815 -0.004077 -0.6086 0.1438 0.398 0.1258 -0.8421 -0.4061 -0.3576 0.2805 -0.3872 0.1462 0.1329 -0.03463 0.3852 -0.01655 -0.007601 0.06148 -0.3078 -0.2931 0.02094 -0.003738 -0.03105 0.1373 -0.1012 -0.5219 -0.1611 -0.3883 -0.5206 -0.01424 0.7275 0.3259 0.4034 -0.123 0.01696 0.2956 -0.2925 -0.2634 0.2682 0.1551 0.56 0.0489 -0.328 0.02858 -0.2113 -0.0556 0.4397 0.3464 0.0548 0.1326 0.3917 -0.8776 0.2345 0.2659 1.003 0.4587 0.01844 -0.03734 0.4447 0.2413 0.1855
      tones: -0.0004072 -0.1306 -0.3014 0.06045 -0.176 0.0507
      typical_player: '-0.1074'
  penalty_area:
    bias: -3.8219
    weights:
      box_lines: '0.3027'
      corner_bend: '0.0321'
      edge_tilt: '-0.356'
      grass_at_bottom: '0.03156'
      grass_at_top: '0.1865'
      grass_in_centre: '-0.08707'
      grass_roughness: '-0.08354'
      grass_share: '0.0002943'
      grass_tone: 0.1907 0.1741 -0.1466
      grass_underfoot: '0.08414'
      halfway_line: '-0.2567'
      open_grass: '-0.05734'
      perspective: 0.07446 0.06366 0.03015 0.002024 -0.008747 0.002024 0.03015 0.06366 0.07446 -0.466 -0.7763 -0.9652 -0.7087 0.7087 0.9652 0.7763 0.466 -0.03631 0.194 -0.08258 0.1675 -0.3619 0.2233 0.2976 -0.3967 0.2976 0.2233 -0.3619 0.1675 -0.08258 0.194 -0.03631 0.2881 -0.00156 0.2546 -0.1832 -0.09298 -0.2078 -0.7766 -0.08793 0.1468 -0.3569 -0.3569 0.1468 -0.08793 -0.7766 -0.2078 -0.09298 -0.1832 0.2546 -0.00156 0.2881 0.02557 -0.07147 0.1119 0.125 0.0647 -0.07997 -0.1278 -0.315 0.1139 -0.05253 -0.05253 0.1139 -0.315 -0.1278 -0.07997 0.0647 0.125 0.1119 -0.07147 0.02557 -0.15 0.1417 0.5114 0.109 0.1056 -0.01644 0.0873 -0.02324 0.03924 -0.007602 -0.007602 0.03924 -0.02324 0.0873 -0.01644 0.1056 0.109 0.5114 0.1417 -0.15 -0.5035 -0.3604 -0.1051 0.116 0 0.116 -0.1051 -0.3604 -0.5035 0.5843 0.08947 -0.2115 -0.08179 -0.08179 -0.2115 0.08947 0.5843 0.7112 -1.013 0.799 0.569 2.436 2.631 1.311 0 1.311 2.631 2.436 0.569 0.799 -1.013 0.7112 -0.6134 -0.1409 -0.2168 0.3069 0.5895 0.5416 0.6832 1.276 1.307 0.01455 0.01455 1.307 1.276 0.6832 0.5416 0.5895 0.3069 -0.2168 -0.1409 -0.6134 0.3084 -0.1106 -0.07111 -0.1656 -0.1336 -0.2174 0.09105 -0.2318 1.068 0.1957 0.1957 1.068 -0.2318 0.09105 -0.2174 -0.1336 -0.1656 -0.07111 -0.1106 0.3084 -1.41 0.1398 1.065 0.3281 0.3503 0.5095 0.7367 -0.1106 0.2266 -0.618 -0.618 0.2266 -0.1106 0.7367 0.5095 0.3503 0.3281 1.065 0.1398 -1.41 0.06545 0.08895 0.05862 0.01282 -0.008747 -0.008858 -0.001736 0.02828 0.06772 -0.4177 -0.4911 -0.561 -0.2433 0.05289 0.1956 0.2882 0.09867 0.01819 0.3521 0.09674 0.2244 -0.7998 0.1448 0.2976 -0.3967 0.177 0.2052 0.7143 -0.4495 -0.6716 -0.1015 -0.08243 0.3019 0.1627 0.4407 -0.06149 0.02177 -0.01342 -0.5837 -0.05216 0.04721 -0.02765 -0.4334 0.2024 -0.08785 -0.6069 -0.337 -0.4574 -0.3593 -0.4244 -0.2096 0.2076 0.03834 -0.04933 0.09762 0.1438 0.05307 -0.003642 -0.05774 -0.2027 -0.01177 0.04777 -0.1419 0.194 -0.2447 -0.1065 -0.123 -0.02069 -0.1099 0.07534 -0.08249 0.009905 -0.1458 0.3365 0.5514 0.06866 -0.1196 -0.2765 0.02286 0.009852 -0.03192 0.009713 -0.0252 0.1034 -0.05284 0.1341 0.2356 0.2755 0.06226 -0.08145 -0.1402 -0.1283
      pitch_lines: '0.1726'
      pitch_share: '-0.1736'
      slanted_boards: '0.1955'
  near_players:
    bias: 4.3637
    weights:
      body_sizes: 0.7434 0.3376 0.04982 -0.08085 -0.2171 -0.1594 0.02403 -0.05448 -0.1381 -0.1756 -0.1772 -0.166 0.02923 0.05266 0.4039 0.1624 0.02381 -0.136 -0.008968 0.07693 0.193 0.3613
      box_lines: '-0.02896'
      coarseness: '0.1568'
      colour_variety: '-0.0004963'
      commonest_colour: '-0.06057'
      corner_bend: '0.01694'
      cut_off_figure: '0.02373'
      dark_share: '0.05112'
      edge_tilt: '-0.1812'
      even_texture: '0.007575'
      face_count: '0.01598'
      figure_sizes: 0.03532 -0.01398 -0.08287 0.002332 -0.04335 -0.0904 0.05599 0.06962 0.0512 0.03336 0.006224 0.009039 -0.02368 -0.177 -0.3327 0.1768 0.3616 0.01032 0.02384 0.0414 0.04754 0.02377 0.002691 -0.002466
      fine_detail: '-0.07459'
      flat_share: '-0.004615'
      full_height_figure: '-0.2171'
      grass_at_bottom: '0.01431'
      grass_at_top: '0.02646'
      grass_in_centre: '-0.06602'
      grass_roughness: '0.00146'
      grass_share: '-0.03166'
      grass_tone: -0.1086 -0.01371 0.07561
      grass_underfoot: '0.06597'
      half_height_figure: '0.04982'
      halfway_line: '-0.2074'
      largest_face: '0.01236'
      open_grass: '-0.007013'
      patches: -0.0669 -0.06811 -0.05785 -0.04383 0.007276 0.002818 -0.003565 0.01178
      perspective: 0.05959 0.04359 0.03682 0.0401 0.0412 0.0401 0.03682 0.04359 0.05959 -0.02102 0.009893 0.08928 0.1314 -0.1314 -0.08928 -0.009893 0.02102 0.0548 -0.01824 -0.1077 -0.1711 -0.1657 -0.2873 -0.04122 -0.2241 -0.04122 -0.2873 -0.1657 -0.1711 -0.1077 -0.01824 0.0548 -0.03924 -0.04333 -0.04051 -0.0796 -0.1587 -0.06218 -0.07983 -0.3066 -0.1594 -0.1663 -0.1663 -0.1594 -0.3066 -0.07983 -0.06218 -0.1587 -0.0796 -0.04051 -0.04333 -0.03924 0.04709 0.03834 0.02289 0.007956 -0.06183 -0.1084 -0.06459 -0.03688 -9.261e-06 -0.07531 -0.07531 -9.261e-06 -0.03688 -0.06459 -0.1084 -0.06183 0.007956 0.02289 0.03834 0.04709 -0.008837 0.0004427 0.0009952 0.08105 0.1139 0.1434 0.09286 0.1008 0.09474 0.06682 0.06682 0.09474 0.1008 0.09286 0.1434 0.1139 0.08105 0.0009952 0.0004427 -0.008837 -0.1752 -0.1614 -0.2098 -0.1673 0 -0.1673 -0.2098 -0.1614 -0.1752 -0.05313 -0.1825 -0.1398 -0.1169 -0.1169 -0.1398 -0.1825 -0.05313 0.2991 0.2704 -0.01196 -0.05429 0.005953 -0.1474 0.2239 0 0.2239 -0.1474 0.005953 -0.05429 -0.01196 0.2704 0.2991 -0.1198 0.3055 -0.05468 -0.05594 -0.01803 -0.04766 0.1891 -0.202 -0.2334 -0.3788 -0.3788 -0.2334 -0.202 0.1891 -0.04766 -0.01803 -0.05594 -0.05468 0.3055 -0.1198 0.3246 0.01819 0.05007 0.02782 -0.007322 -0.07122 -0.08346 -0.1034 0.01196 0.228 0.228 0.01196 -0.1034 -0.08346 -0.07122 -0.007322 0.02782 0.05007 0.01819 0.3246 -0.1482 -0.1096 -0.2324 -0.1988 -0.2138 -0.01874 -0.08045 -0.0258 0.1002 0.1584 0.1584 0.1002 -0.0258 -0.08045 -0.01874 -0.2138 -0.1988 -0.2324 -0.1096 -0.1482 0.02053 0.01241 0.02506 0.03663 0.0412 0.04128 0.04476 0.06807 0.08461 0.01281 0.0879 0.1016 0.07317 0.0222 0.04341 0.1151 0.04322 0.006694 0.04206 -0.03819 -0.0728 -0.2494 -0.2718 0.04355 -0.2241 -0.121 -0.1084 0.1312 -0.1976 -0.1804 -0.08493 0.08357 -0.05946 -0.03432 -0.02891 -0.03697 -0.06962 -0.01317 -0.1704 -0.1955 -0.04606 -0.1285 -0.1317 -0.2259 -0.2739 0.1195 -0.08545 -0.1896 -0.09262 -0.03679 -0.03486 -0.005926 0.03624 0.009636 0.008137 0.00461 -0.02433 -0.06299 -0.08133 -0.04289 0.01391 -0.07018 -0.07 -0.0136 -0.009739 0.009528 -0.05079 -0.06406 0.006527 0.03583 0.06393 0.05596 -0.003857 -0.009623 -0.0402 -0.0061 0.04499 0.1185 0.07684 0.0624 0.07803 0.06778 0.05794 0.09559 0.1187 0.08797 0.1279 0.1251 0.1392 0.076 0.01144 -0.01251
      pitch_lines: '-0.0258'
      pitch_share: '-0.01147'
      player_count: '-0.0585'
      player_thickness: '0.09199'
      portrait: -0.05764 0.07584 0.01127 0.07848 0.08394 -0.01941 -0.01047 0.01295 0.07577 0.05746 -0.02538 0.1839 0.00493 0.06084 0.02935 -0.1053 -0.2709 0.02419 -0.1528 0.02307 -0.04864 -0.3366 0.0266 -0.2051 0.0322 -0.0229 -0.05003 0.002922 -0.03927 0.0005682 -0.009502 -0.09044 -0.01443 -0.08274 -0.06968 0.01607 -0.2037 -0.01043 -0.0917 -0.0491 0.03242 0.3181 -0.05049 0.1448 -0.08859 0.03882 0.3691 -0.04331 0.08618 -0.1414 0.03604 0.2472 -0.04658 0.08903 -0.1543 0.05388 0.6074 -0.08002 0.1558 -0.2075 0.02056 0.2203 -0.00675 0.04325 -0.1037 0.01266 0.131 -0.006491 0.01989 -0.1213 0.02438 0.3209 -0.01735 0.04068 -0.1163 -0.02941 -0.2305 0.03613 -0.07973 -0.07515 -0.0278 -0.1443 0.03037 -0.06842 -0.08657 -0.02264 -0.05494 0.01754 -0.01898 -0.0863 -0.1204 -0.09525
      saturation: '-0.01183'
      shallow_focus: '-0.115'
      skin_share: '-0.007819'
      slanted_boards: '-0.01931'
      tallest_player: '0.07022'
      texture_layout: -0.07264 -0.04471 -0.03161 -0.06525 -0.05324 -0.01705 -8.113e-05 -0.03213 -0.04015 0.001258 0.02228 0.006004 -0.04931 0.002085 0.02442 0.04574 -0.2807 -0.1989 -0.003297 -0.004128 -0.06568 -0.005758 -0.03124 0.0169 -0.01322 0.01022 0.006645 0.005722 0.04916 -0.01629 -0.01919 -0.01407 -0.05928 -0.02923 0.03046 0.003582 0.03858 -0.005055 0.0644 0.0368 0.05799 0.05001 0.06764 0.04544 0.07321 0.07541 0.04038 0.04496 0.07897 0.06658 0.01205 0.03959 -0.02792 0.07855 0.04678 0.003363 0.01749 0.02877 -0.02583 0.006411 -0.02405 -0.01749 0.02091 -0.4793 0.03739 -0.01136 -0.0508 0.1246 -0.05071 -0.02722 0.002549 -0.07185 -0.00144 0.02297 0.03384 -0.009825 0.0151 0.02284 0.02129 0.03483 -0.02121 0.01489 0.01847 0.01683 0.06476 0.05551 0.05729 -0.004878 -0.02035 -0.002716 0.005038 -0.01828 -0.01211 0.01524 -0.001979 0.004318 0.01315 -0.2062 0.01107 0.0132 0.08288 0.002672 -0.06508 -0.04377 -0.01535 -0.04961 -0.03327 -0.001062 0.009076 -0.02528 -0.006435 0.003102 -0.0005233 0.02218 -0.02968 -0.03489 -0.03332 -0.009359 -0.03509 -0.02089 0.08002 -0.05856 -0.05891 -0.009296 -0.02235 -0.04626 0.004261 0.03138 0.01952 0.01829 0.03032 0.148 -0.01575 -0.01404 -0.07627 -0.02077 -0.0417 -0.03369 0.0001571 -0.07547 0.008225 0.01802 0.03669 0.001355 0.0203 0.01599 0.03391 0.04686 -0.004386 0.009315 0.03044 0.04135 -0.1109 -0.046 0.01735 0.007617 -0.002014 -0.002091 -0.001734 0.01128 -0.01829 0.01548 -0.007958 -0.002336 0.009768 -0.149 0.01811 0.004323 -0.01341 0.05315
      texture_mix: -0.05127 -0.6965 0.1562 -0.3418 0.003348 0.09613 -0.5947 -0.1992 -0.1399 0.01944 0.1165 -0.5449 -0.3051 -1.031 0.1107 -0.2542 0.2137 0.3867 0.5797 0.1608 0.1143 0.1758 0.1575 0.2093 0.2762 0.1863 -0.01382 0.002218 -0.2755 0.01091 0.2349 0.02047 -0.355 0.586 0.1814 0.05961 0.2981 0.5377 0.009607 -0.4538 0.1673 0.3753 0.1438 -0.1499 0.03632 0.3702 0.05253 -0.9008 -0.09278 0.7082 0.1284 0.1599 0.9186 0.2866 0.0733 0.4775 0.1604 -0.07538 0.2622 0.2847 0.06951 0.03556 0.3911 0.2131 0.03716 0.03481 0.1077 -0.09665 -0.3295 -0.3902 -0.2138 -0.328 0.06526 0.03066 0.1027 0.4633 0.0709 -0.02601 0.8085 0.3031 -0.2327 0.1518 0.4021 0.5011 -0.7218 0.4537 0.223 0.664 0.9732 0.591 0.2984 0.06864 -0.2661 -0.5702 -0.08443 0.1327 -0.1977 0.1057 0.1429 -0.1205 -0.05257 0.007655 0.5363 0.2643 -0.02329 0.4568 -0.4968 -0.4836 0.4538 0.3299 -0.6896 -0.5196 0.1524 0.5804 -0.1779 0.106 0.199 0.1978 0.06149 0.1185 0.7291 -0.2037 -0.8777 -0.5471 0.198 -0.09726 -0.3668 -0.1706 0.753 -0.2165 -0.3306 0.1045 0.4278 0.1458 0.1454 0.04465 -0.4831 -1.149 -0.8789 -0.8477 -0.6511 -1.173 -0.4039 -0.7548 -0.09808 0.6179 0.77 -0.7685 0.6367 0.4207 0.6383 -0.1748 -0.05079 0.1498 -1.233 -0.7466 -0.4934 -0.3181 -1.477 -0.2444 -0.4047 -0.2146 -0.016 0.4465 -0.5608 0.6958 0.1052 0.6961 -0.2684 0.09931 0.01645 0.5144 0.05737 0.1808 0.3674 0.6998 -0.6603 -0.4764 0.5335 0.5125 -1.082 -0.174 0.04319 -0.342 -0.3902 -0.02129 0.1467 0.01257 0.1948 0.03164 -0.6565 0.3867 0.3719 0.2458 -1.074 -0.06592 -1.31 0.809 -1.299 -1.622 -1.194 0.3159 -0.5524 0.2561 0.3575 0.4871 -0.04945 0.03754 0.04049 0.06148 -0.5586 -1.054 -0.8178 -1.414 0.4284 -0.2296 -0.2972 -0.5861 1.675 0.4398 0.2629 -0.6786 1.253 0.2306 -0.6766 -0.2855 -0.6567 -0.7641 -0.09387 -0.2299 0.08961 0.08672 -0.07976 0.06456 0.3275 -0.4918 -0.5193 -0.06535 -0.2709 -0.2589 0.2324 0.2749 0.3112 -0.2679 0.4782 0.4743 0.3279 -0.2478 0.01923 -0.1625 0.002996 0.0484 0.01288 -0.3908 0.06781 -0.02456 -0.2138 -0.06772 -0.3256 0.05525 -0.2063 -0.01469 -0.1895 -0.447 -0.2422 0.01615 -0.1513 0.08918 -0.1408 -0.1331 0.2012 -0.09066 0.03826 -0.2931 -0.1091 0.009727 -0.3734 0.09755 -0.2801 0.01418 0.0399 0.4115 -0.08531 0.5286 0.3823 0.305 -0.1908 0.3899 0.1962 0.2097 0.1834 0.113 -0.399 -0.2067 -0.1251 -0.04749 -0.0475 -0.06867 0.09462 0.0153 0.8498 -0.6969 -0.1918 0.1819 1.12 -0.8182 -0.1299 0.05607 1.572 -0.6266 0.3305 0.05358 0.6581 -0.1594 0.2222 0.2651 -0.286 -0.4036 0.05423 -0.1942 -0.09642 -0.1217 -0.3045 -0.3646 0.01795 -0.05916 -0.112 -0.1463 -0.09066 0.01384 -0.07726 -0.1086 -0.1432 -0.006108 -0.02681 -0.2054 -0.378 -0.1933 0.1035 -0.243 -0.5284 0.05137 0.167 -0.248 -0.1417 -0.5014 0.04866 -0.1997 0.1622 -0.1896 0.0158 0.001093 0.05024 0.1738 0.2654 -0.2781 0.2158 0.1618 0.2418 -0.6757 0.3082 -0.1989 0.4434 -0.7841 -0.5102 -0.4426 -0.1068 0.4034 0.1284 0.2084 -0.2071 -0.2185 -0.02201 -0.0881 -0.1363 -0.1216 0.0166 0.007086 0.2538 0.3951 0.2695 0.1408 0.4777 0.5516 0.4324 0.3433 0.09473 0.314 0.312 0.3996 -0.1303 -0.02148 0.2611 -0.02728 0.2449 0.1393 -0.2204 0.2378 0.177 -0.02649 0.1792 0.08062 -0.01254 -0.044 -0.05896 -0.008988 0.05182 0.2122 -0.3666 -0.4256 -0.008794 0.9246 -0.1501 0.06534 0.9857 0.04133 0.7802 0.2047 1.334 0.5832 0.7058 0.3432 -0.2264 0.133 -0.4862 0.1906 0.9236 -0.02642 0.3973 0.3284 0.152 -0.1126 -0.145 0.01646 0.01259 -0.517 0.1776 0.09087 -0.3469 -0.06832 0.3438 -0.2314 0.03485 0.7905 1.118 0.6016 0.6735 0.04436 -0.03523 -0.8239 1.055 0.6794 0.4368 0.1865 0.404 3.209 -0.7014 -0.2767 -1.661 -0.1134 1.113 -0.2834 -0.03653 -0.1076 -0.0125 0.1533 0.0102 -0.2575 -0.1808 0.3377 0.02226 -0.1621 -0.2428 1.302 -0.3307 0.09985 0.004525 1.006 -0.2249 0.205 0.01924 -0.3536 -0.189 -0.08632 -0.1438 0.006601 0.227 -0.1883 0.1626 0.2998 0.1605 -0.2822 0.2016 0.4187 0.9008 0.0003339 0.6561 -0.5248 -0.7067 -0.7143 1.074 -0.297 -0.3766 -0.6424 0.9992 0.06008 0.2379 -0.192 0.3691 0.2398 -0.007713 -0.2565 0.6252 0.461 -0.2669 0.09735 -0.2526 0.4293 -0.01649 -0.03014 0.09302 0.2285 -0.1555 0.1245 0.2767 -0.904 -0.1045 0.0357 0.405 -0.4014 -0.5934 -0.3711 0.5563 0.2579 0.09744 -0.01759 -0.3737 -0.009054 0.03288 0.1558 -0.1105 0.3153 0.1491 0.2207 0.5172 0.5843 -0.03191 0.2419 -0.3987 0.3045 0.2154 -0.03315 -0.206 0.144 0.2562 0.04425 0.3891 -0.1764 0.4838 0.1072 -0.01201 0.9896 -0.5463 -1.494 -0.7401 0.8496 -0.3594 -0.8844 -0.2327 0.6515 -0.1724 -0.1362 -0.04806 0.9426 -0.07195 0.4919 0.7794 0.6459 0.2313 0.3287 -0.2153 0.5608 0.7003 0.1428 -0.187 0.6694 -0.3949 -0.8225 0.5271 1.678 -0.0001305 0.6028 -0.3246 -0.01424 0.1059 -0.3163 5.783e-05 0.1542 -0.2084 0.8079 0.384 0.1779 0.03648 1.411 -0.2129 -0.4895 0.05732 0.4968 -0.2365 -0.3817 -0.1612 0.7333 0.4394 0.2441 -0.4377 0.08177 -0.1515 0.01962 -0.1357 -0.3247 -0.104 0.3216 0.1177 0.5605 0.1447 -0.2137 0.01757 0.1448 -0.05536 0.08191 0.5172 -0.259 0.4529 0.7708 0.2042 -0.8399 -0.2166 0.03561 0.1759 -0.01014 0.1645 0.2011 0.1422 -0.1957 0.07719 -0.249 0.1242 0.3515 -0.06236 0.4476 -0.06434 -0.2708 0.05056 -0.08862 -0.1212 -0.08125 0.4232 -0.1525 -0.301 -0.9771 -0.1797 0.05012 -0.06278 -0.1939 0.0101 -0.1476
      tones: 0.01962 0.03223 -0.02682 -0.01016 0.02212 0.01934
      typical_player: '0.09852'
  subject_size:
    bias: 5.153
    weights:
      body_sizes: 0.1838 0.2339 0.3131 0.4894 0.406 0.2883 0.1134 0.04979 -0.04283 -0.1083 -0.2643 -0.17 0.1836 0.1404 -0.01897 0.1483 0.2918 0.1277 -0.03405 0.06397 0.3187 0.1702
      box_lines: '-0.03303'
      coarseness: '-0.01873'
      colour_variety: '-0.01021'
      commonest_colour: '0.08052'
      corner_bend: '0.07201'
      cut_off_figure: '-4.25e-05'
      dark_share: '0.3701'
      edge_tilt: '0.3778'
      even_texture: '0.04826'
      face_count: '-0.05684'
      figure_sizes: -0.1075 -0.1206 -0.06664 0.03822 -0.05467 -0.05827 0.003517 -0.06275 0.01656 -0.01243 0.001905 0.02352 -0.001731 -0.0233 0.04483 0.005195 -0.09071 0.004457 0.01157 0.01772 0.02448 0.03696 0.07303 0.0676
      fine_detail: '-0.01809'
      flat_share: '-0.04277'
      full_height_figure: '0.406'
      grass_at_bottom: '-0.0618'
      grass_at_top: '0.0499'
      grass_in_centre: '-0.01123'
      grass_roughness: '-0.02109'
      grass_share: '-0.01658'
      grass_tone: 0.3432 -0.07605 -0.0115
      grass_underfoot: '-0.1719'
      half_height_figure: '0.3131'
      halfway_line: '0.03894'
      largest_face: '0.02284'
      open_grass: '-0.08781'
      patches: 0.08842 0.04024 0.008594 -0.03363 0.06097 0.0433 0.01448 0.02189
      perspective: -0.01943 0.001233 -0.006855 -0.009688 0.0009366 -0.009688 -0.006855 0.001233 -0.01943 0.08728 0.03074 0.01608 0.2576 -0.2576 -0.01608 -0.03074 -0.08728 -0.05364 0.01609 -0.05083 -0.0671 0.05415 0.2394 0.2572 0.05416 0.2572 0.2394 0.05415 -0.0671 -0.05083 0.01609 -0.05364 -0.0368 -0.001533 0.00838 -0.02608 -0.02395 -0.07611 -0.001533 0.1196 0.1613 0.01481 0.01481 0.1613 0.1196 -0.001533 -0.07611 -0.02395 -0.02608 0.00838 -0.001533 -0.0368 0.01322 0.002599 -0.03164 -0.05299 -0.05933 -0.05771 -0.04186 0.006697 0.03538 0.03245 0.03245 0.03538 0.006697 -0.04186 -0.05771 -0.05933 -0.05299 -0.03164 0.002599 0.01322 -0.02087 -0.07427 0.1092 0.1313 0.1692 0.1583 0.1516 0.1564 0.1365 0.01407 0.01407 0.1365 0.1564 0.1516 0.1583 0.1692 0.1313 0.1092 -0.07427 -0.02087 -0.1499 0.1198 0.183 0.1291 0 0.1291 0.183 0.1198 -0.1499 0.001723 0.07314 0.005059 0.132 0.132 0.005059 0.07314 0.001723 -0.1319 0.1426 -0.1093 -0.02585 -0.1836 0.2083 0.6713 0 0.6713 0.2083 -0.1836 -0.02585 -0.1093 0.1426 -0.1319 -0.5109 -0.009335 -0.07182 -0.04793 -0.03445 -0.2107 -0.1714 0.08477 0.738 0.03309 0.03309 0.738 0.08477 -0.1714 -0.2107 -0.03445 -0.04793 -0.07182 -0.009335 -0.5109 0.06233 0.09637 0.01741 -0.03831 -0.07723 -0.03176 0.05568 0.08958 0.02159 -0.04207 -0.04207 0.02159 0.08958 0.05568 -0.03176 -0.07723 -0.03831 0.01741 0.09637 0.06233 -0.2819 -0.06372 -0.1127 0.04347 0.3107 0.2337 -0.09895 -0.06143 0.2213 0.1611 0.1611 0.2213 -0.06143 -0.09895 0.2337 0.3107 0.04347 -0.1127 -0.06372 -0.2819 -0.003302 0.01278 -0.0002293 -0.01677 0.0009366 -0.002068 -0.0128 -0.01056 -0.03082 -0.006801 -0.009466 -0.008233 -0.002859 -0.1234 -0.02499 -0.05349 -0.1226 -0.02361 0.07653 -0.003914 -0.04352 0.06535 0.07044 0.1683 0.05416 0.2542 0.3743 -0.01577 -0.01467 -0.1449 -0.06792 -0.06141 -0.0474 0.03339 0.02997 -0.009837 -0.01739 -0.06849 0.02954 -0.01237 0.1086 0.05366 -0.01393 0.1549 0.3183 -0.05174 -0.01662 0.009505 -0.04441 -0.05311 -0.04521 -0.01574 0.00775 0.002496 -0.009496 -0.01421 -0.01371 -0.02847 -0.0151 0.006002 -0.002148 0.01653 0.04336 0.05877 0.003532 -0.03949 -0.03717 -0.09207 -0.09251 -0.05255 0.002177 0.01836 -0.03405 -0.1099 0.01988 0.08281 0.1572 0.1125 0.1268 0.1282 0.1219 0.01923 0.006914 0.1284 0.1509 0.1423 0.1585 0.09658 0.07487 0.1632 -0.0005855 -0.003442
      pitch_lines: '-0.02227'
      pitch_share: '-0.02189'
      player_count: '-0.03437'
      player_thickness: '0.05921'
      portrait: -0.03282 0.2427 0.03835 0.08429 0.006518 0.009061 0.3458 0.00717 0.1529 -0.003275 0.03264 0.1804 0.04109 0.186 -0.05309 -0.07959 -0.6034 0.01457 -0.1352 -0.05413 0.006003 -0.3921 -0.003394 0.03687 -0.04879 0.02762 -0.6819 0.02254 0.0772 -0.08926 0.03247 -0.4554 -0.005856 -0.1668 0.01297 0.03091 -0.01098 -0.01343 -0.01209 0.007521 0.1275 -0.4457 -0.0002447 0.01326 -0.0003356 0.0147 -0.349 0.02606 -0.02904 -0.01918 0.05856 -0.05311 0.01949 0.01823 -0.002143 -0.01812 0.2585 -0.0299 0.09581 0.07488 -0.1019 -0.3303 0.02015 -0.05884 -0.0412 -0.01578 -0.04706 0.009244 0.1223 -0.0283 -0.08121 -0.3808 -0.04225 0.1461 0.04563 -0.001504 -0.08612 -0.02354 -0.02662 -0.05225 0.003833 0.02189 -0.03388 0.06514 -0.02103 -0.03935 -0.1655 -0.08329 0.2247 0.06612 -0.3136 0.1198
      saturation: '0.02334'
      shallow_focus: '0.06761'
      skin_share: '0.121'
      slanted_boards: '0.06421'
      tallest_player: '-0.01824'
      texture_layout: -0.02995 -0.04388 -0.04661 -0.02658 -0.02454 -0.02983 -0.02544 -0.04956 0.004731 -0.004731 -0.006919 -0.01965 0.05476 -0.02122 0.0204 -0.01966 -0.13 -0.1006 -0.0135 0.07471 0.0803 0.01926 -0.01154 0.02618 -0.005754 0.03821 0.01251 0.007291 -0.05486 0.1342 0.05471 0.0418 0.02832 0.1681 -0.08005 -0.08746 -0.09079 -0.06813 -0.08037 -0.06073 -0.0498 -0.08803 -0.05483 -0.01614 -0.03668 -0.03619 -0.0737 0.003963 -0.06213 -0.05967 -0.1992 -0.124 -0.03749 -0.06005 0.03232 -0.01809 0.01852 0.1048 0.007179 0.05994 -0.00251 -0.005022 0.01043 -0.245 -0.02064 -0.05152 0.07226 -0.104 0.006361 0.004927 0.01029 0.05524 -0.02996 -0.02792 0.0008247 -0.01026 -0.02456 -0.03498 -0.003885 -0.02132 -0.01279 -0.03228 -0.01321 -0.01461 -0.2456 -0.1839 -0.04994 -0.3045 0.01471 0.0126 -0.02228 0.09908 -0.03274 -0.01001 -0.007238 -0.008683 0.03328 0.02855 0.02521 0.01763 -0.01402 0.01695 0.1189 0.01324 0.04393 0.09159 0.1117 -0.03555 0.01653 0.04522 0.09797 -0.05518 -0.005908 0.01231 0.09496 -0.05528 0.03553 0.003847 -0.0664 -0.03535 -0.07755 -0.2641 0.1201 0.0116 -0.02465 0.1332 -0.01313 -0.03602 -0.03837 -0.02343 0.01665 0.1209 0.1168 0.04266 -0.06354 0.1194 -0.01657 -0.08493 -0.06934 -0.01798 -0.0216 -0.08805 -0.04042 -0.06819 0.007838 -0.05978 -0.0173 -0.02692 0.0335 -0.0142 0.03404 -0.005419 -0.2321 -0.1416 -0.02745 -0.08837 0.06407 0.004451 0.008099 0.09602 0.02566 0.02212 -0.008978 -0.006453 0.02379 -0.1612 0.08146 0.07289 0.02038 0.06005
      texture_mix: 0.1433 0.1145 0.07776 -0.3098 -0.1211 0.2479 0.01371 0.02305 -0.4081 0.3338 0.1641 -0.1797 -0.1837 -0.3202 0.1428 0.1438 0.06212 -0.3919 -1.08 -0.1325 0.1446 -0.4501 0.00626 0.245 -0.612 -0.1142 -0.05619 0.1768 -0.457 -0.1756 -0.2398 -0.06145 -0.6133 -0.2733 -0.1397 0.2485 0.1534 -0.1961 0.007736 0.1716 0.2427 -0.1721 -0.245 -0.002964 -0.1196 1.081 0.2088 -0.1309 0.6472 -0.6582 0.2152 -0.5256 0.3919 -0.6198 -0.03101 -0.191 0.6314 0.318 0.9538 -0.3521 -0.07753 0.2179 -0.1294 -0.1875 -0.04858 0.05877 -0.3353 -0.2177 0.1438 0.1953 -1.398 -0.1082 -0.7975 0.3155 -0.5999 -0.04963 -0.234 0.05943 0.6465 -0.5415 -0.2547 -0.473 0.4984 -0.7055 -0.1267 -0.2113 0.0352 -0.1627 0.1035 -0.126 0.01951 -0.1234 0.0721 -0.5377 -0.3158 -0.2669 0.4566 -0.4809 -0.2201 -0.7837 0.07616 -0.2708 -0.07965 -0.07415 0.1671 0.1191 -0.7213 0.1499 -0.3553 0.476 -0.2184 0.1007 -0.467 0.3965 -0.09707 0.1682 -0.1986 0.02307 -0.002325 0.07516 -0.3729 0.6739 -0.01961 0.3367 -1.059 -0.105 -0.009477 -0.6921 -0.905 0.2105 0.2065 -0.1817 -0.1893 0.06537 -0.02682 -0.02165 -0.6533 -0.6068 -0.2796 0.5941 -1.054 -0.7903 0.1701 0.3862 -0.6618 -1.002 0.8232 -0.05671 -0.06038 -0.439 -0.02559 0.5605 0.06271 -0.2067 -0.6459 -0.004335 0.6851 -0.9552 -0.3752 0.06644 0.6298 -0.7124 -0.5232 0.4915 -0.04427 0.09901 -0.2295 0.4204 0.589 0.1552 0.04277 -0.5442 -0.1898 -0.4653 -0.5958 -0.5253 -0.2855 -0.2144 -0.6437 -0.6785 -1.179 -0.5176 -0.03876 0.2384 -0.1227 -0.02429 0.08306 0.5731 0.4913 -0.00533 -1.951 -1.821 1.418 -0.3748 -1.794 -0.9383 3.397 -0.9121 0.9703 0.555 0.828 -2.308 0.5775 -0.2583 -0.0407 -0.3839 -0.2249 0.1969 0.2952 -0.01909 0.8113 1.568 -1.393 0.1851 -0.5175 -0.7557 -3.936 -2.114 -0.3529 -0.509 -1.161 -0.9827 -1.435 -0.5343 0.6524 -0.2412 0.5801 0.3574 0.05646 0.07287 -0.1594 0.329 0.5874 0.3192 0.3271 0.5245 0.5126 0.3887 0.5667 0.3822 -0.2075 0.4992 -0.5415 -0.3746 -0.681 -0.571 -0.5989 -0.1596 -0.1394 0.05119 -0.0499 0.1173 -0.003724 0.01148 -0.1029 -0.4093 -1.082 0.7274 0.8202 0.2482 -0.596 1.089 0.5394 0.1425 -0.4954 0.8808 0.664 0.3783 1.015 -0.6431 -0.5247 0.5013 0.2096 -0.6074 0.176 0.04083 0.2532 0.3625 -0.5696 0.3378 -0.1459 -0.4185 -1.25 0.3254 0.3774 -0.1067 -0.3644 0.01991 0.7086 0.7228 -0.07912 0.3295 -0.07289 -0.06336 -0.09173 -0.03998 0.04952 -0.04278 -0.5202 0.01648 0.09304 0.8856 0.1434 0.928 -0.7187 -0.03804 -0.3498 0.4329 -0.2441 -0.7307 -0.2385 -0.7292 -0.2027 0.1922 0.009277 -0.2437 0.2713 -0.4454 -0.07427 -0.9102 0.558 -0.1058 -0.5906 0.1737 -0.01483 0.1189 0.1053 0.4006 0.2034 0.1838 0.1473 0.4665 0.4631 0.2181 0.156 0.4279 0.2034 0.5294 0.7168 0.893 0.2653 0.3949 0.1537 -0.102 2.059 -0.4157 -0.1788 -0.2114 -0.6316 -0.3633 -0.02183 0.07352 0.2069 0.3969 0.2908 -0.003454 0.2007 0.5818 0.5771 -0.2212 0.178 0.5189 0.06257 0.03082 -0.3613 -0.08383 -0.2119 0.1899 0.1684 0.04787 0.3215 0.324 -0.1409 -0.1351 0.09167 0.1756 0.1037 -0.01965 -0.1421 -0.02528 0.167 0.1746 -0.143 -0.2748 0.4094 0.3109 0.1875 -0.6795 0.4004 -0.1514 -0.08097 -0.3219 0.2972 0.4777 0.1292 -0.1491 0.1102 -0.7355 -0.02173 0.04225 -0.1113 0.1334 0.1001 1.003 -0.04671 -0.01478 -0.5963 0.3436 -0.4833 0.4441 -0.7531 -0.2282 -0.8112 -0.7273 -0.4689 0.03204 -0.2506 -0.4707 0.9756 0.3115 0.5378 0.6275 -0.513 -0.2806 0.01647 1.056 0.1661 -0.2542 0.3058 0.1282 -0.1445 0.0462 -0.04419 0.04133 0.001738 0.2714 -0.2397 -0.3857 -0.3633 0.4261 -0.2664 -0.3898 -0.3729 0.2632 0.8013 0.2791 -0.799 -0.3751 0.8947 0.2958 -0.2136 -0.3532 0.3 0.3446 0.1733 -1.312 0.9497 -0.5682 -0.7422 0.01888 0.03619 -0.1206 -0.2935 -0.1341 -0.0134 -0.3944 -0.1232 -0.4073 -0.1755 -0.5199 -0.3639 -0.3952 -0.5498 -0.1979 0.2157 -0.09782 -0.2894 0.1664 0.2209 -0.232 0.1087 -0.1868 -0.1948 0.1665 0.1492 0.1566 0.04612 0.1903 -0.2521 0.09014 -0.438 -0.1149 -0.00426 0.09293 0.3455 0.05161 0.26 0.4512 -1.175 0.04959 0.1265 0.0577 -0.08612 0.04877 -0.3532 -0.174 0.3184 0.04999 0.4526 0.1257 0.4054 0.2643 -0.7241 -0.8509 0.2656 -0.4032 0.04181 0.2867 0.2241 -0.2711 -0.09393 -0.2658 -0.5504 -0.2022 0.3531 0.3332 0.1792 0.08488 0.4641 0.2896 0.1239 0.9848 -0.2782 -0.8375 -0.4884 0.9937 -0.7938 -0.5205 -0.3779 -0.04862 0.9336 0.086 0.3593 0.2248 0.01744 0.04278 -0.1361 0.6937 -0.3616 -0.5981 0.5268 0.4128 0.2805 0.3594 -0.1567 -0.147 -0.1399 0.208 0.2057 -0.06053 0.07958 -0.2549 -0.316 -0.4635 -0.2983 0.1201 -0.5713 -0.6417 0.1948 0.662 -0.07759 0.6699 0.9377 -0.04926 -0.01956 -0.05582 0.1875 0.07855 0.2885 -0.01949 -0.7886 0.1519 -0.3395 0.5168 0.1196 -0.5183 -0.1215 -0.1764 -0.03402 -0.04561 0.1785 -0.4633 0.06245 0.5813 0.05673 0.7264 -0.1215 -0.2103 0.3378 0.2452 -1.107 -0.4146 -0.3063 -0.3754 -0.5662 -0.01345 -0.1396 -0.4556 0.03705 0.03489 -0.09913 -0.2228 -0.07356 -0.2303 0.07835 -0.7357 -0.03831 -0.2106 0.3435 0.01182 -0.2547 -0.5044 -0.2043 -0.09585 0.7589 0.1271 -0.08818 -0.09205 -0.1148 0.02881 0.07378 0.4118 0.6948 -0.8544 -0.00647 1.295 0.4318 -0.2034 -0.145 1.251 -0.01707 0.5695 -0.3239 0.0798 -0.6007 -0.1657 0.8624 0.5339 -0.1872 -0.4371 -0.3302 -0.3285 -0.5141 -0.2622 -0.319 0.2999 0.3021 0.01177 -0.7577 0.4651 -0.5366 -0.4021 -0.1258 -0.2926 0.746 -0.1333
      tones: -0.0695 -0.1951 0.1002 0.02171 0.1216 -0.06745
      typical_player: '-0.01718'
  crowd_texture:
    bias: -10.6067
    weights:
      body_sizes: -0.1807 -0.07387 -0.05448 -0.1663 -0.196 -0.05577 -0.009256 -0.005457 0.006651 0.02381 0.1008 0.01874 0.2176 0.01663 -0.2709 -0.1436 -0.07459 0.3683 0.07086 -0.2067 -0.205 -0.2352
      coarseness: '-0.05313'
      colour_variety: '-0.01807'
      commonest_colour: '0.02882'
      corner_bend: '-0.01495'
      cut_off_figure: '-0.01237'
      dark_share: '-0.005211'
      edge_tilt: '0.2567'
      even_texture: '0.02255'
      face_count: '0.02608'
      figure_sizes: 0.01527 0.007964 0.01814 0.002026 0.008456 0.02041 -0.01425 -0.009499 -0.0128 -0.01602 -0.01215 -0.01587 0.00912 0.01514 -0.008776 0.07142 -0.06454 -0.004455 -0.002757 -0.001563 -0.000132 0.002335 -0.003652 -0.01546
      fine_detail: '0.02505'
      flat_share: '-0.0004333'
      full_height_figure: '-0.196'
      grass_at_bottom: '-0.03942'
      grass_at_top: '-0.03597'
      grass_in_centre: '0.01698'
      grass_roughness: '-0.02749'
      grass_share: '-0.0244'
      grass_tone: -0.07877 -0.03429 0.107
      grass_underfoot: '-0.09749'
      half_height_figure: '-0.05448'
      largest_face: '-0.00547'
      open_grass: '-0.06404'
      patches: 0.003902 -0.005176 -0.006064 0.002219 -0.0008197 -0.003599 0.00202 -0.004573
      pitch_share: '-0.01625'
      player_count: '0.001022'
      player_thickness: '-0.02685'
      portrait: 0.00309 -0.02517 -0.02911 0.08473 0.0424 -0.01495 0.1357 -0.0159 0.1372 0.08863 -0.002765 0.3204 -0.02645 0.1581 0.1067 0.02698 0.02534 -0.0171 0.009421 0.05651 -0.03231 0.1507 -0.006897 0.04718 0.06603 -0.02676 0.07741 -0.01124 0.01411 0.1089 0.01794 0.3533 -0.006906 0.05298 0.01562 -0.03011 0.1493 0.0004934 -0.03707 0.02199 -0.02609 0.1191 0.009198 -0.07788 0.07562 0.02878 0.1381 0.00817 -0.0008852 0.03738 -0.03144 -0.08141 0.009254 -0.08432 0.03195 -0.03537 0.2064 0.02192 -0.1255 0.0624 -0.04113 -0.03123 0.0004466 -0.03802 0.02884 0.05314 -0.1303 0.01021 -0.03719 0.02123 0.1356 -0.3518 0.0107 -0.0501 0.02724 0.05919 0.1497 -0.04763 -0.06109 0.0001079 0.1669 0.05695 -0.04552 -0.07414 -0.008513 0.1604 -0.1387 -0.02849 -0.09281 -0.02643 0.003067 -0.02669
      saturation: '-0.1335'
      shallow_focus: '-0.08019'
      skin_share: '0.08742'
      tallest_player: '-0.01451'
      texture_layout: -0.005633 -0.03777 -0.05423 -0.008247 -0.01346 -0.06077 -0.07983 -0.01739 -0.01185 -0.08427 -0.0888 -0.04544 0.03817 -0.08997 -0.06922 -0.05998 0.03552 0.04376 -0.06364 0.07005 0.1345 0.003472 -0.0211 0.00024 -0.02658 0.05291 -0.009044 -0.008871 -0.06182 -0.1508 0.06063 0.05263 0.006413 0.133 0.06249 0.04483 0.01849 0.04463 0.06113 0.03891 0.008747 0.06778 0.05204 0.01968 -0.006814 0.04024 0.05665 -0.006727 -0.03223 0.01092 -0.02109 -0.02153 -0.05507 0.06507 0.06254 -0.02909 0.02456 0.02388 -0.08371 -0.006384 0.004245 0.004911 0.004612 -0.04137 -0.02957 -0.03053 -0.03667 -0.011 0.04981 0.0465 0.01655 0.02574 0.04263 0.04447 0.01627 0.03351 0.03057 0.03885 0.02299 0.01532 0.02445 0.03956 0.02514 0.001272 0.02905 0.02334 0.06986 0.07932 0.08684 -0.04258 0.07562 -0.02177 0.09458 0.008377 -0.004256 -0.001031 0.001707 -0.1073 -0.01248 -0.02108 0.04286 0.007494 0.04975 0.04526 0.01508 0.02881 0.04206 0.03679 0.002163 0.04781 0.01728 0.02191 -0.004453 0.02444 -0.00405 0.01431 0.004986 -0.007365 0.0545 0.04511 0.1244 0.08692 0.1199 -0.05676 0.06614 -0.04804 0.1757 0.01822 -0.02541 -0.02228 -0.06182 -0.1007 -0.02235 -0.0193 0.05594 0.003307 0.02959 0.0165 -0.006 -0.009346 0.0268 0.0111 -0.01194 0.003805 0.01609 -0.004838 -0.01687 -0.005605 0.01984 -0.03136 -0.03846 -0.02651 -0.04308 -0.03115 0.009623 0.04904 0.1035 -0.04463 0.04453 -0.01875 0.01264 0.003016 -0.002804 -0.0009811 -0.00373 -0.09338 -0.03747 -0.03607 -0.02791 -0.01937
      texture_mix: -0.3342 0.2524 -0.2084 0.3781 -0.04165 -0.4257 0.14 0.09367 -0.2883 -0.2413 -0.3283 0.3557 0.5698 0.6377 -0.3964 0.1251 -0.1805 0.5547 0.3801 0.2714 -0.2231 0.2234 0.1279 -0.2984 0.1228 0.4049 -0.1349 -0.2419 1.106 0.389 0.02896 0.01607 0.5146 0.1897 -0.3554 -0.1647 -0.3858 0.3745 0.1902 1.169 -0.3439 -0.1076 0.7781 0.3627 -0.1117 -0.07962 -0.2617 1.1 0.1014 0.2443 -0.1057 0.1044 -0.5004 -0.05791 0.009794 -0.2561 0.1871 -0.304 0.5052 0.3949 -0.009378 -0.2393 0.1848 0.2706 -0.2485 -0.09386 0.334 -0.04124 -0.3911 0.06968 1.315 0.07924 -0.0985 -0.2621 0.2639 0.2331 -0.07137 -0.1577 -0.4285 -0.018 -0.5891 0.2272 -0.6143 0.3797 -0.8911 0.4808 -0.2938 0.1561 0.1455 -0.2004 -0.1291 0.1495 -0.5883 -0.07304 0.3536 0.7112 -0.2376 0.4748 -0.008377 0.3181 0.07445 -0.1715 0.101 -0.06558 0.1106 -0.2348 -0.6929 -0.4951 0.1073 0.1362 -0.1581 -0.3575 0.7359 0.4114 -0.09484 -0.1658 0.419 0.1598 -0.1852 -0.02267 -0.08603 -0.5606 -1.426 -0.01996 -0.1199 -0.352 -0.8802 -0.2034 0.4265 0.1456 -0.7939 -0.205 0.08381 0.2253 -0.06383 -0.08145 -0.3208 0.4399 -0.02565 -0.07775 -0.5536 0.1721 -0.007193 -0.4652 -0.599 0.2244 0.4114 -0.3742 0.2515 0.794 0.9915 0.2117 -0.2137 0.1162 1.03 0.2208 0.1318 -0.4188 0.7709 -0.03354 -0.4426 -0.6859 0.1628 -0.001037 -0.8511 0.3124 0.5951 0.4165 0.1491 -0.2173 -0.1405 0.2028 0.4452 0.355 -0.01859 0.3457 0.77 0.502 0.4226 0.03818 0.8779 0.6767 0.6167 0.09749 -0.2374 0.02701 0.2633 -0.4347 -0.4489 0.01693 1.288 1.439 1.157 1.614 0.5183 0.8998 0.4031 1.659 -0.4353 -0.2119 -0.07634 0.3501 0.05075 -0.05191 -0.7329 -1.529 0.6087 0.6266 -0.329 0.01178 -0.4064 0.7613 0.6529 1.159 -1.107 0.1337 0.1731 0.1576 -0.2058 -0.5362 -0.1338 -0.6678 -0.3535 0.4299 0.3452 -0.3867 0.4566 0.4018 0.2617 -0.03076 -0.1333 -0.07255 0.1353 0.0965 -0.09621 -0.01674 0.1281 0.07214 -0.4333 0.3004 0.06215 0.08927 -0.06771 -0.05892 -0.2052 -0.05431 -0.3343 -0.0723 -0.1923 -0.02357 0.1143 0.1995 -0.07109 0.03064 0.5978 0.6995 0.6941 -0.2392 0.4397 0.4389 0.7435 -0.5659 0.01924 -0.1416 0.5021 -0.2055 -0.2827 0.08962 -0.2555 -0.1493 -0.3182 0.1678 -0.1688 0.0819 0.1366 0.0004685 -0.67 -0.4233 -0.3009 -0.1747 -0.8877 -0.4827 -0.1826 -0.1827 -0.8633 -0.1489 -0.01312 0.6518 -0.007521 0.3209 0.4226 0.4726 -0.2439 -0.1942 0.008203 -0.1553 0.3275 -0.06137 0.1553 -0.02484 -0.2355 -0.009571 -0.2021 -0.5839 -0.2956 0.3058 -0.04157 -0.1203 -0.7787 -0.007661 -0.5524 0.2633 -0.2589 -0.6182 -0.7849 0.09897 0.7146 0.8982 -0.044 0.02828 -1.05 0.02461 0.1619 -0.1735 -0.008062 -0.1064 0.06787 0.02723 0.2834 -0.07506 0.03018 0.0218 0.03773 -0.2353 0.04626 -0.1309 -0.1756 -0.2001 0.001122 0.2718 0.05653 -0.01334 0.0188 -0.5516 0.3566 0.7646 -0.3192 -0.9408 0.314 0.3369 -0.009312 0.2482 0.09843 0.01249 0.02803 0.4601 0.1812 0.05925 0.1233 0.4917 0.06827 -0.01814 0.0101 0.2335 0.1565 -0.06919 -0.1626 -0.0562 -0.06282 -0.04982 0.4344 0.2712 -0.1461 0.1039 -0.02176 0.2968 0.1862 -0.03683 0.2393 0.05912 0.07736 0.1157 0.3982 0.0009746 0.0173 0.05689 0.6373 -0.05582 -0.2519 -0.03061 0.2831 0.1296 -0.05633 0.05176 0.006148 -0.1354 -0.1298 0.07453 0.2486 -0.1368 -0.1074 -0.02152 0.201 -0.1285 -0.004605 -0.002273 -0.2219 -0.1781 -0.2636 -0.08984 -0.3253 -0.2447 -0.1756 -0.351 -0.5089 -0.1898 0.08124 -0.1805 -0.461 -0.4599 -0.367 -0.152 -0.3265 -0.317 0.07393 -0.2661 -0.06697 0.01092 -0.1188 -0.1636 -0.3619 -0.5686 0.01268 0.004363 -0.002217 0.385 -0.1256 -0.2013 -0.04564 0.4103 -0.06415 -0.3419 -0.02937 -0.0858 0.08825 0.09556 0.04926 0.3559 -0.1156 0.3989 -0.2053 0.2139 0.1798 -0.04163 -0.1998 -0.59 0.08496 0.2442 -0.09559 0.08189 0.1053 -0.03625 -0.1091 0.1501 -0.009742 -0.22 -0.02903 -0.226 -0.2802 -0.3207 -0.08256 -0.1773 -0.2371 -0.4713 -0.3908 -0.4408 -0.1571 -0.2159 -0.1632 -0.0947 0.3807 -0.5031 -0.6254 0.08699 0.1156 0.2697 -0.1378 -0.2151 -0.1436 -0.2085 -0.6096 0.1082 0.1317 -0.1671 0.2951 -0.01936 -0.6851 -0.0724 -0.4243 -0.101 -0.4174 0.6973 -0.01597 0.8369 -0.002789 0.6229 -0.1089 0.3795 -0.01199 -0.2216 -0.5491 0.09459 -0.6439 -0.4936 0.03299 0.4309 0.3079 -0.342 -0.3397 -0.2243 -0.07276 -0.2069 -0.04107 0.01082 -0.06885 -0.04458 -0.1046 -0.04311 0.1598 -0.191 -0.004549 -0.2888 0.186 -0.5205 -0.0864 -0.3366 0.02233 -0.3914 -0.1975 -0.6549 -0.0844 -0.1342 -0.05522 -0.4863 -0.1672 -0.01556 0.2047 -0.3582 0.957 -0.07075 -0.5928 -0.269 0.09517 0.01765 -0.1865 -0.2656 -0.29 0.02545 -0.2619 -0.2251 0.006096 -0.1071 0.5959 0.07636 -0.1507 -0.3795 0.1642 -0.145 0.1201 -0.969 -0.6177 -0.7295 -0.1606 -0.2041 -0.3043 -0.06479 0.1249 -0.3747 -0.3185 0.1006 0.3122 0.1877 -0.325 -0.4636 0.1247 0.3607 -0.635 0.1037 -0.1962 -0.3617 0.3672 -0.06051 -0.1671 0.2329 -0.04498 -0.03367 0.3139 -0.1521 -0.2397 -0.2472 0.4122 -0.08351 -0.6017 -0.2227 0.5636 0.1021 -0.1862 -0.3356 0.2493 0.03308 -0.04289 -0.325 -0.2703 0.2853 -0.007569 -0.0717 -0.2414 0.2005 0.02206 -0.1422 -0.3658 -0.2086 -0.06258 -0.1743 0.0766 -0.3936 -0.1107 0.05674 -0.3287 0.0003695 0.003131 0.1562 -0.8938 0.6698 0.02136 -0.1137 -0.6726 1 0.05725 -0.05533 0.03952 -0.1609 -0.05199 0.4235 0.2147 -0.008512 0.086 0.09918 -0.2393 0.1531 -0.5176 -0.2917 0.3494 0.3456 0.01121 0.1865 0.054 0.1655 -0.1169 0.03227 -0.06925 0.0667 0.2254 0.05981 -0.1225 0.2341
      tones: -0.03074 0.1318 0.1958 0.02837 0.01302 -0.1258
      typical_player: '-0.0168'
  dugout:
    bias: 2.9911
    weights:
      body_sizes: 0.1351 0.1347 0.09246 0.01389 -0.1055 0.0702 0.1148 0.07009 0.02964 -0.001127 -0.06759 0.09986 -0.09296 -0.00547 -0.1309 -0.018 0.03478 0.1561 0.2267 -0.05149 -0.09635 -0.06755
      coarseness: '0.07292'
      colour_variety: '0.00954'
      commonest_colour: '-0.01674'
      corner_bend: '-0.01139'
      cut_off_figure: '-0.005954'
      dark_share: '0.1498'
      edge_tilt: '-0.01028'
      even_texture: '0.06658'
      face_count: '0.0004921'
      figure_sizes: -0.03012 -0.01038 -0.02047 0.007627 0.0007257 0.001224 0.01203 -0.002411 0.01852 -0.007371 0.008978 0.01511 0.0167 0.006073 -0.01561 0.02995 0.03602 0.006143 0.006573 0.008222 0.009168 0.009155 0.00902 0.002829
      fine_detail: '0.01851'
      flat_share: '-0.0477'
      full_height_figure: '-0.1055'
      grass_at_bottom: '-0.05169'
      grass_at_top: '0.0339'
      grass_in_centre: '-0.003137'
      grass_roughness: '0.03343'
      grass_share: '-0.02037'
      grass_tone: 0.1151 -0.1311 -0.03363
      grass_underfoot: '-0.04642'
      half_height_figure: '0.09246'
      largest_face: '0.01491'
      open_grass: '-0.0684'
      patches: 0.02266 0.01121 0.007955 0.01646 0.02089 0.0158 0.01355 0.01308
      pitch_share: '-0.02052'
      player_count: '-0.0002771'
      player_thickness: '0.01757'
      portrait: 0.05356 0.05103 0.02669 -0.09216 0.04962 -0.03885 0.1 0.01855 -0.06499 0.03511 -0.002853 0.1216 0.02363 -0.07109 -0.02091 0.07469 0.04325 -0.001045 0.04025 -0.002381 0.03314 -0.02373 -0.002364 0.03628 0.001747 -0.02112 -0.01157 0.005197 0.03334 -0.01702 0.02354 -0.09238 0.007619 -0.02872 0.03586 -0.02948 0.1167 4.196e-05 -0.06976 0.03539 -0.06076 -0.5158 -0.001608 -0.1028 0.05828 -0.01413 0.215 -0.005486 -0.03246 -0.007602 0.05851 0.1576 -0.01495 0.05557 0.007137 0.04958 -0.3416 -0.02881 0.00324 0.03706 -0.1262 0.05699 -0.02111 0.05761 -0.01613 0.00947 -0.164 -0.03647 0.08232 0.04247 0.03346 -0.2797 -0.03787 0.02171 0.08829 -0.05029 -0.1984 -0.01005 0.05272 0.02705 -0.05446 -0.5982 -0.02216 -0.0186 0.07102 -0.01866 -0.2953 -0.03454 -0.01266 0.1065 -0.9012 -0.3134
      saturation: '-0.07326'
      shallow_focus: '-0.4533'
      skin_share: '0.04633'
      tallest_player: '-0.006885'
      texture_layout: -0.001048 0.02187 0.009946 0.01806 -0.02112 0.01902 0.01182 0.03879 -0.03361 0.03485 0.02884 0.0504 -0.01896 0.06848 0.06697 0.07709 0.004501 -0.002789 0.07416 0.1609 -0.04407 0.009649 0.02445 -0.04505 0.009736 0.0458 0.008547 0.005496 0.05276 0.01083 0.023 0.009632 0.0547 0.05949 0.02007 0.06113 0.0382 0.02199 0.0183 0.06742 0.06594 0.04889 0.03071 0.09209 0.0895 0.08533 0.04155 0.1245 0.09256 0.09952 -0.01565 -0.02832 -0.05177 0.05466 0.03666 -0.029 0.006089 0.04298 -0.07146 -0.03006 -0.003877 -0.003761 0.001087 -0.03141 -0.004372 0.01096 0.05491 -0.00859 0.03284 -0.008771 0.001088 -0.003315 0.02949 -0.03642 -0.0001796 0.00187 0.03474 -0.03457 0.0143 0.00588 0.04022 -0.005745 0.0207 0.02531 -0.1528 -0.1396 -0.1375 -0.0688 0.08215 -0.02263 -0.04282 0.1607 -0.1351 -0.01977 -0.01407 -0.01248 0.03184 -0.109 0.03942 0.02243 -0.07414 0.002176 0.04513 -0.006235 -0.006125 -0.01532 0.0595 -0.01502 0.006118 0.0004846 0.07174 -0.004323 0.01593 0.01535 0.07956 0.01029 0.02291 0.03878 0.02422 -0.01405 -0.1077 -0.0975 0.1005 -0.01444 -0.03588 0.1268 -0.08521 -0.01015 -0.00829 -0.009156 0.0308 -0.08781 0.03674 0.02923 -0.03974 0.01281 -0.04353 -0.05012 -0.06543 -0.06962 -0.04424 -0.06565 -0.04708 -0.06704 -0.01516 -0.04656 -0.01594 -0.03846 0.03485 0.008597 0.04245 0.01793 -0.2668 -0.2214 -0.1119 0.06964 0.0608 -0.03915 -0.03275 0.1139 -0.1289 0.01765 -0.005976 -0.00365 0.009736 -0.1439 0.004262 0.005981 -0.07811 0.007818
      texture_mix: 0.01378 -0.3895 0.02056 -0.2897 -0.01726 0.2734 -0.4985 0.2171 0.09495 -0.1634 0.2238 -0.3463 0.02995 -0.8467 0.1997 -0.6784 0.06079 0.1054 -0.1955 -0.3047 0.2624 -0.0588 0.03779 0.2968 0.2727 0.1539 0.07244 0.4033 -0.3817 0.0468 0.7794 0.1677 -0.5429 0.2622 0.3332 -0.1384 0.2608 -0.338 -0.4704 -0.5726 0.2631 -0.3601 -0.04789 -0.6391 0.1183 -0.5418 0.21 -0.6282 0.2197 -0.4545 0.2033 0.009724 0.02111 -0.14 0.2347 -0.2614 0.04769 0.2576 0.6439 -0.331 0.04233 0.2547 -0.08994 0.04815 -0.004486 0.2065 -0.3726 0.5183 1.78 0.6884 -0.7793 0.6063 1.063 -0.03247 -0.4213 -0.3646 0.1831 -0.09829 0.7464 0.2417 -0.2071 0.731 0.2263 -0.6759 -0.6952 -0.4518 0.06152 -0.7347 -0.3264 -0.8285 0.06148 -0.01255 0.4492 0.8144 0.3374 -0.2939 0.09286 0.07889 0.9759 -0.08808 0.1346 0.214 0.09385 -0.2568 -0.0184 -0.5914 0.5931 0.1053 1.278 -1.521 0.1494 0.3412 0.2036 -0.5611 -0.1572 0.3508 -0.2468 -0.08312 -0.02358 -0.01873 0.1552 0.8589 0.7286 0.2464 -0.3033 0.5842 0.7688 -0.6604 -0.5498 0.2546 0.9374 -0.4995 -0.324 0.004273 0.1113 -0.142 -0.03474 -0.2241 0.01129 -0.2436 -0.316 -0.4615 -0.2036 -0.2912 -0.09867 -0.6166 0.6038 0.374 0.5294 0.6574 0.8323 2.025 -0.01473 0.3414 -0.6281 0.2097 -0.1428 0.02872 -0.506 0.05725 -0.07598 -0.2231 -0.6447 0.02068 0.1346 0.194 0.159 0.3902 1.203 0.08121 0.02634 -0.6744 0.2486 -0.2244 -0.0856 -0.9958 0.1696 -0.4913 -0.5719 -0.8365 0.7251 0.09622 -0.5424 -0.5774 0.4352 0.3952 0.04933 0.3402 0.1433 0.06827 0.5929 -1.213 -1.505 -1.083 0.6711 -1.061 -1.208 -0.2206 1.312 -1.133 0.4547 -1.022 -0.1067 -1.14 -0.459 -0.4731 0.007655 0.4495 0.1166 -0.07939 1.134 0.4711 -0.5222 0.2056 0.9832 0.4132 -0.2994 -0.6968 0.1559 0.09668 -0.3346 -1.669 -0.3736 -0.2193 0.3024 -0.3801 0.05336 -0.5538 -0.2051 0.07533 -0.1193 0.1165 0.08557 0.06093 -0.1299 0.006731 0.1285 0.3207 0.3522 -0.2462 0.1208 0.2461 0.6753 -0.86 -0.1213 0.227 0.2448 0.09563 0.1132 0.07494 0.2614 -0.01361 0.0393 -0.264 -0.1423 -0.3706 -0.3051 -0.3894 -0.04901 -0.5365 -0.4116 -0.2619 -0.2886 -0.451 0.0698 -0.09614 -0.1174 -0.3742 -0.1539 0.1992 0.4811 -0.02348 0.3276 0.03838 0.4054 0.01556 0.4557 -0.3588 -0.3745 0.1398 0.463 -0.8113 -0.6928 0.01667 0.7379 -0.7169 -0.6962 -0.3184 0.04404 -0.1616 -0.6409 -0.2271 0.382 0.2885 -0.1623 -0.136 1.037 0.2398 -0.3066 0.01623 -0.1381 0.3662 0.04685 0.2434 -0.5292 0.4362 -0.08816 -0.1379 -0.8908 0.3078 -0.3035 -0.2921 -0.4443 0.5029 0.1007 0.0942 0.4256 0.2206 -0.1165 -0.5478 0.2253 0.2097 0.03631 0.629 0.00121 -0.05831 -0.007241 0.003627 -0.2598 0.2152 0.1796 0.08565 -0.2217 0.424 0.093 0.03202 -0.0898 -0.08253 -0.277 -0.2905 -0.05638 -0.05561 0.204 -0.03345 0.6163 -1.276 -0.1685 0.2884 0.2387 0.05546 -0.0004775 -0.02201 0.2052 0.4453 0.1672 -0.063 0.2779 0.6027 0.1282 -0.1845 0.5781 0.6328 -0.01446 0.1148 0.1168 0.2374 0.2418 0.01652 0.09421 0.07036 -0.04164 0.09166 -0.06953 -0.2121 -0.1926 0.0884 0.1371 0.04186 -0.05568 -0.171 0.1504 0.1083 -0.08344 -0.2597 0.2498 0.09892 -0.09091 -0.3494 0.3849 0.2325 0.134 0.05301 0.267 0.4054 0.01381 -0.01003 0.003547 -0.02801 0.2626 -0.08389 -0.08929 -0.003162 0.181 0.3438 -0.02237 -0.0003593 -0.2019 -0.6532 0.464 0.03712 -0.3867 -0.6454 0.04875 -0.02935 -0.5696 -0.766 -0.01484 -0.1366 -0.0638 -0.3182 0.2522 0.3399 -0.2195 -0.307 -0.2355 -0.7461 0.2217 -0.09808 -0.01909 -0.021 -0.06768 0.3106 0.01974 0.04978 0.006765 -0.347 -0.0911 -0.02619 0.009156 -0.2173 -0.3128 -0.1736 -0.01437 0.4611 -0.06007 -0.2398 -0.3827 -0.517 0.1298 0.0673 -0.629 0.04034 0.2345 -0.3991 -1.669 0.0626 -0.01693 0.7001 -1.161 0.1833 -0.3153 0.07568 0.2192 -0.3088 0.0125 -0.3843 -0.1823 -0.3149 -0.5376 -0.264 -0.2481 -0.1526 -0.4211 0.3031 -0.3917 0.09802 -0.1776 1.214 0.2235 0.4833 0.2783 0.2073 0.05059 -0.04606 0.02622 -0.133 0.02349 0.1987 0.2409 0.03769 -0.3175 -0.02565 -0.08317 0.1009 -0.01761 0.06417 0.2603 0.09962 0.1757 0.3915 0.5189 -0.635 -0.1787 -0.1012 -0.3023 -0.4659 0.1665 -0.209 0.2772 -0.04286 0.556 0.268 -0.268 0.05975 -0.05229 -0.2064 -0.2888 -0.08745 0.05072 0.3215 -0.03569 -0.4066 -0.1304 -0.2341 0.1419 -0.3136 0.1831 0.04347 0.5476 0.0921 0.08606 0.09973 0.6252 0.8588 0.1165 0.8866 -0.07452 0.1892 -0.02258 0.9932 -0.3243 0.1168 -0.1047 0.06817 1.091 0.5118 0.1787 0.1399 -0.826 0.04512 0.1878 -0.1522 0.5974 0.286 0.2729 0.1234 -0.4875 0.2159 -0.3138 0.1474 0.03199 0.2423 0.408 -0.4083 -0.3036 0.2337 0.4764 -0.3163 -0.8679 0.162 0.9173 0.2018 -1.155 -0.1155 0.5585 -0.1987 -0.1907 0.404 0.2247 -0.164 0.7977 -0.9851 0.2071 1.09 -0.09955 -0.3492 -0.2866 -0.04731 0.07504 0.1537 0.2032 0.1199 -0.03273 0.06255 0.04211 0.1156 -0.6845 -0.2131 -0.2159 0.754 -1.134 -0.07741 -0.6789 0.9191 -0.8696 0.05126 -0.3523 0.1945 -0.3871 -0.1624 -0.1645 0.09494 -0.1162 -0.2704 -0.3193 -0.2433 -0.1556 0.05737 0.7229 -0.1673 -0.1862 -0.1556 -0.1231 0.06021 -0.1379 0.08377 0.001222 -0.08844 -0.2468 -0.001152 0.6051 -0.00679 0.5456 -0.442 0.9473 0.7513 0.8242 0.232 0.01495 0.8972 0.4733 1.126 -0.5348 0.3793 0.02161 0.3155 1.591 1.025 -0.01177 -0.6779 0.1717 0.6834 -0.2308 -0.235 0.7999 -0.04114 -0.01833 -0.1785 0.1715 0.141 -0.2491 -0.01081 0.4585 -0.2115 -0.04583 0.09622
      tones: -0.05531 0.06542 0.07535 0.04065 0.06182 -0.04286
      typical_player: '-0.01058'
  drawn:
    bias: -9.2316
    weights:
      body_sizes: 0.01675 -0.07065 0.06218 -0.05649 -0.08615 0.1264 0.05034 0.009395 -0.01902 0.03429 0.1292 0.06965 -0.2552 0.007764 0.02414 -0.1811 -0.107 0.01007 0.05431 0.109 0.1106 -0.03898
      coarseness: '-0.09096'
      colour_variety: '-0.02476'
      commonest_colour: '-0.09793'
      corner_bend: '0.0473'
      cut_off_figure: '-0.03838'
      dark_share: '-0.02296'
      edge_tilt: '0.2092'
      even_texture: '0.004832'
      face_count: '-0.04999'
      figure_sizes: -0.01564 -0.01048 -0.01861 -0.006037 -0.01005 -0.002787 -0.01927 -0.002133 -0.005485 -0.03967 -0.02238 -0.02559 0.01348 -0.02279 0.01909 0.06627 -0.06543 -0.005818 -0.003393 0.000514 0.00242 0.007002 0.007868 -0.005798
      fine_detail: '-0.04347'
      flat_share: '0.7547'
      full_height_figure: '-0.08615'
      grass_at_bottom: '-0.02923'
      grass_at_top: '0.02742'
      grass_in_centre: '0.005958'
      grass_roughness: '-0.0156'
      grass_share: '-0.008036'
      grass_tone: 0.2331 -0.006559 -0.003833
      grass_underfoot: '-0.01582'
      half_height_figure: '0.06218'
      largest_face: '-0.02286'
      open_grass: '-0.02802'
      patches: 0.06075 0.06637 0.05984 0.03839 0.04284 0.0415 0.02289 0.0005816
      pitch_share: '-0.01054'
      player_count: '0.002202'
      player_thickness: '-0.01104'
      portrait: -0.02135 -0.4952 0.005547 -0.02755 -0.04063 -0.03624 -0.3625 0.006793 0.06324 -0.02235 -0.03986 -0.2875 0.008168 0.05657 0.01181 -0.025 0.0975 0.008131 0.07866 -0.02444 -0.03887 0.2 0.01752 0.07975 0.004905 -0.044 0.3365 0.03105 0.137 0.04198 -0.02572 0.1285 -0.01951 0.0519 -0.03988 -0.03143 0.3472 -0.006504 0.09651 -0.05205 -0.05264 0.515 0.004269 0.09597 -0.05423 -0.06209 0.1659 0.004742 -0.007612 0.01629 -0.04778 0.4344 0.00773 0.01852 0.00399 -0.06789 0.5324 0.01765 -0.04539 0.04739 -0.05018 -0.1226 0.0003808 0.03067 0.0241 -0.02971 0.08679 0.0073 0.01129 0.02259 -0.0469 0.09843 0.01762 -0.004035 0.01619 -0.03663 -0.3431 -0.02405 -0.06037 0.04212 -0.0338 -0.2731 -0.01006 -0.06409 0.03406 -0.03812 -0.3084 -0.002233 -0.0694 0.007092 0.1448 0.1028
      saturation: '0.1617'
      shallow_focus: '0.3523'
      skin_share: '-0.144'
      tallest_player: '-0.01299'
      texture_layout: -0.0598 -0.1115 -0.1015 -0.06041 -0.07462 -0.1211 -0.1092 -0.08492 -0.08943 -0.1088 -0.1216 -0.1239 -0.1007 -0.07244 -0.1221 -0.1621 -0.1115 -0.1212 0.01777 -0.1406 0.2173 0.01534 -0.01624 -0.001937 -0.0191 0.1485 0.006861 0.0005396 -0.04502 0.1666 0.05856 0.04133 -0.04757 -0.05294 -0.008477 -0.03017 0.02253 0.03773 -0.02384 -0.0615 0.01119 0.03457 -0.04625 -0.07418 -0.003608 -0.02266 -0.07184 -0.06943 -0.06054 -0.03886 0.04697 -0.01051 0.03053 -0.0583 0.07822 0.02279 -0.02786 -0.03355 0.008737 0.0472 -0.001982 0.002924 0.03967 0.07657 0.02659 -0.02515 0.03739 -0.04273 -0.07974 -0.03468 -0.0203 -0.02737 -0.07821 -0.05245 -0.02849 -0.03835 -0.07147 -0.06702 -0.06539 -0.0798 -0.06651 -0.05238 -0.1129 -0.09675 -0.1695 -0.145 -0.01603 -0.06197 0.1079 0.0483 -0.02649 0.008752 -0.0983 0.04698 -0.005681 -0.007541 -0.01974 0.04689 -0.003845 -0.03187 0.02079 -0.06936 -0.08224 -0.09849 -0.07487 -0.08306 -0.07929 -0.1043 -0.05827 -0.08785 -0.06753 -0.104 -0.06243 -0.1043 -0.07218 -0.06883 -0.06546 -0.106 -0.2554 -0.2056 -0.07988 -0.07397 0.1536 0.06204 -0.02996 0.05781 -0.1267 0.07021 -0.01146 -0.01424 -0.06849 0.05732 -0.03902 -0.02267 -0.05056 -0.07658 -0.01592 -0.005243 0.03683 0.0363 -0.01513 -0.01158 0.03536 0.05166 -0.03145 -0.01507 0.01385 0.00531 -0.05135 0.01537 -0.02591 -0.02209 0.01572 -0.04058 0.05456 -0.02462 0.0772 0.03524 -0.02677 -0.06778 -0.002 0.03023 0.0003729 4.127e-05 -0.004022 0.09942 0.01429 -0.02831 0.126 -0.06256
      texture_mix: 0.1054 -0.3705 0.2585 0.2402 -0.4462 0.3239 0.1532 -0.09065 0.83 -0.07445 0.156 -0.4279 0.07288 0.6193 0.2427 -0.09687 0.2329 -1.336 0.4934 -0.3832 0.3226 0.4185 -0.7439 0.1295 1.399 0.3908 -0.2139 0.1501 -0.06666 -1.024 0.2612 0.1402 -0.01711 0.263 0.7724 -0.2288 -0.05941 -1.453 -0.7936 -0.5711 0.275 -0.2628 0.6643 -0.5833 0.2859 0.02263 0.3855 -0.5628 0.7843 -0.7214 0.3342 -0.7022 0.565 -0.1006 0.3644 -0.03429 -0.5795 0.3238 0.4971 0.3206 -0.3898 0.2981 0.6581 0.2278 -0.09926 0.1394 -0.1295 -1.511 -0.01104 0.1475 0.4857 -0.05451 0.5859 0.05356 0.4252 0.9064 0.4225 -0.05462 -0.4788 -0.4351 -0.4046 -0.4395 0.04893 0.4008 0.1427 -0.7385 0.4123 0.547 0.3036 -0.3743 0.1739 -0.2515 -0.4087 -0.1511 -0.2552 -0.02563 0.04595 -0.4705 -0.4666 0.2695 0.26 -0.2187 -0.1243 0.2662 0.1108 -0.13 0.5832 1.355 -0.08239 0.1103 0.3541 1.395 -0.1531 -0.1786 -0.2153 0.38 0.2208 -0.1342 0.03544 0.1597 -0.1003 -0.6185 0.3995 -0.23 -0.3106 0.1861 0.08343 -0.4254 -0.03255 -0.3095 0.4847 -0.3734 -0.09156 0.3509 0.007503 0.05067 0.3609 0.1819 0.07707 0.5761 0.1455 0.7208 0.001566 0.8056 -1.273 -0.5883 -1.512 0.1891 0.01849 -0.8349 -0.1834 0.1925 -0.01368 -0.7487 -1.071 -0.8704 -0.5071 -0.08179 0.4612 0.008392 -0.1124 0.2044 0.4455 0.05753 0.2585 -0.1427 -0.2067 0.1305 -0.3476 -0.235 -0.07931 0.2018 0.1948 -0.5071 -0.1118 0.2762 0.03043 -0.4655 0.148 0.4332 -0.3895 0.1206 0.0953 0.7371 -0.3136 0.7989 0.0766 -0.1474 -0.09041 -0.04247 -0.652 -1.264 -0.7687 -0.2284 -0.7809 -1.52 -1.109 -0.4234 -0.5241 -0.8712 -1.338 -0.3384 -1.165 -0.2477 -0.4121 -0.7518 0.1674 0.09962 0.2691 0.09466 0.6644 0.4797 -0.2414 0.02975 0.4612 0.8185 -0.5364 0.5432 -0.8922 0.3028 -0.06039 0.0746 0.355 -0.3267 -0.04857 0.3241 0.5885 0.4727 -0.2114 -0.2542 0.1328 0.3022 0.07422 -0.1201 0.1427 0.228 -0.03606 0.02688 0.3953 0.318 0.4003 0.4852 0.5054 -0.2103 -0.1083 -0.04192 0.01617 0.1719 0.1678 -0.3694 0.2366 -0.1558 -0.05714 -0.1618 -0.3779 -0.04815 0.1919 -0.2883 -0.4059 -0.1551 0.3455 -0.2643 -0.5676 0.1174 -0.029 0.2954 0.4742 0.3811 0.6583 -0.02297 -0.116 0.0777 -0.2738 0.2003 -0.107 -0.02453 -0.0366 0.2149 0.1141 0.1631 -0.3263 0.08242 -0.1536 -0.5615 -0.6097 0.1375 -0.3975 -0.4932 -0.2483 0.1017 -0.1545 -0.5858 -0.05459 -0.009651 0.1381 -0.1828 0.8068 0.01299 0.2137 -0.02284 0.4378 0.2635 0.2915 0.008523 0.3524 0.1445 0.1578 -0.3233 0.7683 0.7566 0.4572 0.3319 0.2632 0.3212 0.3898 0.0333 -0.1463 -0.2257 -0.04725 -0.03929 -0.4038 -0.173 0.1566 -0.3615 -0.02307 -0.2917 -0.363 -0.2885 -0.7336 0.1486 -0.2022 0.07223 -0.6575 0.562 -0.1894 0.06413 0.3324 0.2511 -0.443 -0.281 0.3289 -0.3829 -0.1355 -0.0878 -0.2992 0.672 0.1819 0.7018 0.5039 -1.085 -0.004367 0.06322 -0.02733 -0.0418 -0.03537 0.2106 0.1551 0.1381 0.1346 0.3442 0.5967 0.4109 0.304 0.4182 0.6952 0.4001 0.133 -0.09865 -0.02091 0.09344 -0.09361 0.09013 -0.02111 0.07787 -0.01934 0.1157 -0.4303 -0.002833 0.2493 0.3653 0.3062 0.1828 0.2824 0.3453 0.3784 0.2885 0.3285 0.3435 0.3334 0.2092 0.2909 0.5358 0.3858 0.4635 0.3069 0.2587 0.05207 -0.03684 0.01361 0.03923 0.02265 -0.01464 0.027 -1.049 0.028 0.007947 -0.1431 -0.259 0.1823 0.01709 -0.09884 -0.02956 0.1476 0.1979 -0.09382 -0.0769 0.2753 0.4426 -0.1731 -0.2637 0.2079 -0.2706 0.3258 0.4747 0.2861 0.7802 -0.1944 0.4026 0.07219 -0.2254 -0.05896 -0.2521 -0.0122 -0.01233 -0.006167 0.1945 -0.05721 -0.07433 0.01529 0.5465 0.3481 0.06563 0.07361 0.5243 0.8795 -0.1136 0.5772 0.382 0.2009 -0.3519 -0.2975 -0.02832 0.06838 -0.4927 1.986 0.4091 0.01766 -0.4283 -0.2429 -0.1689 0.6067 -0.08304 -0.0001513 -0.09277 0.002141 -0.4568 -0.829 -0.5362 -0.384 -0.2971 -0.5432 -0.475 0.001164 0.09217 -0.4206 -0.01186 -0.2665 0.7391 -0.4146 0.1984 -0.1405 0.0993 0.1624 -0.1368 0.305 0.06099 0.08628 -0.2856 0.148 -0.07326 -0.7914 0.05123 0.09355 0.002519 0.8277 0.06379 0.1729 0.01942 -0.9335 0.6418 0.06928 -0.1601 -0.227 0.04644 -0.3329 0.3339 -0.3945 -0.07111 -0.1275 0.2955 -0.5548 -0.3404 -0.3848 -0.569 -0.08794 -0.3143 -0.1683 -0.1561 -0.1149 0.1864 -0.2084 0.2676 0.007152 -0.07756 -0.166 0.1916 0.07012 0.02782 0.3179 -1.147 0.0957 -0.2707 1.251 -0.4104 0.2816 0.1058 0.7466 -0.3195 0.06759 -0.1098 0.406 0.06591 0.1974 0.2499 -0.05377 -0.06136 0.1502 0.7743 -0.1978 0.2602 -0.3236 0.1247 0.1572 0.5301 -0.2086 0.1459 0.5918 -0.2613 -0.1547 -0.1666 0.004136 -0.666 -1.544 -0.888 -0.7156 -0.399 -0.6081 -0.1758 -0.6192 -0.6594 0.1639 -0.5985 -0.2719 0.09365 0.01373 0.3694 0.002622 -0.4123 -0.07831 -0.08704 -0.7517 1.085 -0.3235 -0.1972 0.2629 0.053 0.5463 -0.1359 0.2015 0.1843 0.499 -0.06849 0.03289 -0.3627 0.03076 -0.6348 0.9612 1.006 0.3105 -0.7894 1.029 0.9418 0.7381 -0.173 -0.1427 0.3261 0.5004 0.3438 0.1923 0.0003722 0.374 -0.2181 -0.2642 0.008828 -0.3103 0.09554 0.01177 -0.06995 0.08282 -0.1058 -0.5397 -0.05701 -0.1026 -0.3512 0.004899 -0.2366 -0.03202 0.2678 -0.1656 0.04979 -0.1649 0.3748 0.1759 0.3515 -0.6109 -0.1995 -0.1299 -0.07266 -0.118 -0.4095 0.034 0.008031 0.1825 -0.8922 -0.5627 -0.009332 -0.1333 -0.003479 -0.379 0.1035 0.1209 0.08422 0.02197 0.5642 -0.09439 0.4686 -0.3347 -0.2606 0.1881 -0.04394 0.4196 0.1416 -0.5997 0.1307 -0.4201 -0.3816
      tones: 0.01188 -0.1524 0.2718 -0.005441 0.03257 -0.006484
      typical_player: '-0.01748'
  outside_stadium:
    bias: -24.1804
    weights:
      body_sizes: -0.2533 -0.3078 -0.2768 -0.2602 -0.2319 -0.08823 -0.1007 0.005796 0.09154 0.2201 0.3833 0.07337 0.1387 0.2033 -0.1437 -0.06343 -0.2011 0.02712 -0.3444 -0.03657 -0.1533 0.1246
      coarseness: '-0.0006308'
      colour_variety: '0.0684'
      commonest_colour: '-0.364'
      corner_bend: '0.03602'
      cut_off_figure: '0.001924'
      dark_share: '-0.2505'
      edge_tilt: '-0.4185'
      even_texture: '-0.1165'
      face_count: '-0.01261'
      figure_sizes: 0.03546 0.03375 0.05936 -0.015 0.01692 0.03796 -0.001041 0.04187 0.006557 -0.0004037 0.1117 0.1236 0.07295 0.01896 0.05157 0.2561 0.1333 -0.006373 0.00386 0.01294 0.01446 0.002458 -0.0229 -0.03837
      fine_detail: '-0.0567'
      flat_share: '0.4324'
      full_height_figure: '-0.2319'
      grass_at_bottom: '-0.1217'
      grass_at_top: '0.1485'
      grass_in_centre: '-0.1183'
      grass_roughness: '-0.0007058'
      grass_share: '-0.05369'
      grass_tone: -0.09762 -0.1925 -0.07987
      grass_underfoot: '-0.1701'
      half_height_figure: '-0.2768'
      largest_face: '0.01967'
      open_grass: '-0.1817'
      patches: 0.1084 0.1133 0.09651 0.05364 0.08919 0.08084 0.06677 0.08646
      pitch_share: '-0.1119'
      player_count: '0.03461'
      player_thickness: '-0.01544'
      portrait: -0.1259 0.1173 0.1196 0.1271 0.01719 0.05006 -0.04362 0.05872 0.4483 -0.07519 -0.0319 -0.1561 -0.01154 0.1428 -0.05609 -0.1917 0.4562 0.05468 -0.08136 0.01421 -0.03499 0.3802 0.01241 0.05073 -0.02134 -0.1262 0.2707 -0.03707 -0.04177 -0.05424 0.01069 0.6872 -0.02782 -0.02639 -0.03464 0.007094 0.02395 -0.02741 0.03966 0.01914 -0.01372 -0.1156 -0.07175 -0.02503 -0.06465 0.09653 0.0263 -0.0599 -0.08183 -0.01927 0.1113 0.06049 -0.0435 -0.06521 0.02179 0.1471 -0.177 -0.06315 -0.09272 -0.0009601 0.1421 0.09613 -0.05503 -0.04785 0.01159 0.03529 0.3598 -0.04289 -0.1256 0.03559 0.03134 0.0845 -0.05598 -0.1443 0.0205 -0.01245 -0.121 -0.05278 0.07928 0.02939 -0.02199 -0.3952 -0.04783 -0.07073 0.05848 0.0915 0.1795 -0.08431 -0.0528 0.04748 -0.1756 0.5479
      saturation: '0.3768'
      shallow_focus: '0.01759'
      skin_share: '0.06285'
      tallest_player: '0.006588'
      texture_layout: -0.02056 -0.08534 -0.07154 -0.05876 -0.02623 -0.09988 -0.0718 -0.03816 -0.01388 -0.1319 -0.08169 -0.08752 0.04171 -0.1403 -0.07387 -0.196 0.07872 0.08733 0.1813 0.04449 0.1803 0.04542 -0.06845 -0.05833 0.2857 0.03434 0.03729 0.006939 0.06253 0.06997 0.03071 0.0843 0.005288 -0.01328 -0.003618 -0.06929 -0.0491 -0.01861 0.01138 -0.03963 -0.009851 0.0373 0.01992 -0.02998 0.02049 0.04088 0.06623 -0.07276 0.02288 0.02262 0.06748 0.05104 0.03823 0.07517 0.4249 0.07156 0.04704 -0.03442 0.1296 2.629e-06 -0.02475 -0.02726 0.09579 -0.1713 -0.0435 -0.01558 0.002621 -0.1149 0.009315 -0.009627 -0.03485 0.01299 0.01415 0.01384 -0.02116 0.04147 0.03209 0.02122 0.0133 0.02879 0.07127 0.02966 0.05334 0.006512 -0.01968 -0.02881 -0.1087 0.1347 0.403 0.08688 0.04692 0.01739 -0.1581 -0.03293 -0.02766 -0.03171 0.1226 0.2843 -0.0684 -0.08118 -0.04291 -0.09747 -0.02119 -0.06916 -0.08056 -0.1073 -0.007438 -0.04798 -0.06837 -0.05667 0.01364 -0.05482 -0.02513 -0.06787 0.07678 -0.0295 0.02267 -0.06751 -0.239 -0.1941 0.02299 -0.07055 0.4176 0.1286 0.04801 -0.1681 -0.1555 -0.04386 -0.03565 -0.05047 0.04444 0.08464 0.02651 -0.06381 0.01579 -0.03159 -0.00468 -0.07326 -0.05196 -0.02411 0.008045 -0.05956 -0.03934 0.02726 0.0224 -0.05906 -0.02385 0.001784 0.04495 -0.07696 -0.02023 -0.04363 -0.07693 -0.06801 -0.0004185 0.05939 0.3845 0.1029 0.03137 -0.008793 0.044 -0.03982 -0.02948 -0.02669 0.0737 0.1897 -0.09027 -0.08743 -0.09235 -0.1272
      texture_mix: -0.07246 -0.308 -0.007675 0.1255 -0.8071 -0.02399 0.3187 -1.231 -0.1919 -0.7373 -0.08077 0.01233 0.2726 2.471 -0.6374 -0.989 0.134 -0.9914 0.8855 -0.5346 -0.3354 -0.3596 0.3264 0.1657 1.5 0.1657 -0.1857 -0.5002 1.406 -0.07065 0.452 -0.5932 1.015 0.3506 0.8163 -0.5086 -0.07792 -0.1537 -0.4958 1.127 -0.1106 0.2567 0.3732 1.258 -0.6021 -1.009 0.2769 -1.412 -0.9694 -0.03391 0.03698 -0.162 0.2097 0.2273 -0.1393 0.3391 0.4804 -0.2717 -0.7243 -0.1683 0.5601 -0.1617 -0.2667 0.5077 0.03816 -0.46 1.21 1.907 2.429 -0.5011 2.209 1.266 1.121 0.1448 -0.07051 0.2462 0.2872 -0.2592 0.7552 -0.5793 0.3985 1.011 0.91 -0.4153 0.7408 0.6197 0.7078 -0.1451 0.3189 0.2726 -0.4846 0.9514 0.03619 -1.268 0.2276 0.7575 0.6008 0.1417 -1.1 0.01515 0.5295 0.3079 -0.7145 0.713 0.2391 2.184 0.5877 -0.4471 0.6599 1.007 0.01096 -1.212 -0.9713 -0.5336 0.516 0.2958 -0.003068 0.1354 -0.07905 -0.1799 0.09807 0.7328 -0.8384 -0.4058 0.5885 1.087 0.2021 0.306 0.3754 1.618 1.446 0.9414 -0.4226 0.4053 -0.1126 0.1172 1.32 0.9885 1.611 -0.749 2.071 2.051 1.976 0.1064 -0.2009 0.5971 -0.2592 -1.897 -1.324 -0.9376 -1.115 -1.823 0.2222 0.3344 0.5599 0.8315 0.09997 1.335 1.333 0.6405 1.126 0.8045 1.92 0.3757 0.6076 -0.6662 0.5539 0.008241 -0.05663 -0.2385 -0.1979 -0.3994 -1.037 -0.9872 -1.698 -0.08482 -1.054 -0.6394 -2.098 -0.5369 -0.4931 -0.9539 -0.9962 -0.1725 -0.5034 -1.06 -0.3294 0.4079 0.5468 -0.003364 -2.104 -2.17 -1.017 -1.672 -1.19 -1.372 2.171 0.8533 0.384 1.029 -0.03051 -1.059 2.379 0.08783 -0.09675 0.3097 -1.069 -1.508 -0.2671 0.01628 -2.773 -3.143 -2.619 -3.343 -3.355 -3.587 -2.017 -3.012 -2.328 -1.532 -2.41 0.01469 -0.7228 1.017 -0.5732 0.9713 -0.7493 -0.1066 -0.4952 0.7558 -0.03004 -0.3506 -0.2384 0.1104 -0.707 0.2643 0.4109 1.229 -0.2826 1.247 0.5627 0.7685 0.4984 0.8044 0.5649 0.1963 0.1559 -0.5981 -0.2194 0.1003 -0.2799 0.03564 -0.03089 -0.3416 -0.6713 -0.002548 0.04286 -0.5001 -0.8607 1.196 -1.236 -0.2165 -0.9039 1.703 0.7042 0.04093 -0.9015 -0.2629 1.975 0.5024 0.4519 -0.5063 -0.1326 0.2397 0.3007 0.00498 0.5411 0.4276 0.3948 0.48 0.8718 0.1982 0.6682 0.3847 0.973 -0.5441 0.05502 -0.1254 0.4031 -0.8517 0.2858 0.4046 0.536 0.6563 0.06821 0.6297 -0.5574 -0.2963 0.6071 -0.04211 0.654 -0.5163 -0.504 -0.9512 0.8151 -0.3743 -0.1868 -0.8902 0.8634 -0.3152 -0.08524 -0.354 -0.3071 -0.6206 -0.5724 0.4539 0.4412 0.9079 -0.1842 0.862 -1.234 0.2131 0.04197 -0.2496 -0.03043 -0.02725 0.5302 0.2849 0.4974 0.01067 0.1334 0.2989 0.1596 0.713 -0.2567 0.5107 0.4198 0.8008 0.347 0.4098 0.6461 0.2444 0.8228 -0.4628 -0.3073 0.4208 0.116 -0.2223 -0.3296 0.2133 -0.0422 0.5904 0.4225 0.3695 0.4805 0.5992 0.4683 0.1955 0.4317 0.8299 0.1546 -0.3157 0.3025 0.4478 0.3827 -0.09496 0.4082 0.3467 0.1399 -0.04257 -0.3039 0.5671 -0.3992 -0.5208 0.2116 0.2595 0.3953 0.03579 0.2402 0.3605 0.5081 0.6013 0.1816 0.2056 0.1717 0.4416 0.06662 0.1178 -0.2624 0.1028 0.3352 0.4341 0.0996 0.2931 0.6686 0.5159 -0.07362 0.7657 0.4877 -0.1826 -0.06242 0.2129 -0.04711 0.6673 -0.1391 -0.002886 -0.3533 0.5278 0.7117 0.3527 -0.7712 0.5039 0.6474 0.6814 -0.3057 -0.1751 1.726 -0.2426 -0.1533 -0.2521 1.339 0.5251 -0.515 -0.2395 -0.6025 -0.4292 -0.6622 0.7917 0.1108 0.08509 -0.2985 -0.02045 0.01915 -0.1755 0.005934 0.6709 -0.3055 -0.8661 -0.2955 0.5687 0.05064 -0.2676 0.1603 -0.615 -0.8948 -1.287 0.2715 -0.5961 -0.8879 -0.4867 -2.398 -0.1219 0.2881 -1.112 2.717 0.138 0.5585 -0.4532 1.025 0.7613 -1.244 -0.2719 -0.3935 -0.02159 -0.02297 -0.001818 -0.2728 0.3441 0.236 -0.01307 -0.4161 0.4314 -0.01848 0.09272 -0.5114 1.384 -0.731 -1.174 -0.4443 -0.5109 0.1063 -0.1426 0.2294 -0.6796 -0.1151 -0.07285 0.04355 -0.0953 0.298 -0.09668 0.8767 0.09606 -0.3827 -0.4471 -0.4455 0.007302 0.274 0.5379 -0.1388 -0.0169 -1.009 0.1876 -0.2422 -1.225 -0.4259 1.347 -0.08815 0.3929 -0.2469 0.7704 -0.6695 -0.05428 -0.5528 -0.2785 -0.6433 -0.07947 0.07988 -0.03602 0.06011 -0.0001159 0.08226 -1.561 -0.2725 -0.8039 -0.4025 0.8449 0.02267 -0.004495 0.4621 0.1328 0.08632 -0.3467 0.4187 -0.2231 0.4011 0.0251 -0.4565 0.1355 -0.2631 -0.5422 0.3708 0.3024 -0.0719 0.4542 -1.368 -1.633 -0.128 -0.5157 -1.208 -0.01067 -0.2914 0.3449 -0.4089 0.297 0.2109 0.2759 -0.5078 -0.6621 -0.4574 0.197 0.02664 0.8807 0.1772 1.034 0.5502 0.2215 -1.588 0.08659 0.571 0.6422 -1.069 -1.14 -0.9842 -0.3892 0.0469 -0.6731 -0.7368 -0.02674 -0.2898 -0.2951 -0.3249 -0.8885 -1.029 -0.4321 0.4856 0.1235 0.2347 -0.156 -0.096 -0.1465 -0.03339 -0.3528 0.5955 0.3334 -0.04819 0.08136 0.606 -0.2608 0.7481 -0.8219 0.4905 -1.142 0.6332 -0.7051 0.632 0.149 -0.1363 0.2066 0.31 0.0365 0.1991 0.03411 -0.2346 -0.09511 0.2693 0.09936 0.04952 0.1967 0.2083 -0.9563 0.3983 -0.6337 -0.2538 -0.09305 0.5312 0.1773 -0.3082 0.1574 -0.146 -0.01856 -0.04586 0.9389 -0.8449 -0.8316 0.02419 0.7937 0.4153 0.01958 -0.5088 -1.354 0.6356 0.2937 0.4211 -0.3559 0.6374 0.05894 -0.6189 -0.2977 -0.201 -1.212 0.6429 0.04101 -0.4006 -0.6539 -0.3661 -0.4745 1.096 -0.7675 -0.5704 -1.254 -0.2448 0.1617 0.2796 -0.1065 -0.9425 -0.5401
      tones: 0.119 0.1235 0.7424 -0.1603 0.08799 -0.1518
      typical_player: '0.002661'
  on_pitch:
    bias: 13.7206
    weights:
      body_sizes: -0.04669 0.07831 0.04821 0.03016 -0.005888 -0.1196 -0.08096 -0.1085 -0.1437 -0.225 -0.3098 -0.1586 0.03466 -0.1511 0.08598 0.05716 0.09597 -0.2401 -0.007559 -0.05009 -0.02113 -0.04237
      box_lines: '0.03024'
      coarseness: '0.01823'
      colour_variety: '0.002643'
      commonest_colour: '0.03617'
      corner_bend: '-0.05167'
      cut_off_figure: '0.02863'
      dark_share: '0.03449'
      edge_tilt: '-0.11'
      even_texture: '-0.007435'
      face_count: '0.04038'
      figure_sizes: 0.03624 0.03061 -0.01825 -0.002231 -0.006347 -0.01559 0.01324 0.004471 -0.002746 0.0299 -0.05331 -0.06591 -0.05562 -0.02487 -0.07291 -0.2196 -0.01857 0.001382 -0.008505 -0.01605 -0.01918 -0.02225 -0.01953 -0.01222
      fine_detail: '0.01469'
      flat_share: '-0.05817'
      full_height_figure: '-0.005888'
      grass_at_bottom: '0.1276'
      grass_at_top: '-0.1023'
      grass_in_centre: '0.04671'
      grass_roughness: '0.02433'
      grass_share: '0.05507'
      grass_tone: 0.1487 0.0865 -0.08081
      grass_underfoot: '0.1685'
      half_height_figure: '0.04821'
      halfway_line: '0.0393'
      largest_face: '-0.01465'
      open_grass: '0.1606'
      patches: -0.1286 -0.1041 -0.08282 -0.04384 -0.09886 -0.07531 -0.05804 -0.04999
      perspective: -0.0454 -0.01566 0.0003968 0.004485 0.006118 0.004485 0.0003968 -0.01566 -0.0454 -0.007885 0.007405 0.04589 -0.02262 0.02262 -0.04589 -0.007405 0.007885 0.09436 0.01167 0.07052 0.03675 -0.131 -0.05737 -0.1621 0.00142 -0.1621 -0.05737 -0.131 0.03675 0.07052 0.01167 0.09436 0.04511 -0.02176 -0.04585 0.02957 -0.0002167 -0.01986 -0.3345 -0.144 -0.03081 -0.07818 -0.07818 -0.03081 -0.144 -0.3345 -0.01986 -0.0002167 0.02957 -0.04585 -0.02176 0.04511 0.04478 0.05177 0.05405 0.04627 0.01756 0.003286 -0.001725 0.01367 -0.04303 -0.03766 -0.03766 -0.04303 0.01367 -0.001725 0.003286 0.01756 0.04627 0.05405 0.05177 0.04478 0.03305 0.008298 -0.0885 -0.1093 -0.09525 -0.05293 -0.06289 -0.03509 -0.003862 -0.04063 -0.04063 -0.003862 -0.03509 -0.06289 -0.05293 -0.09525 -0.1093 -0.0885 0.008298 0.03305 -0.1266 -0.2637 -0.2715 -0.1965 0 -0.1965 -0.2715 -0.2637 -0.1266 0.006907 -0.03318 0.02302 0.01767 0.01767 0.02302 -0.03318 0.006907 0.02904 0.2131 0.09361 -0.04223 0.4014 -0.01429 -0.01272 0 -0.01272 -0.01429 0.4014 -0.04223 0.09361 0.2131 0.02904 0.06167 0.1257 0.1751 0.05146 -0.05156 0.2243 0.08996 -0.2212 0.005846 0.1633 0.1633 0.005846 -0.2212 0.08996 0.2243 -0.05156 0.05146 0.1751 0.1257 0.06167 -0.2072 -0.06878 0.0592 0.04355 0.02531 0.04173 0.09906 0.2079 0.06308 0.04082 0.04082 0.06308 0.2079 0.09906 0.04173 0.02531 0.04355 0.0592 -0.06878 -0.2072 0.1263 0.001362 -0.1093 0.03503 0.03868 0.04592 0.1214 0.3639 0.04422 -0.08151 -0.08151 0.04422 0.3639 0.1214 0.04592 0.03868 0.03503 -0.1093 0.001362 0.1263 -0.07903 -0.03435 -0.006924 0.003524 0.006118 0.005193 0.007735 0.005578 -0.00393 0.002512 0.005223 0.007428 -0.02042 -0.01275 -0.03308 -0.001964 0.01341 0.06204 0.02308 0.02668 0.004403 0.01853 -0.03997 -0.1078 0.00142 -0.1583 -0.04766 -0.2581 0.08962 0.1111 -0.008511 0.08352 0.03673 -0.01586 -0.0149 0.008425 -0.005414 -0.03962 -0.2092 -0.1219 -0.06704 -0.0753 -0.05285 0.02551 -0.05686 -0.3308 0.0322 0.02919 0.06726 -0.08678 -0.01926 0.04535 0.04977 0.04869 0.02952 0.009835 -2.545e-05 -0.008198 0.01536 0.05196 -0.003513 -0.02661 -0.04318 -0.06551 -0.03202 -0.02104 0.02172 0.04022 0.08844 0.06681 0.04461 0.03641 0.05844 0.02161 -0.03754 -0.03981 -0.04566 -0.001798 -0.0644 -0.02715 -0.009013 -0.04065 -0.03584 0.001899 -0.03559 -0.04673 -0.08712 -0.09673 -0.1097 -0.09269 -0.01033 0.0007222
      pitch_lines: '0.0065'
      pitch_share: '0.05123'
      player_count: '-0.005987'
      player_thickness: '-0.006855'
      portrait: 0.0271 0.1899 -0.05339 -0.09107 -0.05548 0.02037 0.2524 -0.03559 -0.1593 -0.02335 -0.002586 0.06026 -0.02645 -0.162 0.02093 0.05906 0.07676 -0.02299 -0.116 0.0442 0.09078 0.0003161 -0.02226 -0.08065 0.01348 0.01416 -0.3043 -0.02659 -0.08109 0.01236 -0.01504 0.02698 0.02064 -0.008356 0.04497 0.01373 0.02465 0.01194 -0.03178 0.0231 0.006123 -0.1207 -0.002402 0.004138 0.03724 -0.04009 0.0987 0.03789 0.04536 0.003308 -0.0716 -0.3469 0.04283 0.01046 -0.005307 -0.02304 -0.1317 0.03515 0.0438 -0.02681 0.0418 0.03347 0.03652 -0.0298 -0.005918 -0.01902 -0.1197 0.04911 -0.05638 0.0033 0.003729 0.04382 0.05033 0.01302 0.008556 -0.0119 0.1537 0.0643 -0.005796 -0.009768 -0.03473 0.1522 0.06671 -0.02206 -0.01583 -0.00246 0.1153 0.07285 -0.01121 -0.004754 0.04527 -0.3978
      saturation: '-0.1339'
      shallow_focus: '-0.1918'
      skin_share: '-0.08667'
      slanted_boards: '-0.04581'
      tallest_player: '0.01576'
      texture_layout: 0.02932 0.0766 0.07582 0.03898 0.04473 0.09275 0.08006 0.06118 0.02587 0.1035 0.0861 0.07842 0.0006978 0.1196 0.1042 0.1229 0.02303 0.03684 -0.1071 0.06146 -0.1311 0.02491 0.03794 0.02861 -0.1975 -0.07744 -0.0257 -0.01761 -0.1351 -0.2922 -0.07287 -0.08571 -0.004472 -0.04631 0.01933 0.03566 0.02438 -0.0003806 0.02202 0.004075 -0.01031 -0.01128 0.02414 -0.03782 -0.03978 -0.04436 0.02065 -0.04696 -0.01371 -0.05672 0.04637 0.06857 -0.02994 -0.06971 -0.3005 -0.03436 -0.0007926 0.006472 -0.1052 -0.04411 0.01537 0.01138 -0.05219 0.08699 0.02013 0.03126 -0.04941 0.08934 -0.01826 0.01429 0.00915 -0.03052 -0.006352 0.02478 0.01173 -0.00836 -0.006638 0.01463 0.005541 0.003677 -0.0154 -0.01655 0.004606 0.01175 0.1191 0.1224 0.0804 -0.1221 -0.3158 -0.05876 0.02073 -0.04162 0.1287 -0.004882 0.02687 0.02734 -0.01594 -0.1088 -0.001513 0.02612 -0.02883 0.01698 -0.0528 0.01993 0.01715 -0.01438 -0.03542 0.05016 0.03287 0.002228 -0.0224 0.08463 0.03662 0.05854 -0.05141 0.08115 0.01863 0.05733 0.1031 0.1191 0.06277 0.01719 -0.3806 -0.05704 -0.009022 -0.02552 0.06822 0.004908 0.04388 0.03802 0.0127 -0.01324 -0.0291 -0.006961 0.04047 -0.006607 -0.001309 0.03206 0.02174 -0.02139 0.007811 0.02321 0.005057 -0.02451 0.01296 -0.00396 -0.01833 -0.02318 0.0008469 -0.02861 -0.01025 -0.02396 0.1033 0.1246 -0.01262 0.0169 -0.3433 -0.04357 0.0108 0.02041 -0.0214 -0.02141 0.01701 0.01304 -0.02532 -0.02769 0.01154 0.02062 -0.04921 0.05403
      texture_mix: 0.1902 0.3478 0.01512 -0.1428 0.516 0.07449 0.08409 0.8131 0.1767 0.4594 0.1645 0.2002 -0.126 -0.791 0.3996 0.3586 -0.1009 0.772 0.4031 0.4422 0.07459 -0.01318 -0.0002113 -0.06549 -0.6987 -0.1042 0.2351 0.3306 -0.445 0.3755 -0.05192 0.1406 0.09512 0.273 -0.4551 0.2046 0.05983 0.09791 -0.742 0.2046 -0.1457 0.06149 -0.2788 0.1709 0.4275 -0.06082 -0.2172 0.7127 0.1955 0.459 -0.2283 0.5499 0.01425 0.4483 0.1415 -0.5586 -0.2665 -0.1487 -0.2105 0.05584 -0.149 -0.1565 -0.2688 0.01193 0.09155 0.4542 -0.5757 -0.6322 -0.4045 -0.1504 -0.5137 -0.2763 0.02474 -0.3819 0.4329 -0.2307 -0.3222 0.2648 -0.1406 0.03224 -1.097 -0.09476 -0.339 0.1058 -0.2851 0.1378 -0.4805 -0.09235 -0.03504 0.3311 0.2476 -0.4245 0.3027 0.1201 0.384 -0.4533 -0.1513 0.3008 1.294 0.08585 -0.408 0.519 0.6881 -0.3174 -0.1033 -0.919 -0.2758 0.4556 0.1036 -0.8862 -0.1389 0.5721 1.514 0.105 -0.1841 -0.2493 -0.007079 0.02517 0.05949 0.113 -0.6168 -0.2099 0.1319 -0.7692 -0.3596 0.3239 0.2194 -0.2359 0.08627 0.09989 -0.03704 -0.4832 0.1185 -0.3399 -0.07745 0.1405 -0.3099 -0.345 -0.5407 -0.4864 -0.004241 -0.06471 0.05498 -0.6536 1.102 0.7046 0.271 0.3077 0.3614 0.2629 0.1236 -0.5264 0.1031 0.4549 -0.03467 -0.2382 -0.2187 0.1173 -0.74 -0.3435 -0.5159 0.09594 -0.6329 -0.4741 -0.4177 0.1583 -0.3043 -0.2537 -0.4287 0.2153 0.08493 0.2596 0.2978 0.6285 0.7232 -0.1776 0.5049 0.6475 0.815 -0.1824 0.8654 0.8634 0.4603 0.09288 0.5137 0.8415 0.4524 -0.3049 -0.229 -0.002065 1.535 2.17 0.5277 1.547 1.487 1.665 -0.4971 -0.08772 0.9743 0.7543 1.529 1.184 -0.8823 0.9085 0.07933 0.3269 0.4856 0.4899 0.1686 0.03552 1.522 1.178 2.597 1.248 2.376 2.288 2.956 2.214 1.964 1.633 1.675 1.395 0.6513 0.8029 0.535 0.2582 0.01856 0.08388 0.03788 -0.1754 0.06203 0.2716 -0.09324 0.1673 0.1629 0.002902 -0.3144 -0.2887 -0.346 -0.122 0.2072 0.03615 -0.3455 -0.4317 -0.0006998 -0.1758 -0.1294 0.2134 0.1345 0.00992 0.06579 -0.1574 -0.002557 0.2592 0.2493 -0.1885 0.1144 0.1725 0.05862 -0.4744 0.3329 -0.2139 0.3996 -0.6443 -0.581 -0.5996 -0.1125 -0.5121 -1.141 0.2315 0.253 0.0239 -0.09267 -0.02779 -0.1682 -0.02837 -0.002548 -0.2884 -0.01293 -0.2379 0.1044 0.07309 0.06451 -0.04572 0.05523 0.02208 0.03639 0.3348 -0.2983 -0.1678 -0.3453 -0.2488 -0.2494 -0.15 -0.04621 -0.1809 0.2478 0.04796 -0.02008 0.01022 -0.5616 -0.1009 0.2926 -0.1076 -0.3158 -0.01668 0.653 0.3515 -0.1958 0.06466 0.6528 0.8652 -0.04214 0.1543 0.527 0.523 0.02584 -0.02236 0.07233 0.04943 0.9253 -0.07165 0.1064 0.1719 0.03213 -0.0101 -0.07003 -0.1358 0.1792 -0.1439 -0.005501 -0.2034 -0.1159 -0.3134 -0.006497 -0.2513 -0.3078 -0.145 0.03381 -0.04177 -0.5009 0.6577 0.1023 0.3198 -0.2167 0.05688 0.02277 0.2666 -0.3009 0.01668 0.03641 -0.441 -0.4333 -0.4937 -0.4114 -0.5477 -0.5465 -0.5503 -0.6701 -0.5442 -0.1345 -0.1023 -0.3601 -0.4225 -0.1214 0.04816 -0.2868 -0.3457 -0.289 -0.08064 -0.157 -0.45 0.2124 0.131 -0.1444 -0.2418 -0.0002556 0.0186 -0.3229 -0.5924 -0.5933 -0.5484 -0.439 -0.5329 -0.5879 -0.6666 -0.3218 -0.4035 -0.09521 -0.4215 -0.226 -0.2953 -0.1626 -0.2765 -0.3805 -0.3326 0.03382 -0.2171 -0.3641 0.03335 -0.07604 -0.146 0.0235 0.1316 0.06371 0.00863 0.1779 0.2125 -0.267 -0.1951 0.4393 0.02119 -0.1576 0.1384 0.1828 0.1359 -0.9087 -0.06652 0.04622 -0.1234 -0.635 -0.2906 0.2271 0.1195 0.6137 -0.119 0.03307 -0.2781 -0.03904 -0.02508 0.2816 0.428 0.0005451 0.04367 -0.0047 0.1665 0.1051 0.3363 0.2611 0.5664 0.01867 0.1844 0.07303 1.395 0.7107 1.054 -0.04583 0.5969 0.1516 -0.07569 1.303 -0.4365 -0.4277 0.676 -1.309 0.4477 -0.6676 0.06269 -0.9201 -0.3891 0.6639 0.1621 0.3887 -0.1771 0.01932 0.03556 0.1512 -0.05206 -0.05027 0.2718 0.2131 0.1192 -0.2348 0.4356 0.7573 -0.01088 0.63 0.6599 0.5818 0.5769 0.02709 0.238 0.2476 0.2242 0.00248 0.1778 0.05627 0.05384 -0.2703 -0.005597 0.05873 -0.125 -0.04459 0.2295 0.1288 -0.04013 -0.1137 -0.638 0.3042 0.08164 0.45 -0.5378 0.2948 0.1729 0.8162 -0.9698 0.1821 0.4125 0.651 -0.03524 0.5379 0.599 0.6838 0.8479 0.1788 -0.009691 0.219 0.02497 -0.0671 -0.1387 0.1109 0.3431 0.103 0.2594 0.1777 0.06722 0.009406 0.0008814 -0.3617 -0.093 -0.2411 -0.165 -0.08896 0.1953 -0.07114 0.02485 0.1931 -0.1175 -0.06414 0.5074 -0.2508 -0.2068 -0.3511 -0.4566 0.3436 0.499 0.1577 -0.2501 0.8186 0.08965 -0.08663 -0.2387 0.4052 -0.04874 -0.02093 -0.1907 0.05523 0.2439 0.3271 0.07374 -0.08003 0.2981 0.08198 -0.1304 -0.02292 0.3679 0.1086 -0.252 -0.3079 0.2979 0.1114 0.3607 0.2084 0.0925 -0.2288 -0.1094 -0.02995 0.00529 -0.1376 0.565 0.3791 0.655 0.6725 0.1664 -0.7716 -0.06522 -0.5142 -0.1828 -0.1409 0.2438 -0.4391 0.2358 -0.02712 -0.08542 -0.03053 -0.1331 -0.2305 -0.1328 -0.321 0.1581 -0.2508 0.1779 -0.3494 0.1991 -0.27 -0.2995 0.1184 -0.1135 -0.241 -0.0738 -0.05508 0.08586 0.1657 0.0481 -0.1781 -0.3141 -0.15 0.1753 -0.2212 0.4337 0.006958 0.6186 0.3073 0.5023 -0.1941 0.02934 0.1085 -0.09601 0.1181 -0.02775 -0.3783 -0.3115 0.09547 0.4601 -0.2384 -0.4241 0.06523 0.9092 -0.2795 0.6965 0.2223 -0.2103 -0.07434 0.3066 -0.1187 0.3221 0.07905 -0.117 0.2724 0.207 -0.2096 0.01357 0.1621 -0.1618 -0.1028 0.3044 -0.1923 0.4966 0.2256 0.2927 0.003118 0.001607 0.07994 0.0737 0.2221 0.2259
      tones: -0.05472 -0.06589 -0.5641 0.02901 -0.1236 0.07492
      typical_player: '0.02055'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
