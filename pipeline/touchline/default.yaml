# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, body_sizes: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, frozen_share: 1, full_height_figure: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, half_height_figure: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, portrait: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.059801249918035856
    close_up: 0.14709895735532552
    crowd: 0.07268983107460919
    goal_area: 0.22693543396695398
    graphic: 0.06145164883265092
    medium: 0.1476461438331372
    midfield: 0.168463517323817
    other: 0.11591321769547519
  calibration:
    sharpness: 0.009048785339286802
    power: 1.0
  rules:
  - if: {subject_size: above medium, crowd_texture: not very high, dugout: fairly high, outside_stadium: not very high}
    then: bench
    confidence: 0.23682019862560372
    support: 649.6227723447656
    lower_confidence: 0.29865352626620656
    lower_support: 599.5424165493716
  - if: {wide_angle: not high, dugout: high}
    then: bench
    confidence: 0.21449590506004879
    support: 539.6543353586707
    lower_confidence: 0.31310646806391895
    lower_support: 370.8950096719117
  - if: {shallow_focus: fairly low, subject_size: above medium, outside_stadium: at most medium}
    then: bench
    confidence: 0.2731599352111633
    support: 445.52652653929425
    lower_confidence: 0.4108294864719789
    lower_support: 245.14551802111868
  - if: {subject_size: high, dugout: above medium}
    then: bench
    confidence: 0.173921994361439
    support: 648.1710115652662
    lower_confidence: 0.18954233203493795
    lower_support: 319.8224016309163
  - if: {wide_angle: below medium, subject_size: fairly high, dugout: at least medium}
    then: bench
    confidence: 0.18048097317930334
    support: 559.6237464456607
    lower_confidence: 0.18697070497030954
    lower_support: 458.69756994188674
  - if: {dark_share: above medium, face_count: not low, shallow_focus: fairly low, outside_stadium: at most medium}
    then: bench
    confidence: 0.18045449458353272
    support: 402.206323024312
    lower_confidence: 0.2556932606514632
    lower_support: 220.42849430167823
  - if: {saturation: not high, subject_size: fairly high, crowd_texture: below medium}
    then: bench
    confidence: 0.2166982544633783
    support: 268.4439771652973
    lower_confidence: 0.24594179451330017
    lower_support: 149.7765737831283
  - if: {dark_share: fairly high, crowd_texture: below medium, outside_stadium: not high}
    then: bench
    confidence: 0.16627303736959512
    support: 239.47280893451014
    lower_confidence: 0.2052176001375448
    lower_support: 180.98040371167508
  - if: {subject_size: high, dugout: not very high, drawn: not high}
    then: close_up
    confidence: 0.3806000889840967
    support: 1508.2668915364557
    lower_confidence: 0.4985223851045955
    lower_support: 736.6632712599621
  - if: {shallow_focus: not low, near_players: very high, crowd_texture: at most medium, dugout: at most medium}
    then: close_up
    confidence: 0.5353043089687302
    support: 525.3844441426376
    lower_confidence: 0.6097243757648848
    lower_support: 286.03180387745624
  - if: {player_thickness: fairly high, shallow_focus: not low, crowd_texture: fairly low}
    then: close_up
    confidence: 0.3402844347645713
    support: 620.4661666225446
    lower_confidence: 0.4450087809521502
    lower_support: 435.5713262917782
  - if: {full_height_figure: very high, coarseness: high, outside_stadium: not high}
    then: close_up
    confidence: 0.559325503563173
    support: 524.4527189548196
    lower_confidence: 0.7450827226308478
    lower_support: 123.89869717696024
  - if: {player_count: below medium, half_height_figure: fairly high, dugout: at most medium, outside_stadium: fairly low}
    then: close_up
    confidence: 0.434706487502566
    support: 564.2830009535063
    lower_confidence: 0.5950245427995108
    lower_support: 229.51616226720563
  - if: {wide_angle: low, subject_size: very high}
    then: close_up
    confidence: 0.5115225286910762
    support: 512.7696523038693
    lower_confidence: 0.4949607974259664
    lower_support: 267.01523316958975
  - if: {pitch_lines: below medium, player_thickness: high, drawn: at most medium, outside_stadium: below medium}
    then: close_up
    confidence: 0.3246861282112472
    support: 661.2851868365517
    lower_confidence: 0.5457571152964088
    lower_support: 223.55966165886773
  - if: {action: very high, grass_underfoot: fairly low}
    then: close_up
    confidence: 0.5709521462315735
    support: 305.8807781419902
    lower_confidence: 0.687528338546226
    lower_support: 159.4737980011233
  - if: {action: high, wide_angle: very low}
    then: close_up
    confidence: 0.7482812731242353
    support: 236.3384991599815
    lower_confidence: 0.8670705131869175
    lower_support: 123.4029753942268
  - if: {largest_face: not very high, grass_share: below medium, fine_detail: at least medium, crowd_texture: very high}
    then: crowd
    confidence: 0.6411465505213765
    support: 412.8026926041319
    lower_confidence: 0.8304527483378833
    lower_support: 226.1918394232919
  - if: {drawn: not high, on_pitch: fairly low}
    then: crowd
    confidence: 0.20396524555861723
    support: 813.3981203974996
    lower_confidence: 0.220929231968152
    lower_support: 603.1893176679582
  - if: {grass_share: low, wide_angle: at most medium, on_pitch: fairly low}
    then: crowd
    confidence: 0.2632123493335911
    support: 636.8479709265657
    lower_confidence: 0.2773389280708058
    lower_support: 459.42904197703615
  - if: {largest_face: at most medium, even_texture: extremely high}
    then: crowd
    confidence: 0.6998842619621303
    support: 202.44488864395632
    lower_confidence: 0.8169825589035737
    lower_support: 136.40387464413453
  - if: {face_count: fairly high, grass_at_bottom: fairly low, crowd_texture: fairly high}
    then: crowd
    confidence: 0.29002935232058913
    support: 470.28422598091515
    lower_confidence: 0.39790573746355073
    lower_support: 227.73109598615355
  - if: {pitch_share: fairly low, shallow_focus: not very high, wide_angle: at most medium, dugout: not high}
    then: crowd
    confidence: 0.19386787541208522
    support: 655.3732962113139
    lower_confidence: 0.23288024506991753
    lower_support: 368.89477782614273
  - if: {skin_share: high, coarseness: not very high, shallow_focus: not high, on_pitch: below medium}
    then: crowd
    confidence: 0.2719581559697556
    support: 349.02634013729664
    lower_confidence: 0.3345316682656848
    lower_support: 237.01429949984853
  - if: {crowd_texture: very high, on_pitch: very low}
    then: crowd
    confidence: 0.47761141748783675
    support: 283.95269054241805
    lower_confidence: 0.5793745394573769
    lower_support: 108.56653046161853
  - if: {face_count: very high, even_texture: very high, crowd_texture: above medium}
    then: crowd
    confidence: 0.6736226315791853
    support: 145.29525630999765
    lower_confidence: 0.766032574879051
    lower_support: 108.72507875242275
  - if: {skin_share: high, grass_at_bottom: very low, full_height_figure: not high, wide_angle: fairly low}
    then: crowd
    confidence: 0.5537948125135108
    support: 173.68515204271006
    lower_confidence: 0.6073010267131228
    lower_support: 75.5366611935498
  - if: {largest_face: below medium, grass_at_bottom: below medium}
    then: crowd
    confidence: 0.09619922035526118
    support: 347.4719113671929
    lower_confidence: 0.15101330074658945
    lower_support: 177.07530122375832
  - if: {tallest_player: below medium, typical_player: below medium, wide_angle: above medium, penalty_area: above medium}
    then: goal_area
    confidence: 0.676323603892745
    support: 1238.7292826112855
    lower_confidence: 0.9044772709003792
    lower_support: 685.2189901894786
  - if: {grass_in_centre: above medium, pitch_share: above medium, wide_angle: above medium, on_pitch: fairly high}
    then: goal_area
    confidence: 0.48709456829629355
    support: 1489.6319428373765
    lower_confidence: 0.44131654686753896
    lower_support: 574.3478565702294
  - if: {slanted_boards: very high, coarseness: below medium, near_players: fairly low}
    then: goal_area
    confidence: 0.7321823968473694
    support: 1055.5155513380928
    lower_confidence: 0.9397277554286326
    lower_support: 245.16511699840282
  - if: {pitch_lines: extremely high, player_thickness: at most medium}
    then: goal_area
    confidence: 0.6117388588217255
    support: 737.3968320326859
    lower_confidence: 0.8262914218710817
    lower_support: 107.88491618476145
  - if: {grass_in_centre: at least medium, player_thickness: below medium, coarseness: very low, penalty_area: not very low}
    then: goal_area
    confidence: 0.4973913274760927
    support: 743.0451528091806
    lower_confidence: 0.6437900766702834
    lower_support: 274.81664751678414
  - if: {pitch_lines: very high, edge_tilt: very high, wide_angle: above medium}
    then: goal_area
    confidence: 0.5658417253615876
    support: 783.5089445064251
    lower_confidence: 0.9509143100237992
    lower_support: 190.97538576555453
  - if: {slanted_boards: not low, open_grass: very high, typical_player: fairly low}
    then: goal_area
    confidence: 0.47181194559678247
    support: 465.73346783235075
    lower_confidence: 0.5288960517239573
    lower_support: 136.63130409772862
  - if: {even_texture: fairly low, drawn: very high}
    then: graphic
    confidence: 0.38976789132264017
    support: 602.9770906317972
    lower_confidence: 0.7543141807088521
    lower_support: 500.0021281281352
  - if: {skin_share: not very high, flat_share: high, drawn: above medium, on_pitch: low}
    then: graphic
    confidence: 0.4627229210447206
    support: 614.3971601741277
    lower_confidence: 0.5616901800179288
    lower_support: 461.9081178098616
  - if: {even_texture: at most medium, outside_stadium: extremely high, on_pitch: at most medium}
    then: graphic
    confidence: 0.52819354654163
    support: 481.2325697058027
    lower_confidence: 0.5918705269763243
    lower_support: 284.71674634842583
  - if: {pan_speed: low, face_count: fairly low, even_texture: at most medium, on_pitch: at most medium}
    then: graphic
    confidence: 0.7841597752588004
    support: 240.07928792192877
    lower_confidence: 0.9247415525625252
    lower_support: 228.4590308352967
  - if: {frozen_share: above medium, pan_speed: fairly low, skin_share: not high, outside_stadium: high}
    then: graphic
    confidence: 0.5912483768472783
    support: 232.09355835564065
    lower_confidence: 0.8287480001075718
    lower_support: 180.91198902166389
  - if: {frozen_share: not low, outside_stadium: very high}
    then: graphic
    confidence: 0.4239702244543696
    support: 238.35715990156112
    lower_confidence: 0.600965098495101
    lower_support: 158.77093261264883
  - if: {colour_variety: below medium, skin_share: at most medium}
    then: graphic
    confidence: 0.11288184436963095
    support: 615.6659259947826
    lower_confidence: 0.12956067675717506
    lower_support: 581.4201185014803
  - if: {skin_share: extremely low, flat_share: not low, outside_stadium: high}
    then: graphic
    confidence: 0.42130514707160044
    support: 161.81703932929983
    lower_confidence: 0.4548105918547256
    lower_support: 124.53304148526685
  - if: {largest_face: fairly low, near_players: fairly high, subject_size: fairly low, outside_stadium: below medium}
    then: medium
    confidence: 0.8834596830191868
    support: 807.6743219442293
    lower_confidence: 0.9508754512689107
    lower_support: 217.35161860094593
  - if: {full_height_figure: at most medium, on_pitch: above medium}
    then: medium
    confidence: 0.20295328210015276
    support: 1471.566224903587
    lower_confidence: 0.2333659276905093
    lower_support: 938.0208881601245
  - if: {player_count: above medium, near_players: at least medium, subject_size: at most medium, outside_stadium: low}
    then: medium
    confidence: 0.3605595732531707
    support: 793.8395806800754
    lower_confidence: 0.7817059167263523
    lower_support: 170.68690618328534
  - if: {near_players: above medium, subject_size: low, drawn: at most medium}
    then: medium
    confidence: 0.9420379344455315
    support: 486.3823351274959
    lower_confidence: 0.9679458765899165
    lower_support: 136.30104185968852
  - if: {player_count: at least medium, typical_player: fairly high, subject_size: below medium, crowd_texture: low}
    then: medium
    confidence: 0.370821868709748
    support: 802.1879507127202
    lower_confidence: 0.6057059761749184
    lower_support: 237.50804598465726
  - if: {wide_angle: fairly low, on_pitch: at least medium}
    then: medium
    confidence: 0.39646032893836175
    support: 576.6435868215216
    lower_confidence: 0.3925523646647737
    lower_support: 246.91387655547715
  - if: {near_players: very high}
    then: medium
    confidence: 0.3807812359188118
    support: 462.1646748405843
    lower_confidence: 0.33200190554910786
    lower_support: 233.98426190427904
  - if: {near_players: above medium, drawn: low}
    then: medium
    confidence: 0.37835638824588846
    support: 409.03266327555485
    lower_confidence: 0.4065226952661244
    lower_support: 116.35008870981018
  - if: {grass_in_centre: fairly high, player_count: above medium, player_thickness: at most medium, penalty_area: at most medium}
    then: midfield
    confidence: 0.5397503384061965
    support: 1545.6029601002142
    lower_confidence: 0.7707250091519849
    lower_support: 656.1618055172323
  - if: {corner_bend: at most medium, typical_player: below medium, half_height_figure: at most medium, wide_angle: fairly high}
    then: midfield
    confidence: 0.5945859066253774
    support: 1222.6915453297675
    lower_confidence: 0.6828885496922289
    lower_support: 548.2010028829209
  - if: {slanted_boards: low, tallest_player: fairly low, wide_angle: above medium}
    then: midfield
    confidence: 0.6600921962663817
    support: 695.8359634537298
    lower_confidence: 0.8274343130492515
    lower_support: 151.31134388281868
  - if: {half_height_figure: extremely low, penalty_area: low}
    then: midfield
    confidence: 0.7701089515235793
    support: 633.5487454879643
    lower_confidence: 0.8751902631285373
    lower_support: 100.43123864693278
  - if: {pitch_share: fairly high, wide_angle: high, drawn: fairly low}
    then: midfield
    confidence: 0.4420277471112036
    support: 667.2120643378748
    lower_confidence: 0.40627422592321805
    lower_support: 201.2159477384535
  - if: {flat_share: not very high, away_from_pitch: fairly high}
    then: other
    confidence: 0.583566684131124
    support: 703.3842193366497
    lower_confidence: 0.8723182017885903
    lower_support: 590.625510163005
  - if: {pitch_lines: not very high, drawn: not very high, outside_stadium: high}
    then: other
    confidence: 0.38998669781938206
    support: 1030.0440020719668
    lower_confidence: 0.6345722860228847
    lower_support: 668.8937241897112
  - if: {colour_variety: at most medium, dark_share: not very low, outside_stadium: fairly high, on_pitch: below medium}
    then: other
    confidence: 0.23619951965834876
    support: 895.3336928727277
    lower_confidence: 0.441606189286239
    lower_support: 386.8875660778697
  - if: {grass_share: fairly low, flat_share: not high, outside_stadium: extremely high}
    then: other
    confidence: 0.8856422096425839
    support: 381.67407272269855
    lower_confidence: 0.9596135556118953
    lower_support: 130.73492139290147
  - if: {pitch_lines: below medium, on_pitch: very low}
    then: other
    confidence: 0.25621796226901794
    support: 601.767835661724
    lower_confidence: 0.2512319160568148
    lower_support: 330.135256127643
  - if: {flat_share: below medium, on_pitch: not high}
    then: other
    confidence: 0.17415110204179915
    support: 515.4786476470968
    lower_confidence: 0.21350891539302436
    lower_support: 469.3958134793697
  - if: {colour_variety: nil}
    then: other
    support: 3820.0
  variables:
    action:
      high: {upper: {rising: [-1.719, -0.992]}, lower: {rising: [-1.419, -0.692]}}
      very high: {upper: {rising: [-1.68, -0.61]}, lower: {rising: [-1.29, -0.22]}}
    frozen_share:
      not low: {upper: {rising: [0.114, 0.217]}, lower: {rising: [0.155, 0.258]}}
      above medium: {upper: {rising: [0.376, 0.497]}, lower: {rising: [0.424, 0.545]}}
    pan_speed:
      low: {upper: {falling: [-4.889, -4.396]}, lower: {falling: [-5.06, -4.567]}}
      fairly low: {upper: {falling: [-4.05, -2.9]}, lower: {falling: [-4.51, -3.36]}}
    colour_variety:
      nil: {falling: [0.005, 0.02]}
      below medium: {upper: {falling: [2.593, 2.912]}, lower: {falling: [2.462, 2.782]}}
      at most medium: {upper: {falling: [2.4, 4.68]}, lower: {falling: [1.23, 3.51]}}
    dark_share:
      not very low: {upper: {rising: [2.36e-05, 3.6e-05]}, lower: {rising: [2.97e-05, 4.21e-05]}}
      above medium: {upper: {rising: [0.0322, 0.0837]}, lower: {rising: [0.0501, 0.1016]}}
      fairly high: {upper: {rising: [0.07, 0.17]}, lower: {rising: [0.11, 0.21]}}
    face_count:
      fairly low: {upper: {falling: [1.64, 2.192]}, lower: {falling: [1.422, 1.975]}}
      not low: {upper: {rising: [0.585, 1.307]}, lower: {rising: [0.859, 1.581]}}
      fairly high: {upper: {rising: [0.91, 3.72]}, lower: {rising: [1.98, 4.79]}}
      very high: {upper: {rising: [3.26, 3.587]}, lower: {rising: [3.389, 3.716]}}
    largest_face:
      fairly low: {upper: {falling: [1.77, 9.11]}, lower: {falling: [-1.77, 5.58]}}
      below medium: {upper: {falling: [3.71, 7.14]}, lower: {falling: [2.32, 5.75]}}
      at most medium: {upper: {falling: [4.73, 7.91]}, lower: {falling: [3.5, 6.68]}}
      not very high: {upper: {falling: [6.87, 9.49]}, lower: {falling: [5.96, 8.58]}}
    saturation:
      not high: {upper: {falling: [0.382, 1.049]}, lower: {falling: [0.117, 0.784]}}
    skin_share:
      extremely low: {upper: {falling: [0.00114, 0.00699]}, lower: {falling: [-0.00114, 0.0047]}}
      at most medium: {upper: {falling: [0.2444, 0.3318]}, lower: {falling: [0.2108, 0.2982]}}
      not high: {upper: {falling: [0.351, 0.481]}, lower: {falling: [0.3, 0.429]}}
      not very high: {upper: {falling: [0.295, 1.135]}, lower: {falling: [0.004, 0.844]}}
      high: {upper: {rising: [0.323, 0.45]}, lower: {rising: [0.373, 0.501]}}
    pitch_lines:
      below medium: {upper: {falling: [0.29, 1.88]}, lower: {falling: [-0.29, 1.3]}}
      not very high: {upper: {falling: [1.66, 6.37]}, lower: {falling: [-0.01, 4.7]}}
      very high: {upper: {rising: [0.1, 4.82]}, lower: {rising: [1.57, 6.29]}}
      extremely high: {upper: {rising: [1.03, 5.21]}, lower: {rising: [2.37, 6.55]}}
    slanted_boards:
      low: {upper: {falling: [0.443, 1.107]}, lower: {falling: [0.142, 0.806]}}
      not low: {upper: {rising: [0.146, 0.87]}, lower: {rising: [0.443, 1.167]}}
      very high: {upper: {rising: [0.22, 3.06]}, lower: {rising: [1.26, 4.1]}}
    corner_bend:
      at most medium: {upper: {falling: [0.048, 0.331]}, lower: {falling: [-0.048, 0.235]}}
    edge_tilt:
      very high: {upper: {rising: [-0.073, 0.615]}, lower: {rising: [0.082, 0.77]}}
    grass_at_bottom:
      very low: {upper: {falling: [9.6e-06, 5.77e-05]}, lower: {falling: [-9.6e-06, 3.84e-05]}}
      fairly low: {upper: {falling: [0.174, 1.113]}, lower: {falling: [-0.174, 0.766]}}
      below medium: {upper: {falling: [0.235, 1.162]}, lower: {falling: [-0.125, 0.802]}}
    grass_in_centre:
      at least medium: {upper: {rising: [-0.221, 0.696]}, lower: {rising: [0.221, 1.138]}}
      above medium: {upper: {rising: [0.239, 0.666]}, lower: {rising: [0.41, 0.837]}}
      fairly high: {upper: {rising: [0.159, 0.882]}, lower: {rising: [0.396, 1.118]}}
    grass_share:
      low: {upper: {falling: [0.016, 0.095]}, lower: {falling: [-0.016, 0.0631]}}
      fairly low: {upper: {falling: [0.151, 0.806]}, lower: {falling: [-0.151, 0.504]}}
      below medium: {upper: {falling: [0.457, 0.701]}, lower: {falling: [0.359, 0.603]}}
    grass_underfoot:
      fairly low: {upper: {falling: [0.162, 1.148]}, lower: {falling: [-0.162, 0.824]}}
    open_grass:
      very high: {upper: {rising: [0.9539, 0.9757]}, lower: {rising: [0.9614, 0.9832]}}
    pitch_share:
      fairly low: {upper: {falling: [0.136, 0.827]}, lower: {falling: [-0.136, 0.554]}}
      above medium: {upper: {rising: [0.395, 0.903]}, lower: {rising: [0.589, 1.097]}}
      fairly high: {upper: {rising: [0.666, 0.779]}, lower: {rising: [0.721, 0.834]}}
    player_count:
      below medium: {upper: {falling: [0.69, 3.86]}, lower: {falling: [-0.65, 2.52]}}
      at least medium: {upper: {rising: [-0.61, 2.16]}, lower: {rising: [0.61, 3.38]}}
      above medium: {upper: {rising: [0.1, 2.82]}, lower: {rising: [1.47, 4.19]}}
    player_thickness:
      below medium: {upper: {falling: [-3.14, -0.96]}, lower: {falling: [-3.88, -1.7]}}
      at most medium: {upper: {falling: [-2.57, -2.049]}, lower: {falling: [-2.755, -2.234]}}
      fairly high: {upper: {rising: [-2.664, -2.207]}, lower: {rising: [-2.484, -2.027]}}
      high: {upper: {rising: [-3.85, -1.25]}, lower: {rising: [-2.74, -0.13]}}
    tallest_player:
      fairly low: {upper: {falling: [-3.11, -0.77]}, lower: {falling: [-3.91, -1.57]}}
      below medium: {upper: {falling: [-3.26, -0.23]}, lower: {falling: [-3.76, -0.73]}}
    typical_player:
      fairly low: {upper: {falling: [-2.83, -1.29]}, lower: {falling: [-3.37, -1.82]}}
      below medium: {upper: {falling: [-3.01, -0.24]}, lower: {falling: [-4.0, -1.24]}}
      fairly high: {upper: {rising: [-3.75, -0.66]}, lower: {rising: [-2.37, 0.72]}}
    full_height_figure:
      at most medium: {upper: {falling: [0.248, 0.758]}, lower: {falling: [0.07, 0.579]}}
      not high: {upper: {falling: [0.456, 0.57]}, lower: {falling: [0.409, 0.523]}}
      very high: {upper: {rising: [0.339, 0.694]}, lower: {rising: [0.476, 0.831]}}
    half_height_figure:
      extremely low: {upper: {falling: [0.093, 0.512]}, lower: {falling: [-0.093, 0.327]}}
      at most medium: {upper: {falling: [0.528, 0.631]}, lower: {falling: [0.489, 0.592]}}
      fairly high: {upper: {rising: [0.4794, 0.5757]}, lower: {rising: [0.5185, 0.6147]}}
    coarseness:
      very low: {upper: {falling: [-0.4, 0.32]}, lower: {falling: [-0.589, 0.132]}}
      below medium: {upper: {falling: [0.007, 1.001]}, lower: {falling: [-0.343, 0.651]}}
      not very high: {upper: {falling: [0.759, 0.875]}, lower: {falling: [0.712, 0.828]}}
      high: {upper: {rising: [0.13, 0.958]}, lower: {rising: [0.423, 1.251]}}
    even_texture:
      fairly low: {upper: {falling: [-3.422, -2.734]}, lower: {falling: [-3.591, -2.903]}}
      at most medium: {upper: {falling: [-2.926, -2.791]}, lower: {falling: [-2.979, -2.844]}}
      very high: {upper: {rising: [-2.686, -2.404]}, lower: {rising: [-2.576, -2.295]}}
      extremely high: {upper: {rising: [-2.441, -2.114]}, lower: {rising: [-2.306, -1.979]}}
    fine_detail:
      at least medium: {upper: {rising: [-2.775, -2.6]}, lower: {rising: [-2.704, -2.529]}}
    flat_share:
      below medium: {upper: {falling: [0.00321, 0.00913]}, lower: {falling: [0.00128, 0.00721]}}
      not high: {upper: {falling: [0.066, 0.185]}, lower: {falling: [0.006, 0.126]}}
      not very high: {upper: {falling: [0.093, 1.059]}, lower: {falling: [-0.089, 0.876]}}
      not low: {upper: {rising: [-9.8e-06, 3.9e-05]}, lower: {rising: [9.8e-06, 5.87e-05]}}
      high: {upper: {rising: [0.0493, 0.1276]}, lower: {rising: [0.0761, 0.1544]}}
    shallow_focus:
      fairly low: {upper: {falling: [-0.065, 0.107]}, lower: {falling: [-0.153, 0.019]}}
      not high: {upper: {falling: [0.156, 0.272]}, lower: {falling: [0.108, 0.224]}}
      not very high: {upper: {falling: [0.254, 0.391]}, lower: {falling: [0.199, 0.336]}}
      not low: {upper: {rising: [-0.222, -0.039]}, lower: {rising: [-0.157, 0.027]}}
    wide_angle:
      very low: {upper: {falling: [0.0061, 0.0231]}, lower: {falling: [0.0002, 0.0171]}}
      low: {upper: {falling: [0.0101, 0.0635]}, lower: {falling: [-0.009, 0.0445]}}
      fairly low: {upper: {falling: [0.02, 0.0729]}, lower: {falling: [-0.0059, 0.047]}}
      below medium: {upper: {falling: [0.0359, 0.0722]}, lower: {falling: [0.0232, 0.0594]}}
      at most medium: {upper: {falling: [0.086, 0.363]}, lower: {falling: [-0.022, 0.255]}}
      not high: {upper: {falling: [0.574, 1.041]}, lower: {falling: [0.4, 0.867]}}
      above medium: {upper: {rising: [-0.024, 0.908]}, lower: {rising: [0.153, 1.086]}}
      fairly high: {upper: {rising: [0.342, 0.875]}, lower: {rising: [0.532, 1.065]}}
      high: {upper: {rising: [0.488, 0.915]}, lower: {rising: [0.652, 1.08]}}
    penalty_area:
      low: {upper: {falling: [0.096, 0.303]}, lower: {falling: [-0.002, 0.205]}}
      at most medium: {upper: {falling: [0.394, 1.138]}, lower: {falling: [0.104, 0.847]}}
      not very low: {upper: {rising: [0.0634, 0.1121]}, lower: {rising: [0.0852, 0.1339]}}
      above medium: {upper: {rising: [0.25, 0.731]}, lower: {rising: [0.391, 0.872]}}
    near_players:
      fairly low: {upper: {falling: [0.094, 0.393]}, lower: {falling: [-0.015, 0.284]}}
      at least medium: {upper: {rising: [-0.17, 0.785]}, lower: {rising: [0.194, 1.15]}}
      above medium: {upper: {rising: [0.308, 0.745]}, lower: {rising: [0.459, 0.895]}}
      fairly high: {upper: {rising: [0.3, 0.882]}, lower: {rising: [0.491, 1.074]}}
      very high: {upper: {rising: [0.9552, 0.9803]}, lower: {rising: [0.9672, 0.9923]}}
    subject_size:
      low: {upper: {falling: [0.036, 0.162]}, lower: {falling: [-0.027, 0.099]}}
      fairly low: {upper: {falling: [0.059, 0.399]}, lower: {falling: [-0.046, 0.294]}}
      below medium: {upper: {falling: [0.159, 0.99]}, lower: {falling: [-0.139, 0.692]}}
      at most medium: {upper: {falling: [0.197, 1.147]}, lower: {falling: [-0.145, 0.805]}}
      above medium: {upper: {rising: [0.167, 0.469]}, lower: {rising: [0.271, 0.573]}}
      fairly high: {upper: {rising: [0.383, 0.764]}, lower: {rising: [0.517, 0.898]}}
      high: {upper: {rising: [0.171, 0.793]}, lower: {rising: [0.551, 1.174]}}
      very high: {upper: {rising: [0.9144, 0.9667]}, lower: {rising: [0.9338, 0.9862]}}
    crowd_texture:
      low: {upper: {falling: [0.041, 0.174]}, lower: {falling: [-0.022, 0.11]}}
      fairly low: {upper: {falling: [0.0637, 0.1607]}, lower: {falling: [0.0297, 0.1266]}}
      below medium: {upper: {falling: [0.1523, 0.2072]}, lower: {falling: [0.132, 0.1869]}}
      at most medium: {upper: {falling: [0.105, 0.581]}, lower: {falling: [-0.061, 0.416]}}
      not very high: {upper: {falling: [0.599, 0.888]}, lower: {falling: [0.496, 0.785]}}
      above medium: {upper: {rising: [0.1327, 0.1908]}, lower: {rising: [0.1558, 0.2139]}}
      fairly high: {upper: {rising: [0.1946, 0.2868]}, lower: {rising: [0.2271, 0.3193]}}
      very high: {upper: {rising: [0.42, 0.831]}, lower: {rising: [0.582, 0.994]}}
    dugout:
      at most medium: {upper: {falling: [0.148, 0.744]}, lower: {falling: [-0.054, 0.543]}}
      not high: {upper: {falling: [0.232, 0.978]}, lower: {falling: [-0.067, 0.679]}}
      not very high: {upper: {falling: [0.457, 0.957]}, lower: {falling: [0.176, 0.677]}}
      at least medium: {upper: {rising: [0.0761, 0.1084]}, lower: {rising: [0.0888, 0.1211]}}
      above medium: {upper: {rising: [0.1046, 0.1628]}, lower: {rising: [0.1274, 0.1856]}}
      fairly high: {upper: {rising: [0.146, 0.27]}, lower: {rising: [0.19, 0.314]}}
      high: {upper: {rising: [0.116, 0.57]}, lower: {rising: [0.273, 0.727]}}
    drawn:
      low: {upper: {falling: [0.0073, 0.0316]}, lower: {falling: [-0.0047, 0.0196]}}
      fairly low: {upper: {falling: [0.0117, 0.0542]}, lower: {falling: [-0.0091, 0.0334]}}
      at most medium: {upper: {falling: [0.024, 0.146]}, lower: {falling: [-0.017, 0.106]}}
      not high: {upper: {falling: [0.194, 0.762]}, lower: {falling: [-0.085, 0.483]}}
      not very high: {upper: {falling: [0.24, 1.134]}, lower: {falling: [-0.083, 0.812]}}
      above medium: {upper: {rising: [-0.0119, 0.0642]}, lower: {rising: [0.0185, 0.0946]}}
      very high: {upper: {rising: [0.003, 0.443]}, lower: {rising: [0.105, 0.545]}}
    outside_stadium:
      low: {upper: {falling: [0.036, 0.176]}, lower: {falling: [-0.033, 0.107]}}
      fairly low: {upper: {falling: [0.0732, 0.1729]}, lower: {falling: [0.0356, 0.1354]}}
      below medium: {upper: {falling: [0.14, 0.88]}, lower: {falling: [-0.127, 0.613]}}
      at most medium: {upper: {falling: [0.201, 0.912]}, lower: {falling: [-0.039, 0.672]}}
      not high: {upper: {falling: [0.378, 0.785]}, lower: {falling: [0.235, 0.642]}}
      not very high: {upper: {falling: [0.784, 0.983]}, lower: {falling: [0.709, 0.908]}}
      fairly high: {upper: {rising: [-0.166, 0.762]}, lower: {rising: [0.18, 1.108]}}
      high: {upper: {rising: [0.009, 0.795]}, lower: {rising: [0.259, 1.045]}}
      very high: {upper: {rising: [0.203, 0.852]}, lower: {rising: [0.459, 1.108]}}
      extremely high: {upper: {rising: [0.684, 0.932]}, lower: {rising: [0.8, 1.049]}}
    on_pitch:
      very low: {upper: {falling: [0.044, 0.1146]}, lower: {falling: [0.0085, 0.0791]}}
      low: {upper: {falling: [0.089, 0.658]}, lower: {falling: [-0.089, 0.48]}}
      fairly low: {upper: {falling: [0.207, 0.581]}, lower: {falling: [0.084, 0.458]}}
      below medium: {upper: {falling: [0.244, 1.151]}, lower: {falling: [-0.068, 0.839]}}
      at most medium: {upper: {falling: [0.587, 1.002]}, lower: {falling: [0.429, 0.844]}}
      not high: {upper: {falling: [0.9154, 0.9695]}, lower: {falling: [0.8964, 0.9506]}}
      at least medium: {upper: {rising: [0.093, 0.312]}, lower: {rising: [0.18, 0.398]}}
      above medium: {upper: {rising: [-0.152, 0.778]}, lower: {rising: [0.152, 1.082]}}
      fairly high: {upper: {rising: [0.569, 0.936]}, lower: {rising: [0.69, 1.057]}}
    away_from_pitch:
      fairly high: {upper: {rising: [-0.00019, 0.00479]}, lower: {rising: [0.00101, 0.006]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.5000000000000142
      same_shot: 0.5000000000000226
    calibration:
      sharpness: 0.0019651703041520443
      power: 1.0
    rules:
    - if: {colour_change: fairly high, cell_change: fairly high}
      then: boundary
      confidence: 0.9015987192070387
      support: 1752.6359870634876
    - if: {least_change_of_a_third: high, most_change_of_a_third: fairly high, cell_change: not very high}
      then: boundary
      confidence: 0.949134113535945
      support: 1347.629451305694
    - if: {colour_change: not very high, most_change_of_a_third: very high}
      then: boundary
      confidence: 0.9951151372037591
      support: 791.3849396925721
    - if: {least_change_of_a_third: [not high, above medium], cell_change: at most medium}
      then: boundary
      confidence: 0.8368710335506414
      support: 1015.0356635960869
    - if: {least_change_of_a_third: above medium, most_change_of_a_third: high, cell_change: [not high, high]}
      then: boundary
      confidence: 0.9833392918340985
      support: 953.0921344191986
    - if: {colour_change: below medium, most_change_of_a_third: below medium}
      then: same_shot
      confidence: 0.9570841877842351
      support: 2540.073670495869
    - if: {seconds_apart: below medium, most_change_of_a_third: fairly low}
      then: same_shot
      confidence: 0.9805267278966953
      support: 1354.9644804703444
    - if: {most_change_of_a_third: at least medium, cell_change: fairly low}
      then: same_shot
      confidence: 0.9850874464177469
      support: 826.2517039546531
    - if: {colour_change: at most medium, least_change_of_a_third: below medium, most_change_of_a_third: not low, cell_change: at least medium}
      then: same_shot
      confidence: 0.830132166322449
      support: 799.5810779709466
    - if: {seconds_apart: fairly low, most_change_of_a_third: [not high, above medium]}
      then: same_shot
      confidence: 0.5847955903984076
      support: 492.9322394632984
    variables:
      seconds_apart:
        fairly low: {falling: [0.763, 0.869]}
        below medium: {falling: [0.802, 0.958]}
      colour_change:
        below medium: {falling: [0.043, 0.4]}
        at most medium: {falling: [0.438, 0.576]}
        not very high: {falling: [0.723, 0.835]}
        fairly high: {rising: [0.085, 0.967]}
      least_change_of_a_third:
        below medium: {falling: [0.032, 0.375]}
        not high: {falling: [0.2, 0.99]}
        above medium: {rising: [0.1981, 0.2828]}
        high: {rising: [0.064, 0.97]}
      most_change_of_a_third:
        fairly low: {falling: [0.0, 0.638]}
        below medium: {falling: [0.004, 0.918]}
        not high: {falling: [0.825, 0.927]}
        not low: {rising: [0.124, 0.262]}
        at least medium: {rising: [0.047, 0.386]}
        above medium: {rising: [0.0, 0.635]}
        fairly high: {rising: [0.376, 1.0]}
        high: {rising: [0.637, 1.0]}
        very high: {rising: [0.837, 0.963]}
      cell_change:
        fairly low: {falling: [12.31, 19.92]}
        at most medium: {falling: [45.5, 65.4]}
        not high: {falling: [10.0, 147.0]}
        not very high: {falling: [23.0, 153.0]}
        at least medium: {rising: [8.31, 12.73]}
        fairly high: {rising: [3.1, 102.3]}
        high: {rising: [5.0, 122.0]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.2738839124846544
      no_cut: 0.7261160875153456
    calibration:
      sharpness: 0.005341212693941232
      power: 1.0
    rules:
    - if: {pattern_surge: fairly high, detail_lost: at least medium}
      then: cut
      confidence: 0.823316584228032
      support: 826.9586161311554
    - if: {colour_spike: fairly high, colour_change_for_motion: not low, texture_change: fairly high, fade_surplus: not very high}
      then: cut
      confidence: 0.9459752602325724
      support: 671.2618363471113
    - if: {colour_detour: above medium, pattern_surge: at least medium, detail_lost: above medium, foreign_layout: not high}
      then: cut
      confidence: 0.7342964917562347
      support: 643.235357540356
    - if: {lasting_colour_change: not high, colour_spike: above medium, pattern_surge: fairly high, foreign_layout: at most medium}
      then: cut
      confidence: 0.8348254065126434
      support: 488.58528746443307
    - if: {colour_haste: above medium, band_surplus: not low, residue_surplus: not very high, texture_evening: high}
      then: cut
      confidence: 0.824759169532918
      support: 338.0383074177573
    - if: {outlying_colour: above medium, residue_surplus: not high, residue_surge_on_both_sides: not very high, abruptness: at least medium}
      then: cut
      confidence: 0.5363689936314582
      support: 414.3173118203489
    - if: {colour_surplus: [not very high, high], colour_spike: fairly high, detail_lost: not low}
      then: cut
      confidence: 0.9360916770843232
      support: 382.1706893304158
    - if: {colour_surplus: fairly low, colour_detour: not low, fade_surplus: fairly low}
      then: no_cut
      confidence: 0.9892344117445783
      support: 1080.079331975281
    - if: {colour_detour: not very high, band_surplus: fairly high, detail_lost: below medium, speed_surplus: not very high}
      then: no_cut
      confidence: 0.8593893880016091
      support: 945.5394348782124
    - if: {colour_haste: fairly high, detail_lost: fairly low, detail_lost_surplus: below medium}
      then: no_cut
      confidence: 0.9763698206972888
      support: 744.9129329912216
    - if: {colour_surplus: not high, colour_spike: at most medium, fade_surplus: above medium, share_of_two_steps: at least medium}
      then: no_cut
      confidence: 0.8129121803006791
      support: 624.822772141551
    - if: {colour_surplus: [fairly low, above medium], residue_surge: below medium, fade_surplus: at most medium}
      then: no_cut
      confidence: 0.9903115530597151
      support: 848.2999643996033
    - if: {colour_surplus: fairly high, band_surplus: at most medium, residue_spike: below medium, speed_surplus: at least medium}
      then: no_cut
      confidence: 0.9875764688553279
      support: 702.4817645596524
    - if: {lasting_colour_change: at least medium, pattern_surge: high, residue_spike: at most medium, speed_surplus: not very low}
      then: no_cut
      confidence: 0.8627621962118494
      support: 640.9642273685408
    - if: {colour_spike: not low, lasting_pattern_change: not high, speed_surplus: not low, share_of_two_steps: high}
      then: no_cut
      confidence: 0.8013313059995402
      support: 410.8657467869355
    - if: {colour_surplus: very low}
      then: no_cut
      confidence: 0.9958335330944571
      support: 371.0885407486584
    variables:
      lasting_colour_change:
        not high: {falling: [0.052, 0.892]}
        at least medium: {rising: [0.0387, 0.1208]}
      colour_surplus:
        very low: {falling: [-0.309, -0.106]}
        fairly low: {falling: [-0.46, 0.417]}
        not high: {falling: [0.307, 0.456]}
        not very high: {falling: [0.285, 0.827]}
        above medium: {rising: [-0.414, 0.541]}
        fairly high: {rising: [-0.35, 0.65]}
        high: {rising: [-0.0, 0.93]}
      colour_haste:
        above medium: {rising: [1.207, 2.112]}
        fairly high: {rising: [0.38, 3.35]}
      colour_spike:
        at most medium: {falling: [0.13, 4.58]}
        not low: {rising: [0.549, 0.737]}
        above medium: {rising: [0.847, 1.184]}
        fairly high: {rising: [1.28, 2.36]}
      colour_detour:
        not very high: {falling: [1.2, 1.533]}
        not low: {rising: [0.474, 1.132]}
        above medium: {rising: [0.84, 1.123]}
      outlying_colour:
        above medium: {rising: [1.58e-07, 4.74e-07]}
      colour_change_for_motion:
        not low: {rising: [0.01913, 0.02647]}
      band_surplus:
        at most medium: {falling: [11.7, 36.5]}
        not low: {rising: [-20.6, 8.2]}
        fairly high: {rising: [-51.0, 97.0]}
      lasting_pattern_change:
        not high: {falling: [1.226, 1.398]}
      pattern_surge:
        at least medium: {rising: [0.8905, 0.9569]}
        fairly high: {rising: [0.971, 1.327]}
        high: {rising: [0.5, 2.19]}
      texture_change:
        fairly high: {rising: [0.426, 1.074]}
      detail_lost:
        fairly low: {falling: [0.011, 0.821]}
        below medium: {falling: [0.502, 0.88]}
        not low: {rising: [0.326, 0.496]}
        at least medium: {rising: [0.12, 0.967]}
        above medium: {rising: [0.257, 0.851]}
      detail_lost_surplus:
        below medium: {falling: [0.077, 0.198]}
      residue_surplus:
        not high: {falling: [32.03, 41.47]}
        not very high: {falling: [41.0, 67.2]}
      residue_surge:
        below medium: {falling: [1.939, 2.928]}
      residue_surge_on_both_sides:
        not very high: {falling: [2.2, 35.9]}
      residue_spike:
        below medium: {falling: [0.73, 1.75]}
        at most medium: {falling: [1.05, 4.87]}
      speed_surplus:
        not very high: {falling: [1.39, 2.82]}
        not very low: {rising: [-3.53, -0.67]}
        not low: {rising: [-2.57, -0.27]}
        at least medium: {rising: [-3.75, 1.5]}
      fade_surplus:
        fairly low: {falling: [-6.5, 10.0]}
        at most medium: {falling: [-0.1, 27.0]}
        not very high: {falling: [26.8, 96.4]}
        above medium: {rising: [1.4, 13.5]}
      abruptness:
        at least medium: {rising: [0.8904, 0.9834]}
      share_of_two_steps:
        at least medium: {rising: [0.99626, 0.99917]}
        high: {rising: [0.999698, 0.999892]}
      foreign_layout:
        at most medium: {falling: [0.0, 0.61]}
        not high: {falling: [0.299, 0.643]}
      texture_evening:
        high: {rising: [0.035, 0.1162]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.12027190297154777
      not_gradual: 0.8797280970284522
    calibration:
      sharpness: 0.002275780116232399
      power: 1.0
    rules:
    - if: {colour_haste: high, lasting_pattern_change: not low, pattern_surge: at least medium, faded_share: not low}
      then: gradual
      confidence: 0.6213823109074091
      support: 863.3231611602415
    - if: {colour_surplus: not low, colour_detour: at least medium, colour_change_for_motion: at least medium, contrast_dip: fairly high}
      then: gradual
      confidence: 0.53811617149509
      support: 934.205318792845
    - if: {colour_change_for_motion: above medium, band_surplus: at least medium, residue_surge: at least medium, share_of_two_steps: not very high}
      then: gradual
      confidence: 0.416346677827441
      support: 1143.0689722554378
    - if: {colour_haste: high, texture_change: at least medium, residue_surplus: not very high, residue_spike: not very high}
      then: gradual
      confidence: 0.6480572654702504
      support: 743.4229050712327
    - if: {colour_haste: at least medium, colour_detour: above medium, colour_change_for_motion: not low, faded_share: not low}
      then: gradual
      confidence: 0.39920721660525543
      support: 1125.1335149136326
    - if: {seconds: not high, colour_change_for_motion: not low, band_surplus: above medium, texture_change: at least medium}
      then: gradual
      confidence: 0.3535426437936743
      support: 1111.6457459373305
    - if: {colour_surge: high, colour_haste: above medium, fade_surplus: not very high, share_of_two_steps: at most medium}
      then: gradual
      confidence: 0.6322394559922563
      support: 627.0359062239024
    - if: {residue_surge: at least medium, fade_surplus: not very high, abruptness: fairly low, texture_evening: fairly high}
      then: gradual
      confidence: 0.6575077178255195
      support: 548.1414879401767
    - if: {detail_lost: at most medium, fade_steadiness: at least medium, share_of_two_steps: not high, contrast_dip: fairly high}
      then: gradual
      confidence: 0.419545995690298
      support: 690.1334554406227
    - if: {foreign_colour: very high, abruptness: [not very high, not very low]}
      then: gradual
      confidence: 0.5268603698662869
      support: 602.7916691132642
    - if: {seconds: not very high, colour_detour: at least medium, speed_surplus: not high, fade_steadiness: above medium}
      then: gradual
      confidence: 0.404119054756676
      support: 736.7544632869201
    - if: {colour_spike: above medium, pattern_surge: fairly high, detail_lost_surplus: fairly high, residue_spike: at least medium}
      then: gradual
      confidence: 0.5041892795613834
      support: 461.53223186859884
    - if: {seconds: below medium, colour_haste: fairly high, lasting_pattern_change: above medium}
      then: gradual
      confidence: 0.4706350997554333
      support: 494.4995951116963
    - if: {foreign_colour: below medium, abruptness: not high, foreign_layout: fairly high}
      then: not_gradual
      confidence: 0.9717772873523272
      support: 3029.342186030291
    - if: {colour_surge: at most medium, fade_surplus: very low, contrast_dip: not high}
      then: not_gradual
      confidence: 0.9884140978537553
      support: 2059.8045393365296
    - if: {colour_haste: below medium, colour_detour: not high, residue_surge_on_both_sides: at most medium, abruptness: high}
      then: not_gradual
      confidence: 0.9899518638134659
      support: 2322.1678146156064
    - if: {foreign_colour: not very high, colour_change_for_motion: fairly low, fade_steadiness: low}
      then: not_gradual
      confidence: 0.9779021247682341
      support: 1918.6982108651177
    - if: {lasting_pattern_change: below medium, pattern_surge: extremely low, fade_surplus: high, contrast_dip: not very low}
      then: not_gradual
      confidence: 0.9385103482080447
      support: 1672.3726929782338
    - if: {colour_detour: not high, foreign_colour: fairly high, colour_change_for_motion: not high, abruptness: at least medium}
      then: not_gradual
      confidence: 0.9518449905143724
      support: 1080.9883624424845
    - if: {lasting_colour_change: high, colour_detour: below medium, texture_change: not high, residue_surplus: at least medium}
      then: not_gradual
      confidence: 0.9291497388792604
      support: 1171.6020463673535
    - if: {colour_change_for_motion: not very high, residue_surplus: high, residue_surge_on_both_sides: not very high, contrast_dip: not very high}
      then: not_gradual
      confidence: 0.9287363896690799
      support: 1324.05911626512
    - if: {lasting_colour_change: not very high, detail_lost: very high, residue_surge: not very high}
      then: not_gradual
      confidence: 0.9640950647295401
      support: 974.4897455692117
    - if: {colour_haste: not very high, colour_spike: high}
      then: not_gradual
      confidence: 0.9167692810198766
      support: 990.4806593856719
    - if: {lasting_colour_change: not very high, outlying_colour: below medium, residue_surge: very low, residue_spike: not high}
      then: not_gradual
      confidence: 0.9865136858516864
      support: 1244.7763335240643
    - if: {foreign_colour: high, faded_share: fairly low, contrast_dip: fairly low}
      then: not_gradual
      confidence: 0.9158213060923724
      support: 1065.286720904071
    - if: {colour_haste: above medium, colour_spike: high, detail_lost_surplus: not very high, share_of_two_steps: fairly high}
      then: not_gradual
      confidence: 0.9060827358906641
      support: 967.2036458649591
    - if: {fade_steadiness: very low}
      then: not_gradual
      confidence: 0.9297846790710532
      support: 1022.8872754613253
    - if: {colour_change_for_motion: at most medium, speed_surplus: very high, foreign_layout: not high}
      then: not_gradual
      confidence: 0.9510472354924592
      support: 1237.1837528894632
    - if: {colour_detour: not high, detail_lost: low, detail_lost_surplus: below medium}
      then: not_gradual
      confidence: 0.8900989569367329
      support: 1148.5445426051135
    - if: {colour_spike: very high, detail_lost: at most medium, detail_lost_surplus: at most medium}
      then: not_gradual
      confidence: 0.8760916451175274
      support: 953.7991540493438
    variables:
      seconds:
        below medium: {falling: [0.6, 0.902]}
        not high: {falling: [1.155, 1.501]}
        not very high: {falling: [1.479, 1.5014]}
      lasting_colour_change:
        not very high: {falling: [0.523, 0.655]}
        high: {rising: [0.107, 0.753]}
      colour_surplus:
        not low: {rising: [-0.166, 0.046]}
      colour_surge:
        at most medium: {falling: [1.146, 1.808]}
        high: {rising: [2.021, 2.532]}
      colour_haste:
        below medium: {falling: [0.802, 1.394]}
        not very high: {falling: [1.26, 3.31]}
        at least medium: {rising: [0.822, 1.08]}
        above medium: {rising: [0.964, 1.124]}
        fairly high: {rising: [1.087, 1.379]}
        high: {rising: [1.326, 2.222]}
      colour_spike:
        above medium: {rising: [1.061, 1.313]}
        high: {rising: [1.93, 5.64]}
        very high: {rising: [0.7, 11.0]}
      colour_detour:
        below medium: {falling: [1.3, 1.447]}
        not high: {falling: [1.513, 2.13]}
        at least medium: {rising: [1.1805, 1.259]}
        above medium: {rising: [1.2709, 1.3415]}
      foreign_colour:
        below medium: {falling: [0.032, 0.383]}
        not very high: {falling: [0.34, 0.856]}
        fairly high: {rising: [0.265, 0.393]}
        high: {rising: [0.071, 0.729]}
        very high: {rising: [0.443, 0.4625]}
      outlying_colour:
        below medium: {falling: [3.08, 4.81]}
      colour_change_for_motion:
        fairly low: {falling: [0.0017, 0.0232]}
        at most medium: {falling: [0.0177, 0.0394]}
        not high: {falling: [0.0041, 0.0568]}
        not very high: {falling: [0.0264, 0.063]}
        not low: {rising: [0.00715, 0.00943]}
        at least medium: {rising: [0.00768, 0.01419]}
        above medium: {rising: [0.0137, 0.01699]}
      band_surplus:
        at least medium: {rising: [-9.4, 4.7]}
        above medium: {rising: [-2.68, 6.74]}
      lasting_pattern_change:
        below medium: {falling: [1.059, 1.44]}
        not low: {rising: [1.0574, 1.1137]}
        above medium: {rising: [1.2, 1.34]}
      pattern_surge:
        extremely low: {falling: [0.397, 1.129]}
        at least medium: {rising: [0.8987, 0.9126]}
        fairly high: {rising: [0.9686, 1.0477]}
      texture_change:
        not high: {falling: [0.824, 0.978]}
        at least medium: {rising: [0.582, 0.694]}
      detail_lost:
        low: {falling: [0.113, 0.5]}
        at most medium: {falling: [0.665, 0.8]}
        very high: {rising: [0.813, 0.94]}
      detail_lost_surplus:
        below medium: {falling: [-0.03, 0.092]}
        at most medium: {falling: [0.009, 0.168]}
        not very high: {falling: [0.1829, 0.2682]}
        fairly high: {rising: [0.0373, 0.098]}
      residue_surplus:
        not very high: {falling: [16.84, 26.16]}
        at least medium: {rising: [-0.71, 0.42]}
        high: {rising: [4.15, 10.84]}
      residue_surge:
        very low: {falling: [0.0, 1.38]}
        not very high: {falling: [4.46, 7.32]}
        at least medium: {rising: [0.872, 1.357]}
      residue_surge_on_both_sides:
        at most medium: {falling: [1.44, 2.51]}
        not very high: {falling: [1.6, 10.81]}
      residue_spike:
        not high: {falling: [0.06, 8.93]}
        not very high: {falling: [5.8, 71.9]}
        at least medium: {rising: [0.855, 1.115]}
      speed_surplus:
        not high: {falling: [0.7531, 0.8104]}
        very high: {rising: [-0.37, 3.63]}
      faded_share:
        fairly low: {falling: [0.706, 1.152]}
        not low: {rising: [0.8086, 0.8828]}
      fade_surplus:
        very low: {falling: [-43.5, 22.4]}
        not very high: {falling: [47.39, 53.61]}
        high: {rising: [-10.7, 65.9]}
      fade_steadiness:
        very low: {falling: [0.316, 0.758]}
        low: {falling: [0.2, 1.24]}
        at least medium: {rising: [0.7472, 0.7952]}
        above medium: {rising: [0.914, 1.062]}
      abruptness:
        fairly low: {falling: [0.6795, 0.7626]}
        not high: {falling: [0.28, 2.06]}
        not very high: {falling: [1.25, 2.29]}
        not very low: {rising: [0.278, 0.434]}
        at least medium: {rising: [0.6354, 0.7236]}
        high: {rising: [0.29, 1.94]}
      share_of_two_steps:
        at most medium: {falling: [0.691, 0.813]}
        not high: {falling: [0.648, 0.978]}
        not very high: {falling: [0.967, 0.9859]}
        fairly high: {rising: [0.399, 0.999]}
      foreign_layout:
        not high: {falling: [0.88, 1.444]}
        fairly high: {rising: [0.06, 1.65]}
      contrast_dip:
        fairly low: {falling: [-0.78, 0.48]}
        not high: {falling: [-0.23, 1.47]}
        not very high: {falling: [-0.09, 2.72]}
        not very low: {rising: [-0.804, -0.157]}
        fairly high: {rising: [0.083, 0.251]}
      texture_evening:
        fairly high: {rising: [0.05189, 0.05812]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.19608047549444999
      no_logo: 0.80391952450555
    calibration:
      sharpness: 0.02176303287065415
      power: 1.0
    rules:
    - if: {seconds: at most medium, colour_haste: fairly high, foreign_colour: above medium, foreign_layout: above medium}
      then: logo
      confidence: 0.7904833847891883
      support: 92.89124120478922
    - if: {seconds: not high, outlying_colour: above medium, band_surplus: not low, contrast_dip: not very high}
      then: logo
      confidence: 0.4681255431314302
      support: 133.01321654222986
    - if: {colour_haste: at least medium, colour_spike: not high, colour_brought: at least medium, band_surplus: not very high}
      then: logo
      confidence: 0.482745268069598
      support: 134.33386952684225
    - if: {colour_brought: above medium, lasting_pattern_change: not very low, detail_lost: below medium, foreign_layout: at least medium}
      then: logo
      confidence: 0.6916159071597324
      support: 88.73175901444637
    - if: {foreign_colour: high, outlying_colour: fairly high, faded_share: fairly high, share_of_two_steps: at most medium}
      then: logo
      confidence: 0.7746830455256604
      support: 77.85329218560344
    - if: {colour_brought: at most medium, contrast_dip: at most medium, texture_evening: not very low}
      then: no_logo
      confidence: 0.9729689363142701
      support: 348.47375784728337
    - if: {colour_brought: below medium, residue_surplus: not very low, abruptness: fairly low}
      then: no_logo
      confidence: 0.9990131926286953
      support: 218.05023853409529
    - if: {colour_spike: fairly high, colour_detour: below medium, abruptness: not high}
      then: no_logo
      confidence: 0.9239280585015545
      support: 159.17086490587548
    - if: {colour_spike: not low, lasting_pattern_change: below medium, faded_share: fairly low, fade_surplus: not high}
      then: no_logo
      confidence: 0.9758639145162994
      support: 108.28886991560603
    - if: {seconds: above medium, colour_surge: fairly low, colour_spike: at least medium, detail_lost: at least medium}
      then: no_logo
      confidence: 0.8712045843590875
      support: 112.25688962376834
    - if: {seconds: fairly high, colour_change_for_motion: at most medium, detail_lost: fairly high}
      then: no_logo
      confidence: 0.9119623222772525
      support: 112.08774860626184
    - if: {seconds: not very high, colour_detour: not low, residue_surplus: at least medium, texture_evening: high}
      then: no_logo
      confidence: 0.8557989769063589
      support: 90.06581330165425
    - if: {colour_haste: at most medium, colour_detour: high, detail_lost: above medium, faded_share: not low}
      then: no_logo
      confidence: 0.7933734100145061
      support: 96.48067644676871
    - if: {fade_surplus: extremely low}
      then: no_logo
      confidence: 0.9449831298220769
      support: 75.35216904054968
    - if: {lasting_colour_change: at least medium, outlying_colour: not high, residue_surplus: above medium, share_of_two_steps: fairly low}
      then: no_logo
      confidence: 0.8898930914953039
      support: 67.24754277661107
    - if: {foreign_colour: not very high, lasting_pattern_change: very low, detail_lost_surplus: not very high}
      then: no_logo
      confidence: 0.9353773600687412
      support: 65.53347048871733
    variables:
      seconds:
        at most medium: {falling: [0.634, 0.995]}
        not high: {falling: [1.0, 1.48]}
        not very high: {falling: [1.4628, 1.5133]}
        above medium: {rising: [0.36, 0.99]}
        fairly high: {rising: [0.36, 1.53]}
      lasting_colour_change:
        at least medium: {rising: [0.217, 0.353]}
      colour_surge:
        fairly low: {falling: [1.95, 3.13]}
      colour_haste:
        at most medium: {falling: [1.95, 5.19]}
        at least medium: {rising: [1.513, 2.093]}
        fairly high: {rising: [2.691, 3.424]}
      colour_spike:
        not high: {falling: [6.03, 9.22]}
        not low: {rising: [1.66, 2.524]}
        at least medium: {rising: [0.49, 5.38]}
        fairly high: {rising: [1.1, 12.9]}
      colour_detour:
        below medium: {falling: [0.73, 2.23]}
        not low: {rising: [0.988, 1.22]}
        high: {rising: [0.96, 4.99]}
      foreign_colour:
        not very high: {falling: [0.7685, 0.8655]}
        above medium: {rising: [0.28, 0.485]}
        high: {rising: [0.564, 0.752]}
      outlying_colour:
        not high: {falling: [22.6, 34.3]}
        above medium: {rising: [1.21, 6.71]}
        fairly high: {rising: [10.95, 18.49]}
      colour_brought:
        below medium: {falling: [0.0, 0.203]}
        at most medium: {falling: [0.016, 0.502]}
        at least medium: {rising: [0.0333, 0.0911]}
        above medium: {rising: [0.123, 0.285]}
      colour_change_for_motion:
        at most medium: {falling: [0.0427, 0.0674]}
      band_surplus:
        not very high: {falling: [86.6, 116.4]}
        not low: {rising: [-1.9, 33.7]}
      lasting_pattern_change:
        very low: {falling: [0.961, 1.174]}
        below medium: {falling: [1.116, 1.479]}
        not very low: {rising: [0.908, 1.126]}
      detail_lost:
        below medium: {falling: [0.719, 0.836]}
        at least medium: {rising: [0.532, 0.694]}
        above medium: {rising: [0.663, 0.839]}
        fairly high: {rising: [0.7976, 0.8961]}
      detail_lost_surplus:
        not very high: {falling: [0.295, 0.3875]}
      residue_surplus:
        not very low: {rising: [-3.99, 4.42]}
        at least medium: {rising: [-15.2, 23.9]}
        above medium: {rising: [3.74, 8.13]}
      faded_share:
        fairly low: {falling: [0.9224, 0.9554]}
        not low: {rising: [0.8721, 0.9224]}
        fairly high: {rising: [0.991, 1.11]}
      fade_surplus:
        extremely low: {falling: [-27.7, 30.3]}
        not high: {falling: [36.8, 71.5]}
      abruptness:
        fairly low: {falling: [0.13, 1.18]}
        not high: {falling: [0.23, 2.16]}
      share_of_two_steps:
        fairly low: {falling: [0.5534, 0.592]}
        at most medium: {falling: [0.8113, 0.8913]}
      foreign_layout:
        at least medium: {rising: [0.335, 0.534]}
        above medium: {rising: [0.461, 0.706]}
      contrast_dip:
        at most medium: {falling: [-1.24, 2.24]}
        not very high: {falling: [0.73, 3.45]}
      texture_evening:
        not very low: {rising: [-0.787, 0.201]}
        high: {rising: [0.187, 0.289]}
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
      weight: 0.74
    - if: {view: wide}
      then: live
      weight: 0.62
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.59
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.53
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.49
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.47
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.46
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.46
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.44
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.43
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.43
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.41
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
      then: replay
      weight: 0.4
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.38
    - if: {view: near, subject_size: large, seconds: long}
      then: live
      weight: 0.38
    - if: {view: near, seconds: short, shot_before: wide}
      then: live
      weight: 0.37
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.36
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.35
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.35
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.34
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.31
    - if: {opens_with: cut}
      then: live
      weight: 0.26
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.24
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.19
    - if: {opens_with: logo}
      then: replay
      weight: 0.18
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.18
    - if: {view: near, action: fast}
      then: live
      weight: 0.17
    - if: {view: near, grass_underfoot: low, seconds: long}
      then: live
      weight: 0.15
    - if: {view: near, grass_underfoot: high, seconds: long, camera_speed: moving}
      then: replay
      weight: 0.14
    - if: {closes_with: dissolve}
      then: replay
      weight: 0.13
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.12
    - if: {view: wide, seconds: very_long}
      then: live
      weight: 0.1
    - if: {view: near, seconds: brief}
      then: live
      weight: 0.06
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.05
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
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.81
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.8
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.72
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.72
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.68
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.68
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.65
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.49
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.46
    - if: {view: near, action: fast}
      then: live
      weight: 0.35
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.34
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
    bias: -2.8863
    weights:
      body_sizes: -1.1 -0.3792 0.001031 0.1088 0.2832 0.2646 -0.08891 -0.04725 -0.0005111 -0.007951 -0.04767 0.02487 -0.01997 -0.1051 -0.4012 -0.08329 0.01575 0.0102 -0.07712 0.01308 -0.1293 -0.36
      coarseness: '-0.1432'
      colour_variety: '0.005645'
      commonest_colour: '0.0251'
      corner_bend: '-0.0172'
      cut_off_figure: '-0.01546'
      dark_share: '-0.06032'
      edge_tilt: '0.783'
      even_texture: '-0.0214'
      face_count: '-0.01743'
      figure_sizes: -0.03999 -0.00739 0.08635 0.01099 0.07678 0.1366 -0.04597 -0.07725 -0.03138 -0.026 -0.04279 -0.04317 0.01323 0.261 0.4155 -0.3708 -0.472 0.001315 -0.02162 -0.05093 -0.05986 -0.02097 0.004264 0.01122
      fine_detail: '0.07034'
      flat_share: '0.02812'
      full_height_figure: '0.2832'
      grass_at_bottom: '0.1272'
      grass_at_top: '-0.045'
      grass_in_centre: '0.1564'
      grass_roughness: '0.04901'
      grass_share: '0.1435'
      grass_tone: 0.08291 0.08674 -0.1674
      grass_underfoot: '0.06858'
      half_height_figure: '0.001031'
      largest_face: '-0.01208'
      open_grass: '0.1532'
      patches: -0.02385 0.008222 0.01436 0.01046 -0.07226 -0.03918 -0.02352 -0.03979
      pitch_share: '0.1109'
      player_count: '0.0829'
      player_thickness: '-0.08263'
      portrait: 0.07173 -0.03907 -0.03123 -0.1661 -0.134 -0.000386 0.003442 -0.02348 -0.23 -0.08704 0.03435 -0.3466 -0.01035 -0.1711 -0.02411 0.1356 0.3841 -0.044 0.1767 -0.04618 0.06639 0.372 -0.03861 0.2335 -0.06652 0.02418 -0.05995 -0.006005 0.03554 0.01722 0.003657 -0.01187 0.02461 0.1427 0.08346 -0.00137 0.2793 0.01398 0.1747 0.04472 -0.04227 -0.4869 0.0636 -0.1757 0.115 -0.03817 -0.3085 0.08639 0.0178 0.1669 -0.05871 -0.2997 0.1019 -0.02871 0.1805 -0.0765 -0.673 0.1301 -0.1194 0.2129 0.0109 -0.1628 0.06627 -0.04796 0.1144 0.0001062 -0.07871 0.07228 -0.0159 0.1366 -0.02133 -0.245 0.05944 0.01444 0.1234 0.1157 0.1581 0.02361 0.07267 0.06065 0.04149 0.1317 0.03265 0.0715 0.07547 0.004155 0.1328 0.03676 0.05461 0.0763 0.4068 -0.1305
      saturation: '-0.09826'
      shallow_focus: '0.05309'
      skin_share: '-0.03159'
      tallest_player: '-0.07057'
      texture_layout: 0.06996 0.07545 0.04484 0.07907 0.04956 0.0436 -0.004655 0.05213 0.01304 0.02288 -0.0376 -0.003105 0.007469 0.03757 -0.02069 -0.04941 0.307 0.2158 -0.01451 0.007325 -0.01521 0.01525 0.0306 0.006678 -0.02603 -0.02558 -0.01133 -0.006963 -0.1214 0.3275 -0.01924 -0.04685 0.03077 -0.01556 -0.04421 0.02221 -0.04652 -0.01562 -0.08007 -0.03767 -0.0921 -0.07528 -0.0824 -0.06363 -0.1377 -0.1187 -0.06473 -0.01277 -0.09743 -0.08611 -0.06609 -0.05927 0.06757 -0.1852 -0.2487 -0.04253 -0.01602 -0.04497 0.031 -0.01553 0.04837 0.03695 -0.01601 0.6066 -0.01609 0.03196 0.05307 -0.1391 0.05113 0.07184 0.006195 0.06552 0.009372 0.01878 -0.02215 0.03014 0.003221 0.01853 -0.01284 -0.01724 0.05677 0.01519 -0.01639 0.01591 -0.07431 -0.03264 -0.03244 -0.07479 -0.1622 -0.02671 0.01711 -0.02364 0.04618 -0.03516 0.03695 0.03002 0.004851 0.4086 -0.01657 -0.02084 -0.06011 0.02609 0.03339 0.07004 0.01553 0.02801 0.0137 0.02239 -0.01088 0.0339 -0.01145 0.01253 -0.01972 -0.0214 0.009742 0.05528 0.001636 0.01063 0.03432 0.03945 -0.07048 0.03612 -0.1002 -0.02458 0.05586 0.02927 0.01606 -0.03953 0.01386 0.01213 -0.02063 -0.004966 -0.009556 -0.01445 0.1471 0.008627 0.05041 0.08433 0.01736 0.07471 -0.0002467 0.007664 -0.04184 0.002103 -0.007731 -0.0009579 -0.0636 -0.06249 0.01593 0.0314 -0.04062 -0.03561 0.08476 0.05734 0.008851 -0.07952 -0.2027 -0.03346 -0.002187 -0.02138 0.01853 -0.03472 0.03702 0.02791 -0.002903 0.3822 -0.0124 -0.006735 0.03171 -0.05
      texture_mix: 0.2829 0.9219 -0.1505 0.3522 0.3002 0.04942 0.9851 0.7443 0.5608 0.239 0.1406 0.7506 0.2955 1.351 0.05713 0.1676 -0.2645 -0.007398 -0.8095 0.02562 -0.1063 -0.2673 -0.2334 -0.1822 -0.2825 -0.2514 0.1608 0.1434 0.05692 0.2935 0.0943 0.22 0.815 -0.7304 -0.1243 -0.04143 -0.0783 -1.02 -0.6095 0.6335 -0.1743 -0.2558 -0.2822 0.6976 0.1736 -0.2096 -0.101 1.045 -0.2353 -0.7199 -0.254 0.1698 -1.124 0.0701 0.07008 -0.8705 -0.3996 0.181 -0.2193 -0.4769 -0.1371 -0.1001 -0.4061 -0.3721 0.102 0.3098 0.007978 -0.13 0.3901 0.7044 0.3436 0.4917 0.01529 -0.2335 0.3775 -0.648 -0.06838 0.17 -0.8848 -0.7254 -0.7409 -0.4647 -0.4483 -0.5197 0.2733 -0.7751 -0.4568 -0.4838 -1.183 -0.121 -0.2706 0.0501 0.4381 -0.1994 0.3723 0.4527 0.07889 -0.9794 0.5812 0.3841 -0.1159 0.1453 -0.1797 -0.03326 0.03544 -0.5619 0.5912 1.144 -0.3172 -0.7647 0.8129 0.4952 0.19 -0.4913 0.4244 -0.1266 -0.1351 -0.3806 0.1276 0.01401 -0.8953 -0.04617 1.135 0.7366 0.3426 0.01765 0.2618 0.0645 -0.6197 -0.1366 0.5218 -0.1838 -0.2763 -0.1329 -0.0739 0.08501 0.05724 0.6776 0.6753 0.6323 0.359 0.9471 0.4424 0.173 0.2309 -0.4431 -0.1994 1.162 -0.7859 -0.441 -0.3431 0.2531 0.0761 -0.04893 1.248 1.065 0.5304 0.4586 1.307 0.1815 0.2128 0.06553 -0.2847 -0.6275 0.5626 -0.8429 0.04705 -0.8381 0.1908 -0.03669 -0.0002799 -0.5211 -0.02725 -0.01803 -0.172 -0.9049 0.6756 0.6155 -0.4861 -0.6264 1.215 -0.01025 -0.1962 0.3529 0.901 0.3693 0.06467 -0.224 -0.5639 -0.05905 1.934 0.7624 0.4699 0.5501 2.096 0.3422 1.55 -0.7965 1.589 2.656 2.36 0.1306 -0.7972 -0.7222 -0.7733 -0.2753 0.464 0.3622 0.1731 -0.1615 1.748 1.807 2.138 2.683 1.409 1.617 1.771 1.393 -0.866 -0.413 0.2437 1.235 -0.9458 0.03678 1.787 0.6211 0.9169 1.007 0.1867 0.2484 -0.09037 -0.01703 0.3132 0.00139 -0.2938 0.5084 0.7182 -0.08698 0.1024 0.4588 0.1965 -0.1128 -0.546 0.5316 -0.3208 -0.3773 -0.2807 0.2703 -0.04735 0.1255 -0.02931 -0.1619 -0.06083 0.3592 -0.343 -0.2681 -0.05291 -0.1211 0.2552 -0.2781 0.7109 -0.05468 -0.02166 0.5463 0.4665 -0.7144 -0.3377 -0.7171 -0.08216 0.296 -0.1171 0.2335 -0.129 0.2024 0.05971 -0.02515 0.3543 -0.13 0.603 0.0715 0.04013 -0.3062 0.4058 -0.315 -0.3736 -0.3406 0.6214 -0.2117 -0.6634 -0.4898 -0.3727 -0.3319 0.3362 0.2329 0.161 0.009256 0.1552 0.1949 -0.1761 -0.0227 -1.094 0.8152 0.5308 -0.4355 -1.192 0.6591 0.4325 -0.4276 -1.363 0.3739 -0.288 0.02529 -0.2711 -0.03746 -0.06598 -0.4184 0.2614 0.2016 -0.04357 0.4752 0.3714 0.00954 0.329 0.2204 -0.0025 0.1222 -0.0838 0.02496 0.213 -0.1137 -0.0465 -0.01044 -0.1367 -0.3009 0.1065 0.1117 0.2791 0.1106 -0.04127 0.158 0.654 0.2179 -0.158 0.1455 0.5265 1.026 -0.003311 0.1893 -0.3063 -0.04043 -0.001286 -0.3081 -0.2343 -0.5514 -0.6635 0.02856 -0.4343 -0.7168 -0.7314 0.6404 -0.3536 -0.2696 -0.7236 0.7408 0.6581 0.2539 -0.1457 -0.7348 -0.2809 -0.232 0.417 0.07199 0.1499 0.1515 0.02368 -0.03889 -0.09346 0.01057 -0.2097 -0.5838 -0.4638 -0.2115 -0.5428 -0.7424 -0.7222 -0.5871 -0.02435 -0.2798 -0.3206 -0.4956 0.2897 0.0292 -0.314 0.2871 -0.535 -0.3743 0.3034 -0.3839 -0.3382 0.03807 -0.2492 -0.2219 -0.04587 0.2332 0.1224 0.01946 -0.3111 -0.0815 0.9417 0.8787 0.02209 -1.115 0.7739 0.4754 -1.409 0.01674 -1.135 -0.1565 -1.482 -0.61 -0.7589 -0.6008 0.6216 0.2221 0.6829 0.2121 -0.9094 -0.1163 -0.2956 -0.3379 0.1806 0.5578 0.1116 -0.01496 -0.006512 1.184 -0.04516 0.1104 0.7102 1.395 0.06126 0.7622 0.2284 0.6929 -0.8251 -0.09529 -0.1861 0.27 0.1264 0.4198 -0.2732 -0.6464 -0.7276 0.3613 -1.536 -2.807 0.1909 0.9854 1.868 -0.2002 -0.9584 0.6003 0.411 -0.312 0.06441 -0.1086 -0.07523 0.4269 0.1769 -0.2353 0.04959 0.4465 0.1473 -1.556 0.8238 0.1685 0.1459 -1.094 0.846 0.2675 -0.1676 0.378 0.2727 0.1687 0.1849 0.3866 -0.2622 0.2369 -0.3188 -0.2699 -0.06084 0.2043 -0.4416 -0.4322 -0.5372 0.00232 -0.4431 0.4434 0.9182 0.8646 -1.131 0.2941 0.3833 0.5061 -1.005 -0.7568 -0.2616 0.06307 -0.1531 -0.1136 0.04551 0.4165 -0.9328 -0.4585 0.3909 -0.07074 0.4821 -0.3958 0.07799 -0.1547 0.1127 -0.5437 0.03297 -0.09281 -0.2447 0.735 0.2158 -0.01729 -0.8742 0.3459 0.3052 0.4344 -0.7037 -0.5626 -0.8001 0.1517 0.5626 -0.09465 -0.3603 0.06166 0.2643 -0.417 -0.04054 -0.2006 -0.5586 -0.4021 0.03368 0.04873 0.8465 -0.06714 -0.4104 -0.2157 0.1514 -0.1749 -0.4179 -0.2539 -0.3886 0.585 -0.3502 -0.2842 -0.04096 -1.123 0.7624 1.286 1.043 -0.6776 0.5578 0.5315 -0.07749 -0.5313 0.3963 0.4439 0.05535 -1.213 0.147 -0.6991 -0.8351 -0.5469 -0.1678 -0.4158 0.8832 -0.3252 -0.5744 -0.327 -0.1729 -0.7734 0.5518 0.817 -0.516 -1.895 -0.09646 -0.6888 0.3916 -0.0486 -0.1433 0.419 0.2192 -0.3206 0.119 -0.6888 -0.09026 0.0716 -0.09359 -1.335 0.3115 0.6306 0.007662 -0.5717 0.1477 0.4196 0.119 -0.8401 -0.4079 -0.3552 0.3161 -0.4135 0.1547 0.1386 -0.04929 0.369 -0.0345 -0.007326 0.05138 -0.2879 -0.3418 0.01677 0.003643 -0.03497 0.1458 -0.1089 -0.5446 -0.07766 -0.5044 -0.5745 -0.004095 0.8331 0.3621 0.3977 -0.1327 0.001109 0.2711 -0.3297 -0.219 0.2808 0.1725 0.5409 0.04193 -0.3065 0.05034 -0.2874 0.01996 0.4327 0.3502 0.04863 0.0942 0.4151 -0.8115 0.2271 0.2666 0.9792 0.4755 0.01935 -0.03968 0.4378 0.1888 0.1931
      tones: 0.003862 -0.1382 -0.3085 0.05516 -0.1705 0.07281
      typical_player: '-0.1071'
  penalty_area:
    bias: -3.8504
    weights:
      box_lines: '0.3158'
      corner_bend: '0.02625'
      edge_tilt: '-0.3648'
      grass_at_bottom: '0.03409'
      grass_at_top: '0.1892'
      grass_in_centre: '-0.09162'
      grass_roughness: '-0.08513'
      grass_share: '-0.001135'
      grass_tone: 0.1657 0.1754 -0.1438
      grass_underfoot: '0.08351'
      halfway_line: '-0.2587'
      open_grass: '-0.05575'
      perspective: 0.07556 0.06583 0.03143 0.002815 -0.007793 0.002815 0.03143 0.06583 0.07556 -0.4691 -0.772 -0.9444 -0.6761 0.6761 0.9444 0.772 0.4691 -0.04241 0.1953 -0.0876 0.1729 -0.3732 0.2285 0.3037 -0.4013 0.3037 0.2285 -0.3732 0.1729 -0.0876 0.1953 -0.04241 0.2919 -0.005297 0.2636 -0.189 -0.09422 -0.2143 -0.7813 -0.08035 0.1469 -0.3544 -0.3544 0.1469 -0.08035 -0.7813 -0.2143 -0.09422 -0.189 0.2636 -0.005297 0.2919 0.02631 -0.07342 0.1156 0.1262 0.06491 -0.07989 -0.1299 -0.3184 0.1113 -0.05228 -0.05228 0.1113 -0.3184 -0.1299 -0.07989 0.06491 0.1262 0.1156 -0.07342 0.02631 -0.1523 0.1456 0.5176 0.1071 0.1058 -0.01649 0.08932 -0.02491 0.03985 -0.00711 -0.00711 0.03985 -0.02491 0.08932 -0.01649 0.1058 0.1071 0.5176 0.1456 -0.1523 -0.507 -0.3503 -0.09822 0.1181 0 0.1181 -0.09822 -0.3503 -0.507 0.5772 0.08869 -0.221 -0.08264 -0.08264 -0.221 0.08869 0.5772 0.7195 -1.025 0.8128 0.5787 2.474 2.676 1.314 0 1.314 2.676 2.474 0.5787 0.8128 -1.025 0.7195 -0.6277 -0.1468 -0.2304 0.3089 0.6107 0.5324 0.707 1.294 1.309 0.01367 0.01367 1.309 1.294 0.707 0.5324 0.6107 0.3089 -0.2304 -0.1468 -0.6277 0.341 -0.1105 -0.06911 -0.1697 -0.1384 -0.2143 0.09174 -0.2332 1.085 0.1897 0.1897 1.085 -0.2332 0.09174 -0.2143 -0.1384 -0.1697 -0.06911 -0.1105 0.341 -1.443 0.1423 1.079 0.3313 0.3477 0.5112 0.7364 -0.1146 0.2229 -0.6214 -0.6214 0.2229 -0.1146 0.7364 0.5112 0.3477 0.3313 1.079 0.1423 -1.443 0.06535 0.09162 0.06002 0.01359 -0.007793 -0.0081 -0.0008588 0.02925 0.06935 -0.4158 -0.4984 -0.5599 -0.2342 0.0557 0.1937 0.2765 0.1052 0.01231 0.3536 0.09449 0.2294 -0.8144 0.1517 0.2937 -0.4013 0.1918 0.2035 0.717 -0.4542 -0.6803 -0.1008 -0.08593 0.3102 0.1601 0.4525 -0.06579 0.02076 -0.01366 -0.5751 -0.0485 0.04772 -0.01778 -0.438 0.2014 -0.07823 -0.6305 -0.3483 -0.4577 -0.3584 -0.4298 -0.2138 0.2059 0.03787 -0.0519 0.09752 0.1468 0.05053 -0.005385 -0.05556 -0.2048 -0.01595 0.04749 -0.1411 0.1945 -0.2483 -0.1126 -0.1201 -0.01108 -0.113 0.0845 -0.0837 0.01197 -0.1502 0.343 0.5602 0.06569 -0.1153 -0.2757 0.02336 0.0115 -0.03533 0.01154 -0.02613 0.1077 -0.05766 0.1371 0.236 0.2723 0.06449 -0.08416 -0.1412 -0.1281
      pitch_lines: '0.1781'
      pitch_share: '-0.1808'
      slanted_boards: '0.1957'
  near_players:
    bias: 6.6051
    weights:
      body_sizes: 0.8811 0.3628 0.026 -0.1151 -0.2717 -0.2914 -0.02 -0.1137 -0.2077 -0.2504 -0.2651 -0.2589 -0.008756 -0.03139 0.4238 0.1443 0.03519 -0.1941 -0.03985 0.02559 0.1705 0.3203
      coarseness: '0.1883'
      colour_variety: '0.000309'
      commonest_colour: '-0.04289'
      corner_bend: '-0.005092'
      cut_off_figure: '0.01557'
      dark_share: '0.06427'
      edge_tilt: '-0.6112'
      even_texture: '0.01178'
      face_count: '0.03213'
      figure_sizes: 0.04066 -0.008921 -0.09813 -0.002383 -0.06557 -0.1262 0.05408 0.07081 0.04602 0.03012 0.01258 0.01733 -0.03882 -0.24 -0.4172 0.2048 0.419 0.005209 0.02069 0.04102 0.04871 0.02242 0.002247 -0.00146
      fine_detail: '-0.08263'
      flat_share: '0.03234'
      full_height_figure: '-0.2717'
      grass_at_bottom: '-0.01862'
      grass_at_top: '0.006479'
      grass_in_centre: '-0.1128'
      grass_roughness: '-0.01252'
      grass_share: '-0.07624'
      grass_tone: -0.1415 -0.01619 0.1032
      grass_underfoot: '0.03813'
      half_height_figure: '0.026'
      largest_face: '0.01499'
      open_grass: '-0.02684'
      patches: -0.06035 -0.07191 -0.06171 -0.04314 0.02573 0.01334 0.002082 0.01978
      pitch_share: '-0.0527'
      player_count: '-0.07487'
      player_thickness: '0.09158'
      portrait: -0.07497 0.06729 0.009354 0.07257 0.09374 -0.02022 -0.01106 0.009338 0.1018 0.05838 -0.03192 0.2538 0.002022 0.08188 0.02952 -0.111 -0.319 0.02038 -0.2107 0.01589 -0.0456 -0.4032 0.02442 -0.2534 0.02628 -0.01571 -0.02719 -0.002338 -0.03082 -0.01325 0.005659 -0.05416 -0.02218 -0.1312 -0.08056 0.01655 -0.2462 -0.01364 -0.1714 -0.05118 0.04499 0.3725 -0.05974 0.1445 -0.1027 0.05307 0.4369 -0.05906 0.05103 -0.1511 0.05113 0.1885 -0.06293 0.05287 -0.1582 0.07401 0.6536 -0.1035 0.161 -0.2218 0.02806 0.2137 -0.02012 0.0304 -0.1152 0.01819 0.09933 -0.02292 0.008634 -0.1356 0.0313 0.2669 -0.0322 0.0349 -0.1235 -0.04582 -0.2392 0.02563 -0.07772 -0.08771 -0.03669 -0.1567 0.01826 -0.06945 -0.1017 -0.02424 -0.1641 0.00759 -0.02537 -0.09506 -0.191 -0.1019
      saturation: '-0.01473'
      shallow_focus: '-0.07622'
      skin_share: '0.007412'
      tallest_player: '0.07258'
      texture_layout: -0.0907 -0.05194 -0.03396 -0.07825 -0.06299 -0.01498 0.01276 -0.04223 -0.03944 0.01555 0.05155 0.01591 -0.03386 0.02088 0.05477 0.08305 -0.2974 -0.2036 -0.002873 0.07899 -0.06679 -0.007793 -0.03406 0.01262 -0.003804 0.01542 0.001628 0.002208 0.06107 -0.284 -0.02873 -0.02295 -0.05379 -0.02407 0.02489 0.008238 0.05598 0.000601 0.06204 0.04622 0.08322 0.05971 0.0658 0.05795 0.1056 0.09076 0.03626 0.05144 0.1032 0.0818 0.05633 0.07014 -0.03922 0.1428 0.07159 0.004411 0.02509 0.03956 -0.02573 0.01141 -0.03448 -0.02732 0.01526 -0.5326 0.01765 -0.03116 -0.04819 0.1347 -0.06874 -0.02775 0.009278 -0.07751 -0.02004 0.02396 0.04217 -0.01924 -0.005908 0.02509 0.03363 0.03392 -0.04952 0.01823 0.0372 0.01815 0.09451 0.07953 0.06582 0.02633 -0.01017 -0.002994 0.00606 -0.01153 -0.01139 0.02089 -0.01021 -0.005292 0.0005729 -0.3315 0.011 0.01049 0.09607 -0.003533 -0.06674 -0.04244 -0.01217 -0.05041 -0.03766 0.009283 0.01682 -0.03036 -0.01078 0.01503 0.008507 0.03291 -0.04124 -0.02951 -0.03343 -0.002507 -0.01447 -0.0002198 0.09685 -0.05144 -0.0536 -0.01176 -0.0305 -0.03843 0.00314 0.03054 0.01198 0.01231 0.02815 0.0573 -0.007853 -0.01336 -0.07275 -0.01184 -0.05812 -0.03053 0.008814 -0.07949 -0.004675 0.02561 0.05265 -0.002184 0.008309 0.0265 0.05542 0.05795 -0.02025 0.02127 0.05747 0.05119 -0.07696 -0.01912 0.01747 0.05433 0.02077 -0.002186 0.004746 0.01759 -0.01254 0.01782 -0.01913 -0.01311 0.005406 -0.2483 0.0207 0.01021 0.008358 0.06106
      texture_mix: -0.1085 -0.8906 0.1553 -0.5118 0.09652 0.05647 -0.834 -0.2202 -0.2501 0.00742 0.1115 -0.7592 -0.5057 -1.417 0.1753 -0.4428 0.2222 0.604 0.6604 0.003446 0.1402 0.1933 0.2392 0.1981 0.07447 0.1455 0.08253 0.03985 -0.494 -0.04654 0.0924 -0.1049 -0.6831 0.7149 0.1751 0.107 0.3577 0.7755 0.5013 -0.5865 0.2685 0.33 0.1278 -0.2819 0.1198 0.1229 0.07725 -0.6597 0.09424 0.6046 0.1694 0.2694 1.028 0.07146 0.07429 0.6232 0.1443 -0.05921 0.2688 0.3841 0.0851 0.1033 0.451 0.2134 0.09057 0.05502 0.107 -0.1712 -0.2068 -0.6201 -0.2948 -0.4629 0.2154 0.03923 -0.03068 0.4619 0.09302 -0.007272 0.9212 0.5021 0.2783 0.3247 0.5484 0.7992 -0.2343 0.9937 0.3521 0.6217 0.9908 0.6069 0.4018 -0.1881 -0.3108 -0.3885 -0.0356 0.03425 -0.2581 0.4442 0.1467 -0.1502 -0.06434 0.09957 0.4813 0.082 -0.03184 0.3128 -0.7017 -0.6692 0.4955 0.3058 -0.8202 -0.5701 0.2065 0.6517 -0.1959 0.1553 0.1304 0.2115 0.09359 0.1428 0.8837 -0.2465 -0.968 -0.8738 0.3013 -0.1954 -0.4833 -0.1728 0.7022 -0.3076 -0.5168 0.2198 0.4287 0.1396 0.1719 0.05191 -0.5583 -1.188 -0.9479 -0.9345 -0.5642 -0.9833 -0.2529 -0.6625 0.1425 0.8062 0.6871 -0.8592 0.6984 0.6368 0.6214 -0.1656 -0.02616 0.0845 -1.403 -0.8133 -0.5243 -0.2703 -1.557 -0.1904 -0.4211 -0.008967 -0.02074 0.5019 -0.7592 0.7927 0.06306 0.5952 -0.2979 0.1327 0.034 0.5071 0.1392 0.3327 0.4875 0.7561 -0.6951 -0.3467 0.6945 0.6921 -1.125 -0.05768 0.1403 -0.3965 -0.4293 0.08286 0.2377 0.04695 0.227 0.04159 -0.7347 0.2698 -0.09479 0.3769 -1.248 -0.09174 -1.939 0.9476 -1.289 -1.846 -1.679 0.565 -0.2977 0.4972 0.3532 0.5987 -0.1113 -0.02662 0.0131 0.1047 -0.8321 -1.071 -1.064 -1.783 0.4831 -0.2125 -0.3796 -0.8275 1.937 0.2264 0.05327 -0.6661 1.472 0.1353 -1.035 -0.3018 -0.8071 -0.9125 -0.1138 -0.2525 0.1155 0.1594 -0.1663 0.1141 0.3839 -0.5109 -0.6516 -0.0009027 -0.124 -0.4857 0.1806 0.3977 0.4625 -0.39 0.5835 0.483 0.4114 -0.2833 0.05029 -0.1736 0.02038 0.05724 0.01897 -0.3973 0.2891 0.09328 -0.03791 0.006971 -0.2694 -0.01812 -0.24 0.02756 0.09821 -0.7059 -0.4281 0.06838 0.02421 0.036 0.1552 -0.1244 0.2689 -0.1203 0.0536 -0.3497 -0.1468 0.01447 -0.5016 -0.08599 -0.4352 -0.1822 -0.001038 0.3492 -0.1291 0.3903 0.5702 0.3201 -0.2348 0.2887 0.3666 0.1854 0.2177 0.1361 -0.3946 -0.1804 -0.1503 -0.08276 -0.0694 -0.07856 0.07194 0.02185 0.9673 -0.8394 -0.3758 0.1953 1.363 -0.7719 -0.2246 0.2282 1.896 -0.5334 0.3127 0.1109 0.5102 -0.01934 0.2888 0.2202 -0.2762 -0.3305 0.07115 -0.1752 0.02874 -0.124 -0.3001 -0.3721 0.02046 -0.05187 -0.1184 -0.1969 -0.1204 0.04943 -0.08554 -0.1515 -0.1273 0.1152 -0.08413 -0.276 -0.3889 -0.1483 0.08308 -0.2688 -0.6069 0.07112 0.2107 -0.1898 -0.3039 -0.5732 0.05431 -0.1917 0.1706 -0.1702 0.01612 -0.01588 0.1044 0.3114 0.3791 -0.4443 0.2877 0.3421 0.3374 -1.018 0.4888 -0.001799 0.4825 -1.091 -0.5677 -0.2819 -0.11 0.563 0.2239 0.2774 -0.2558 -0.2666 -0.02322 -0.06581 -0.1274 -0.09497 -0.02497 0.003871 0.1902 0.544 0.3111 0.1235 0.3888 0.8099 0.5843 0.3579 -0.3048 0.5702 0.4031 0.3787 -0.5527 0.01999 0.2569 -0.2235 0.3715 0.2575 -0.2695 0.2493 0.2213 -0.01312 0.2369 0.1292 0.01207 -0.1133 -0.07293 -0.01741 0.274 0.1261 -0.8387 -0.6931 0.1789 1.074 -0.6096 -0.06735 1.378 0.1216 0.6348 0.09361 1.517 0.643 0.5355 0.2792 -0.3122 0.102 -0.7193 -0.05831 1.142 -0.04977 0.357 0.4135 -0.01405 -0.2229 -0.1393 -0.004446 0.005305 -1.281 0.2137 0.06825 -0.4964 -1.328 0.1711 -0.3847 -0.1879 -0.01755 1.117 0.6947 0.1794 -0.2761 0.1716 -0.6053 0.8703 0.8717 0.7105 -0.2134 1.67 3.399 -0.6386 -0.3145 -2.056 0.09967 1.394 -0.5023 -0.1876 0.2335 -0.03864 0.1088 -0.06253 -0.3723 -0.2388 0.3676 -0.08472 -0.2414 -0.2251 1.619 -0.3739 0.05447 0.2461 1.305 -0.4521 0.1338 0.1042 -0.3718 -0.1804 -0.1353 -0.1309 -0.1149 0.2918 -0.2074 0.2177 0.3198 0.2048 -0.3149 0.2493 0.5244 0.7337 -0.00967 0.6097 -0.707 -0.7995 -0.8567 1.211 -0.4203 -0.2443 -0.677 1.244 0.1073 0.2854 -0.01533 0.5162 0.2526 0.004798 -0.2061 0.9301 0.642 -0.2967 0.1847 -0.3271 0.4881 -0.07463 0.02336 0.1201 0.3615 -0.1454 0.1292 0.3695 -0.9562 -0.2459 0.02632 0.3658 -0.5628 -0.695 -0.4581 0.5557 0.3506 0.2585 -0.02277 -0.3097 -0.09231 -0.04189 0.191 -0.141 0.3117 0.1097 0.09627 0.6885 0.738 -0.01238 0.05912 -0.4327 0.3425 0.1402 -0.07505 -0.2646 0.1587 0.3599 0.1545 0.5771 -0.2798 0.5614 0.1972 -0.0009071 1.291 -0.5665 -1.32 -0.9027 1.119 -0.4744 -0.7212 -0.1356 0.8373 -0.231 -0.1372 -0.07135 1.244 -0.1688 0.5128 0.8966 0.6103 0.1417 0.2977 -0.2015 0.5757 0.9429 0.07009 -0.1452 0.6879 -0.4887 -0.9984 0.4543 1.922 -0.1876 0.6603 -0.44 0.01142 0.1172 -0.3774 -0.0955 0.135 -0.2412 0.7789 0.2756 0.1395 -0.07271 1.596 -0.3965 -0.7406 0.1033 0.5157 -0.2915 -0.4835 -0.2177 0.9518 0.6097 0.3014 -0.5715 0.06977 -0.1621 -0.01452 -0.07412 -0.3892 -0.1115 0.3434 0.09821 0.395 0.1118 -0.04132 0.02494 0.1286 0.01293 0.075 0.6401 -0.3573 0.4303 0.7463 0.2731 -0.6963 -0.1952 0.02929 0.3213 0.1496 0.3029 0.1015 0.2851 -0.2617 -0.06177 -0.2238 0.1174 0.3954 -0.01675 0.4362 -0.1252 -0.3798 0.06253 -0.1143 -0.03864 0.001264 0.6215 -0.08367 -0.2096 -0.9768 -0.366 -0.04387 -0.06234 -0.2933 -0.1571 -0.1399
      tones: 0.01979 0.1316 -0.001955 -0.004123 0.03927 0.02475
      typical_player: '0.1062'
  subject_size:
    bias: 7.1395
    weights:
      body_sizes: 0.1591 0.2391 0.3308 0.5038 0.417 0.3163 0.2087 0.1412 0.04965 -0.007509 -0.1689 -0.08415 0.2361 0.1792 0.01392 0.1475 0.2897 0.3055 0.06336 0.08953 0.3401 0.1641
      coarseness: '0.01061'
      colour_variety: '-0.005037'
      commonest_colour: '0.102'
      corner_bend: '0.09151'
      cut_off_figure: '0.003163'
      dark_share: '0.3963'
      edge_tilt: '0.6007'
      even_texture: '0.04594'
      face_count: '-0.05528'
      figure_sizes: -0.115 -0.1301 -0.06927 0.03815 -0.06024 -0.06645 0.007773 -0.0613 0.02199 -0.01276 0.006641 0.03317 0.01089 -0.02699 0.04957 0.01916 -0.1111 0.007384 0.01504 0.02102 0.02787 0.04098 0.07905 0.07455
      fine_detail: '-0.01965'
      flat_share: '-0.05068'
      full_height_figure: '0.417'
      grass_at_bottom: '-0.07148'
      grass_at_top: '0.04257'
      grass_in_centre: '-0.0155'
      grass_roughness: '-0.0172'
      grass_share: '-0.02336'
      grass_tone: 0.4589 -0.07394 -0.01937
      grass_underfoot: '-0.1798'
      half_height_figure: '0.3308'
      largest_face: '0.02612'
      open_grass: '-0.09793'
      patches: 0.1054 0.04346 0.008184 -0.04228 0.0753 0.04413 0.006677 0.01912
      pitch_share: '-0.0313'
      player_count: '-0.03597'
      player_thickness: '0.06476'
      portrait: -0.03983 0.2786 0.03539 0.08225 0.01343 0.003736 0.3871 -0.002194 0.1869 -0.0003057 0.03602 0.2247 0.03527 0.2186 -0.04488 -0.06575 -0.6223 0.01172 -0.1257 -0.06717 0.01275 -0.3338 -0.009478 0.07413 -0.05694 0.02241 -0.6739 0.01539 0.09152 -0.1027 0.03866 -0.5151 -0.002134 -0.1715 0.004441 0.008471 -0.04221 -0.01297 0.02391 0.006335 0.1354 -0.5278 -0.0009479 0.01232 -0.001561 0.03245 -0.4841 0.03522 -0.01818 -0.02647 0.05828 -0.09558 0.0222 0.03259 -0.01172 -0.03434 0.2576 -0.03384 0.101 0.06483 -0.1025 -0.4576 0.01798 -0.03445 -0.04784 -0.003537 -0.1085 0.006777 0.1494 -0.03443 -0.08864 -0.4959 -0.04066 0.1304 0.04203 -0.005244 -0.1951 -0.02927 -0.01139 -0.06534 0.0005911 -0.01611 -0.03738 0.08655 -0.03275 -0.0562 -0.2528 -0.0845 0.2263 0.06279 -0.3618 0.05506
      saturation: '-0.01157'
      shallow_focus: '0.1109'
      skin_share: '0.1487'
      tallest_player: '-0.0206'
      texture_layout: -0.01697 -0.0427 -0.05027 -0.02555 -0.004405 -0.0238 -0.02234 -0.04998 0.04072 0.01091 0.005199 -0.005151 0.1144 -0.002059 0.04001 0.004545 -0.1534 -0.1223 -0.01617 0.05811 0.1089 0.007932 -0.009184 0.02513 -0.002104 0.03645 0.01067 0.00193 -0.07707 -0.02472 0.07384 0.05499 0.02361 0.2276 -0.0742 -0.09082 -0.1099 -0.08479 -0.06923 -0.05888 -0.05905 -0.0981 -0.03278 -0.003802 -0.03798 -0.03288 -0.04526 0.0365 -0.06066 -0.04539 -0.231 -0.1467 -0.03908 -0.07655 0.03203 -0.02956 0.02027 0.1145 0.02251 0.05631 -0.00194 -0.003635 0.02699 -0.304 -0.008901 -0.0428 0.08388 -0.09448 0.02688 0.01093 0.00729 0.06516 -0.01515 -0.0268 0.001408 -0.005477 -0.006239 -0.02923 0.002913 -0.008805 0.005438 -0.02014 -0.006513 0.008892 -0.2449 -0.1824 -0.04968 -0.318 0.01837 0.01291 -0.02037 0.1102 -0.01588 -0.01247 -0.009455 -0.009919 0.05127 -0.03713 0.04443 0.03361 -0.01172 0.03831 0.138 0.018 0.04496 0.1053 0.1283 -0.03866 0.01669 0.0467 0.1167 -0.05905 -0.0117 0.009041 0.1123 -0.05337 0.03842 0.0002018 -0.03877 -0.01678 -0.09321 -0.2795 0.1413 0.01194 -0.03035 0.1414 -0.01155 -0.04004 -0.04115 -0.02721 0.0143 0.03084 0.1374 0.06469 -0.06832 0.1396 -0.0008771 -0.08135 -0.07657 -0.01777 -0.005319 -0.08526 -0.03896 -0.06942 0.03356 -0.05005 -0.006103 -0.01482 0.06694 0.01442 0.05097 0.0206 -0.2632 -0.1624 -0.0201 -0.1105 0.07737 -0.00799 0.009457 0.09954 0.05556 0.0175 -0.01057 -0.008934 0.02338 -0.2632 0.1007 0.08335 0.01989 0.0838
      texture_mix: 0.1188 0.2492 0.08011 -0.3141 -0.2021 0.3002 0.06227 0.003071 -0.5551 0.3496 0.2162 -0.06343 -0.2231 -0.1786 0.1073 0.3434 0.1021 -0.5093 -1.257 0.235 0.1749 -0.3568 -0.01049 0.3611 -0.7786 -0.03351 -0.1092 0.2103 -0.2378 -0.137 -0.4656 -0.004474 -0.4707 -0.2505 -0.2766 0.2387 0.2137 -0.1781 -0.1536 0.4101 0.3435 0.157 -0.2677 0.3185 -0.1942 1.066 0.3172 -0.2593 0.7695 -0.2373 0.3176 -0.5986 0.5552 -0.158 -0.02807 -0.05095 0.7274 0.5916 1.08 -0.2237 -0.02544 0.3761 -0.1472 -0.08257 -0.07857 0.02849 -0.3313 -0.3316 -0.002808 0.2837 -1.288 -0.05846 -1.061 0.4486 -0.4704 0.1876 -0.2976 0.0244 0.6917 -0.476 -0.4137 -0.401 0.4996 -0.7055 -0.3727 0.03137 0.1144 0.09686 0.2046 0.1327 -0.03797 -0.1075 0.1305 -0.7756 -0.3096 -0.4187 0.6448 -0.8678 -0.183 -0.6844 0.1887 -0.3146 0.08094 0.2078 0.1929 0.2884 -0.7563 0.3265 -0.269 0.652 -0.2601 0.1135 -0.3626 0.412 -0.08804 0.2243 -0.2686 0.0671 -0.02317 0.05753 -0.5183 0.704 -0.1216 0.2023 -1.261 -0.214 -0.03315 -0.7688 -0.925 0.182 0.09611 -0.002698 -0.1616 0.1982 -0.03394 -0.09604 -0.7424 -0.5836 -0.3369 0.7411 -1.229 -0.6809 0.1068 0.4991 -0.7065 -0.9611 0.8525 -0.1883 -0.09211 -0.5588 0.02633 0.6149 0.06812 -0.1926 -0.6235 -0.1704 0.7267 -1.034 -0.1876 -0.06713 0.6674 -0.6683 -0.3672 0.4887 0.05433 0.1341 -0.1965 0.479 0.7354 0.1825 0.04655 -0.5564 -0.09709 -0.5562 -0.5812 -0.3925 -0.28 -0.3184 -0.7069 -0.6059 -1.3 -0.6253 0.1092 0.2354 -0.2731 -0.1119 0.1134 0.6003 0.5089 0.01271 -1.975 -1.816 1.593 -0.2724 -1.846 -1.18 3.441 -0.989 1.122 0.6973 1.23 -1.76 0.6904 -0.2664 0.08052 -0.4445 -0.2968 0.2489 0.2692 -0.02363 0.6894 1.659 -1.412 0.2154 -0.8472 -0.7307 -4.115 -2.2 -0.5608 -0.1036 -1.091 -0.9486 -1.562 -0.3961 0.7302 -0.09972 0.67 0.3965 0.09175 0.1831 -0.1897 0.3012 0.7196 0.2963 0.4302 0.4134 0.484 0.3557 0.6272 0.2372 -0.3139 0.4998 -0.4752 -0.4967 -0.8557 -0.6389 -0.5477 -0.1506 -0.1557 0.02478 -0.05778 0.1575 0.002779 -0.01567 -0.2086 -0.2745 -1.329 0.7123 0.9025 0.5329 -0.6361 0.9796 0.5406 0.6054 -0.4185 0.7415 0.7334 0.6115 1.196 -0.6881 -0.5326 0.4774 0.1582 -0.6933 0.2836 0.04739 0.3269 0.4925 -0.5762 0.4935 -0.3362 -0.4414 -1.43 0.2409 0.2924 -0.24 -0.4376 -0.01662 0.7857 0.7534 -0.08303 0.3788 -0.02817 -0.07892 -0.1302 -0.06445 0.05313 -0.02525 -0.6315 0.02355 -0.04949 1.061 -0.01404 1.005 -0.953 0.03911 -0.5612 0.4486 -0.2583 -0.6243 -0.2688 -0.6656 -0.3466 0.1697 0.06698 -0.2128 0.3342 -0.4727 -0.05887 -0.9161 0.6815 -0.1304 -0.6621 0.1082 -0.005241 0.09057 0.1028 0.4254 0.2344 0.1778 0.1452 0.5015 0.4683 0.2981 0.1817 0.4955 0.1338 0.606 0.7915 0.9108 0.2147 0.4559 0.1949 -0.1642 1.973 -0.3032 -0.1709 -0.3607 -0.6954 -0.4322 -0.02109 0.1247 0.2355 0.4683 0.364 0.009644 0.1772 0.6346 0.7054 -0.2919 0.05268 0.5606 0.03159 0.00331 -0.291 0.0007252 -0.207 0.2945 0.2603 0.03824 0.343 0.3608 -0.09943 -0.1304 0.09113 0.1971 0.2186 -0.01475 -0.1979 0.04162 0.2302 0.2391 -0.348 -0.3036 0.428 0.3867 -0.003659 -0.6818 0.4632 -0.1567 -0.2853 -0.4089 0.239 0.4742 0.3282 -0.0224 0.08433 -0.7127 -0.02593 0.09518 -0.07985 0.1561 0.1499 1.151 -0.05626 -0.01043 -0.7264 0.3856 -0.4847 0.5077 -0.7975 -0.1794 -0.809 -0.8276 -0.4049 -0.008064 -0.3147 -0.445 1.076 0.469 0.6594 0.6466 -0.5153 -0.3049 0.1037 1.125 0.11 -0.2929 0.3645 0.07427 -0.2089 -0.0196 -0.04468 0.04724 0.00656 0.3496 -0.462 -0.5459 -0.5478 0.742 -0.5646 -0.5574 -0.5161 0.4523 0.9225 0.3493 -1.117 -0.06005 1.081 0.4013 -0.3588 -0.245 0.6216 0.08792 0.8296 -1.546 1.02 0.01648 -0.7784 0.07452 -0.1094 -0.1862 -0.4946 0.01598 -0.029 -0.378 -0.04791 -0.4341 -0.1492 -0.595 -0.2776 -0.4665 -0.6508 -0.4294 0.3396 -0.1354 -0.3805 0.2363 0.2645 -0.2152 0.06239 -0.2593 -0.212 0.211 0.1452 0.2337 0.07764 0.2158 -0.2523 0.1326 -0.5273 -0.1359 0.08873 0.04261 0.4135 0.05313 0.3056 0.5762 -1.187 0.08955 0.09453 0.119 -0.213 0.05923 -0.5178 -0.01164 0.3442 0.09921 0.5316 0.2143 0.3025 0.3275 -0.6906 -0.8377 0.2546 -0.3847 -0.09282 0.3251 0.253 -0.3185 -0.1998 -0.368 -0.558 -0.1665 0.2903 0.5948 0.1491 0.09419 0.4843 0.2956 -0.1198 1.178 -0.356 -0.912 -0.801 0.9585 -0.8853 -0.4515 -0.5162 -0.176 1.085 0.1094 0.404 0.2568 -0.03712 0.06389 -0.2539 0.6873 -0.29 -0.6442 0.5556 0.4618 0.3816 0.2762 -0.136 -0.1635 -0.2599 0.1463 0.2723 -0.05385 0.08596 -0.2845 -0.2934 -0.3919 -0.3064 -0.1121 -0.5158 -0.8624 0.03254 0.3939 0.0718 0.3701 0.7761 -0.1667 0.1993 -0.1935 0.2218 -0.03356 0.1781 -0.07385 -0.6168 -0.01699 -0.3909 0.5815 0.1656 -0.6274 -0.2536 -0.1266 -0.09919 -0.09205 0.2986 -0.4815 0.1419 0.6477 0.06258 0.8322 -0.04625 -0.2013 0.3201 0.2727 -1.141 -0.3946 -0.321 -0.3848 -0.4934 -0.006366 -0.04658 -0.4982 0.03715 0.01309 -0.05994 -0.2912 -0.09638 -0.2458 0.1189 -0.7491 -0.03238 -0.207 0.4037 0.05426 -0.3346 -0.564 -0.2197 -0.1896 0.9144 0.1586 -0.08878 -0.08533 -0.1939 0.04237 0.09561 0.302 0.7341 -1.001 0.04501 1.289 0.6292 -0.2178 -0.09248 1.355 -0.05812 0.5107 -0.2942 -0.003862 -0.5562 -0.2271 1.073 0.6238 -0.113 -0.5513 -0.729 -0.294 -0.5469 -0.1292 -0.3358 0.4557 0.4185 0.2303 -0.6357 0.5263 -0.6315 -0.4304 -0.1008 -0.3194 0.7191 -0.0867
      tones: -0.07501 -0.2243 0.1211 0.0362 0.1326 -0.07687
      typical_player: '-0.02172'
  crowd_texture:
    bias: -10.3444
    weights:
      body_sizes: -0.1758 -0.07466 -0.05517 -0.1621 -0.1938 -0.05491 -0.00738 -0.002753 0.008978 0.0259 0.1016 0.02402 0.2165 0.01911 -0.2655 -0.1461 -0.07325 0.3664 0.06973 -0.2064 -0.2033 -0.2311
      coarseness: '-0.0523'
      colour_variety: '-0.01753'
      commonest_colour: '0.02775'
      corner_bend: '-0.01315'
      cut_off_figure: '-0.01241'
      dark_share: '-0.003691'
      edge_tilt: '0.2394'
      even_texture: '0.02297'
      face_count: '0.02459'
      figure_sizes: 0.01412 0.007529 0.01809 0.001269 0.008692 0.02042 -0.01354 -0.008593 -0.01218 -0.01598 -0.01103 -0.01475 0.00936 0.01533 -0.008438 0.07012 -0.06404 -0.004297 -0.002578 -0.001355 2.654e-05 0.00242 -0.00346 -0.01515
      fine_detail: '0.02538'
      flat_share: '0.003897'
      full_height_figure: '-0.1938'
      grass_at_bottom: '-0.04082'
      grass_at_top: '-0.03438'
      grass_in_centre: '0.01615'
      grass_roughness: '-0.02619'
      grass_share: '-0.02496'
      grass_tone: -0.07808 -0.03584 0.1027
      grass_underfoot: '-0.09771'
      half_height_figure: '-0.05517'
      largest_face: '-0.005074'
      open_grass: '-0.0637'
      patches: 0.003777 -0.005042 -0.006025 0.002262 -0.0003532 -0.003176 0.001986 -0.004425
      pitch_share: '-0.0169'
      player_count: '0.0007154'
      player_thickness: '-0.0262'
      portrait: 0.0002613 -0.02291 -0.02796 0.07994 0.04256 -0.01828 0.1301 -0.01565 0.1321 0.08605 -0.005294 0.3186 -0.02559 0.1539 0.1035 0.02486 0.02608 -0.01636 0.009456 0.05433 -0.03316 0.153 -0.006676 0.04432 0.06357 -0.02653 0.08213 -0.01081 0.01511 0.1047 0.02095 0.3481 -0.00683 0.05106 0.01694 -0.02909 0.143 0.0003944 -0.03765 0.02325 -0.02693 0.1098 0.00872 -0.07973 0.07565 0.0317 0.1407 0.007822 0.002212 0.03856 -0.03039 -0.07454 0.008821 -0.08159 0.03223 -0.03671 0.1976 0.02075 -0.1276 0.06128 -0.03945 -0.02828 -0.0003107 -0.03463 0.02936 0.05444 -0.1325 0.008708 -0.03675 0.02289 0.1352 -0.3399 0.009023 -0.05106 0.02869 0.05998 0.1368 -0.04754 -0.05956 0.00229 0.1637 0.04616 -0.0456 -0.07404 -0.005861 0.1654 -0.131 -0.02916 -0.09114 -0.02385 -0.01493 -0.03046
      saturation: '-0.1341'
      shallow_focus: '-0.08284'
      skin_share: '0.08863'
      tallest_player: '-0.01461'
      texture_layout: -0.00559 -0.0373 -0.05419 -0.008047 -0.01383 -0.05991 -0.07965 -0.01801 -0.01261 -0.08251 -0.08838 -0.04614 0.0364 -0.08777 -0.06875 -0.05992 0.03192 0.03993 -0.06175 0.06621 0.1331 0.003384 -0.02029 -0.0008738 -0.02626 0.05371 -0.008643 -0.008555 -0.05667 -0.1471 0.05934 0.05194 0.00717 0.1287 0.06362 0.04527 0.01942 0.04535 0.06168 0.03936 0.00969 0.06716 0.0521 0.02031 -0.005758 0.04051 0.05557 -0.005565 -0.03091 0.01112 -0.02113 -0.02141 -0.05514 0.06461 0.06107 -0.02892 0.02519 0.02229 -0.08156 -0.006463 0.004007 0.004693 0.005679 -0.04236 -0.0286 -0.02856 -0.03571 -0.01158 0.05031 0.04579 0.01614 0.02581 0.04307 0.04336 0.01539 0.03285 0.0311 0.03738 0.02143 0.01474 0.02457 0.03851 0.02402 0.001147 0.02381 0.019 0.06656 0.07924 0.08521 -0.04312 0.07543 -0.01764 0.09104 0.007887 -0.004745 -0.001603 0.001844 -0.1079 -0.01235 -0.02078 0.03978 0.006884 0.04936 0.04551 0.0151 0.02897 0.04226 0.03689 0.002442 0.04728 0.01854 0.02243 -0.004044 0.02475 -0.002334 0.01507 0.005636 -0.005888 0.05177 0.04263 0.1198 0.08453 0.1186 -0.05692 0.06541 -0.04076 0.1696 0.01796 -0.02531 -0.02217 -0.06027 -0.1002 -0.02233 -0.01939 0.05382 0.003083 0.02982 0.01643 -0.006665 -0.008875 0.02677 0.01106 -0.01272 0.002755 0.01641 -0.004485 -0.01754 -0.006212 0.01987 -0.02979 -0.03767 -0.02584 -0.04681 -0.03428 0.007741 0.04842 0.1013 -0.04451 0.04356 -0.01662 0.01162 0.003688 -0.003136 -0.001313 -0.003173 -0.09768 -0.03685 -0.03549 -0.02904 -0.0189
      texture_mix: -0.3327 0.2554 -0.2063 0.3701 -0.04279 -0.4173 0.1449 0.09556 -0.2816 -0.2377 -0.3261 0.3567 0.5583 0.6268 -0.3904 0.1243 -0.172 0.5307 0.3694 0.2654 -0.2155 0.2145 0.1254 -0.2867 0.09953 0.3794 -0.1328 -0.2412 1.104 0.3601 0.02937 0.01114 0.5154 0.1697 -0.3523 -0.1624 -0.3866 0.3638 0.1768 1.129 -0.3439 -0.09048 0.7617 0.3511 -0.1164 -0.09149 -0.2484 1.084 0.09259 0.2383 -0.1015 0.1087 -0.4807 -0.04605 0.006706 -0.2619 0.202 -0.2946 0.481 0.3697 -0.003295 -0.2328 0.1712 0.2547 -0.2387 -0.09551 0.3384 -0.008796 -0.3702 0.08246 1.276 0.06699 -0.09446 -0.2472 0.2632 0.2226 -0.07656 -0.1557 -0.4164 0.001604 -0.5936 0.2293 -0.6019 0.3538 -0.9007 0.4447 -0.2888 0.1358 0.1454 -0.2213 -0.1292 0.1683 -0.5644 -0.06228 0.3119 0.7318 -0.2251 0.4795 0.01867 0.3248 0.07745 -0.1607 0.09456 -0.06274 0.1066 -0.2378 -0.6536 -0.501 0.1185 0.1313 -0.1423 -0.3489 0.7266 0.389 -0.09784 -0.1641 0.4066 0.1537 -0.1816 -0.01937 -0.08822 -0.5354 -1.424 -0.03631 -0.1482 -0.3351 -0.8814 -0.2102 0.4144 0.1617 -0.7791 -0.1984 0.08598 0.2249 -0.05954 -0.07933 -0.318 0.4333 -0.02365 -0.08339 -0.5488 0.1812 -0.0144 -0.4551 -0.5802 0.2375 0.4027 -0.3615 0.2805 0.794 0.9847 0.2255 -0.2068 0.114 0.9988 0.2113 0.1222 -0.418 0.771 -0.02995 -0.4411 -0.6654 0.1639 0.002933 -0.8228 0.3226 0.5815 0.4195 0.154 -0.2049 -0.1343 0.1815 0.4378 0.3517 -0.01943 0.3185 0.7701 0.5041 0.3997 0.04767 0.8915 0.6751 0.6085 0.1014 -0.2378 0.02234 0.2613 -0.4335 -0.4462 0.0178 1.271 1.425 1.129 1.591 0.5047 0.8892 0.3603 1.663 -0.4304 -0.222 -0.07408 0.3934 0.03326 -0.09903 -0.7415 -1.477 0.5877 0.6002 -0.3204 0.009134 -0.3968 0.7619 0.6644 1.128 -1.109 0.1199 0.2101 0.1326 -0.2178 -0.5425 -0.113 -0.68 -0.3527 0.4288 0.3374 -0.4115 0.4526 0.3918 0.2631 -0.03243 -0.1323 -0.06889 0.1453 0.09994 -0.09651 -0.01338 0.1473 0.0897 -0.4223 0.2872 0.08507 0.1073 -0.08049 -0.05772 -0.194 -0.0399 -0.3172 -0.07412 -0.1854 -0.02161 0.1142 0.1951 -0.06772 0.03996 0.5971 0.6773 0.6796 -0.2175 0.441 0.4164 0.7522 -0.5698 0.01318 -0.1913 0.5155 -0.2152 -0.2702 0.1072 -0.2676 -0.148 -0.3079 0.168 -0.1612 0.06568 0.1457 0.0008637 -0.6589 -0.4219 -0.2963 -0.1715 -0.8668 -0.4792 -0.1799 -0.1802 -0.8294 -0.1505 -0.0185 0.6418 0.01427 0.3032 0.4171 0.4587 -0.251 -0.205 0.007163 -0.1508 0.3233 -0.06146 0.1471 -0.02395 -0.2373 0.002708 -0.1951 -0.5647 -0.3071 0.3032 -0.04284 -0.1213 -0.7862 0.002391 -0.5385 0.2512 -0.2708 -0.6191 -0.7721 0.09979 0.721 0.8776 -0.04441 0.03235 -1.037 0.02581 0.1616 -0.1534 -0.007312 -0.09729 0.06695 0.02972 0.2864 -0.07451 0.03179 0.023 0.04125 -0.225 0.04683 -0.1199 -0.1746 -0.1979 -0.004348 0.274 0.07179 -0.01378 0.01038 -0.5399 0.3486 0.7404 -0.3324 -0.9458 0.2984 0.3223 -0.009102 0.2423 0.1016 0.01875 0.03159 0.4481 0.1825 0.06338 0.1229 0.4926 0.06821 -0.0223 0.0127 0.2394 0.1587 -0.06784 -0.1445 -0.05498 -0.06224 -0.04973 0.4226 0.2672 -0.1461 0.09846 -0.02134 0.2974 0.1883 -0.03582 0.2364 0.05767 0.07955 0.1105 0.3928 0.0022 0.02233 0.05197 0.6326 -0.05916 -0.2479 -0.0246 0.2922 0.1208 -0.06013 0.0567 0.006882 -0.1336 -0.1257 0.08473 0.243 -0.1387 -0.1028 -0.01977 0.2067 -0.1211 -0.005414 -0.002168 -0.2238 -0.1784 -0.2556 -0.0852 -0.3267 -0.2437 -0.1773 -0.3427 -0.5044 -0.1893 0.08006 -0.1716 -0.4634 -0.443 -0.3636 -0.1471 -0.3268 -0.3171 0.07207 -0.2618 -0.07351 0.01252 -0.1193 -0.1666 -0.3617 -0.5675 0.01284 0.005454 -0.001967 0.3818 -0.1284 -0.1977 -0.04854 0.4129 -0.07412 -0.342 -0.03532 -0.08399 0.08488 0.07677 0.03609 0.3611 -0.109 0.3907 -0.2044 0.2276 0.1875 -0.05323 -0.207 -0.5726 0.0915 0.2455 -0.06966 0.09448 0.1042 -0.03609 -0.113 0.1455 -0.009937 -0.2267 -0.02829 -0.2196 -0.2765 -0.3259 -0.08297 -0.1746 -0.2514 -0.463 -0.376 -0.4237 -0.1753 -0.1971 -0.1625 -0.09531 0.3594 -0.5039 -0.6237 0.08257 0.1085 0.2739 -0.1401 -0.2117 -0.1408 -0.2081 -0.6032 0.1046 0.1299 -0.1681 0.2975 -0.018 -0.6699 -0.04787 -0.4235 -0.09025 -0.4093 0.6653 -0.01684 0.8128 -0.01887 0.6162 -0.1081 0.3806 -0.02508 -0.2195 -0.5364 0.08206 -0.6457 -0.4908 0.03707 0.4096 0.298 -0.3344 -0.3292 -0.2312 -0.07277 -0.2116 -0.03761 0.008698 -0.07234 -0.06291 -0.1028 -0.04196 0.1701 -0.1762 -0.01671 -0.2932 0.1925 -0.5128 -0.09193 -0.3385 0.0191 -0.3797 -0.1921 -0.64 -0.095 -0.1299 -0.06468 -0.4905 -0.1493 -0.008051 0.2046 -0.3482 0.9355 -0.06131 -0.5928 -0.2699 0.1061 0.01554 -0.1899 -0.2684 -0.2927 0.01047 -0.2692 -0.2252 0.005948 -0.1043 0.5718 0.06681 -0.1432 -0.3802 0.1552 -0.1571 0.1067 -0.9524 -0.603 -0.7418 -0.196 -0.2179 -0.276 -0.06595 0.1244 -0.3724 -0.3195 0.1047 0.3037 0.1923 -0.3154 -0.4575 0.1178 0.3462 -0.6202 0.101 -0.1953 -0.3677 0.3792 -0.06218 -0.163 0.2394 -0.04358 -0.03198 0.3154 -0.1462 -0.241 -0.2273 0.4014 -0.08299 -0.5912 -0.1985 0.538 0.09118 -0.1726 -0.3391 0.2447 0.0402 -0.04026 -0.3291 -0.2735 0.2794 0.001159 -0.08038 -0.2421 0.2185 0.04304 -0.1425 -0.3624 -0.2141 -0.06562 -0.1788 0.07374 -0.383 -0.1136 0.05225 -0.331 0.001091 0.005693 0.1426 -0.8671 0.6534 0.01728 -0.1274 -0.6514 0.9813 0.03468 -0.03808 0.04297 -0.1335 -0.06626 0.4268 0.2081 -0.01302 0.103 0.1088 -0.236 0.1646 -0.505 -0.2795 0.3467 0.3251 0.01256 0.1925 0.05609 0.1576 -0.1162 0.04186 -0.08151 0.06462 0.2282 0.05189 -0.1011 0.2353
      tones: -0.03098 0.1292 0.1916 0.02838 0.01246 -0.1158
      typical_player: '-0.01699'
  dugout:
    bias: 2.9373
    weights:
      body_sizes: 0.1392 0.1393 0.09474 0.01324 -0.1036 0.07475 0.1151 0.0709 0.0314 0.002392 -0.0614 0.09992 -0.08214 -0.006713 -0.1296 -0.02012 0.03655 0.1557 0.224 -0.05199 -0.0965 -0.06321
      coarseness: '0.06974'
      colour_variety: '0.009233'
      commonest_colour: '-0.01693'
      corner_bend: '-0.008662'
      cut_off_figure: '-0.006264'
      dark_share: '0.1491'
      edge_tilt: '-0.004151'
      even_texture: '0.06557'
      face_count: '0.0007473'
      figure_sizes: -0.02922 -0.0102 -0.02077 0.008773 0.00114 0.0004183 0.01223 -0.002132 0.01849 -0.007741 0.009241 0.01549 0.01679 0.005848 -0.0171 0.03142 0.03694 0.006112 0.00645 0.008058 0.009037 0.009071 0.008538 0.002267
      fine_detail: '0.0199'
      flat_share: '-0.05206'
      full_height_figure: '-0.1036'
      grass_at_bottom: '-0.05107'
      grass_at_top: '0.03409'
      grass_in_centre: '-0.001782'
      grass_roughness: '0.03303'
      grass_share: '-0.01973'
      grass_tone: 0.1168 -0.1309 -0.03235
      grass_underfoot: '-0.04789'
      half_height_figure: '0.09474'
      largest_face: '0.01463'
      open_grass: '-0.06671'
      patches: 0.02117 0.01012 0.006985 0.01588 0.01968 0.01471 0.01246 0.01174
      pitch_share: '-0.01969'
      player_count: '0.0001714'
      player_thickness: '0.01733'
      portrait: 0.0535 0.04572 0.02639 -0.08771 0.05046 -0.03892 0.1003 0.01837 -0.05829 0.03555 -0.002148 0.1257 0.02317 -0.06223 -0.02027 0.07641 0.04243 -0.00104 0.04031 -0.0001301 0.03318 -0.02172 -0.00247 0.03578 0.003598 -0.02196 -0.0057 0.004933 0.03455 -0.01622 0.02456 -0.08953 0.007859 -0.0276 0.03605 -0.03025 0.135 5.549e-05 -0.06999 0.03636 -0.06152 -0.5017 -0.001663 -0.1026 0.05897 -0.01153 0.2111 -0.005076 -0.03082 -0.00787 0.05439 0.1604 -0.01419 0.05479 0.006941 0.04942 -0.3352 -0.02804 0.0003217 0.03781 -0.1278 0.05003 -0.02083 0.05565 -0.01692 0.009972 -0.1639 -0.03606 0.08049 0.04316 0.03274 -0.2796 -0.03705 0.02014 0.08923 -0.04999 -0.1958 -0.01081 0.05109 0.02725 -0.05332 -0.6029 -0.02316 -0.0179 0.07105 -0.01559 -0.29 -0.03478 -0.01305 0.1063 -0.8868 -0.3076
      saturation: '-0.07244'
      shallow_focus: '-0.4554'
      skin_share: '0.04797'
      tallest_player: '-0.005487'
      texture_layout: -0.0008601 0.02177 0.009555 0.01874 -0.02146 0.01833 0.01094 0.0387 -0.03406 0.03382 0.02838 0.04993 -0.01897 0.06747 0.06684 0.07707 0.003796 -0.003374 0.07362 0.1627 -0.04378 0.01008 0.02476 -0.04494 0.009029 0.04627 0.008593 0.00559 0.05131 0.005869 0.02414 0.01101 0.05511 0.06061 0.02146 0.06202 0.03858 0.02364 0.01911 0.06746 0.06562 0.05003 0.03065 0.09118 0.08796 0.08582 0.04149 0.1236 0.09102 0.09959 -0.01499 -0.02772 -0.05175 0.05726 0.03495 -0.02812 0.006626 0.04197 -0.07183 -0.02962 -0.003602 -0.003461 0.0009494 -0.02942 -0.004699 0.01076 0.05411 -0.008724 0.03269 -0.008939 0.0003749 -0.002973 0.029 -0.03648 -0.0007442 0.001348 0.03398 -0.03443 0.01398 0.005415 0.04006 -0.005714 0.01988 0.02504 -0.1539 -0.1403 -0.135 -0.06662 0.07961 -0.02315 -0.04271 0.1572 -0.1307 -0.02004 -0.01382 -0.01217 0.03198 -0.1124 0.03898 0.02169 -0.07587 0.002581 0.04663 -0.004345 -0.005812 -0.01408 0.06069 -0.0134 0.006447 0.001423 0.07193 -0.003294 0.01562 0.01532 0.0791 0.01131 0.02267 0.03936 0.02515 -0.0135 -0.1054 -0.09625 0.09964 -0.01537 -0.03499 0.1266 -0.08222 -0.01063 -0.008474 -0.009303 0.0304 -0.09884 0.03617 0.02871 -0.04034 0.01306 -0.04342 -0.05045 -0.06678 -0.06906 -0.04441 -0.06646 -0.04868 -0.06764 -0.01598 -0.04814 -0.01856 -0.03937 0.03362 0.006877 0.03941 0.01692 -0.2668 -0.2208 -0.11 0.07078 0.05859 -0.03923 -0.0333 0.1122 -0.1248 0.01859 -0.005802 -0.003438 0.009568 -0.1478 0.003383 0.005213 -0.08021 0.007277
      texture_mix: 0.01086 -0.3839 0.01602 -0.284 -0.01303 0.271 -0.492 0.2276 0.09372 -0.1574 0.2197 -0.3413 0.02306 -0.8445 0.1978 -0.6843 0.05444 0.1008 -0.1909 -0.2979 0.2592 -0.06521 0.04027 0.2876 0.2674 0.1479 0.06944 0.4022 -0.3632 0.04867 0.7717 0.1671 -0.5299 0.2599 0.3206 -0.1363 0.2507 -0.3443 -0.4566 -0.5673 0.2549 -0.3691 -0.0417 -0.6418 0.1196 -0.5472 0.1979 -0.6271 0.2056 -0.4447 0.1957 0.01967 0.01452 -0.1269 0.2304 -0.2536 0.04952 0.2464 0.627 -0.3307 0.04645 0.2487 -0.1054 0.04914 -0.00569 0.2075 -0.3669 0.5332 1.775 0.69 -0.7828 0.6 1.043 -0.03564 -0.4193 -0.3577 0.1764 -0.09637 0.7312 0.2546 -0.1988 0.7162 0.2215 -0.6745 -0.6983 -0.4476 0.05918 -0.7343 -0.3043 -0.8146 0.0615 -0.02276 0.4339 0.832 0.3146 -0.2992 0.09546 0.07861 0.9671 -0.08186 0.1335 0.2239 0.1009 -0.2458 -0.01916 -0.5755 0.5811 0.09075 1.286 -1.513 0.1626 0.3475 0.2158 -0.5613 -0.1597 0.3461 -0.2332 -0.08076 -0.02736 -0.01589 0.1479 0.8246 0.6867 0.2481 -0.3172 0.5656 0.7573 -0.6512 -0.5123 0.2477 0.9215 -0.488 -0.3215 0.005263 0.1144 -0.1413 -0.03881 -0.2416 0.01063 -0.2427 -0.3247 -0.4631 -0.1995 -0.28 -0.1139 -0.6101 0.5918 0.3664 0.534 0.6319 0.8314 2.029 -0.01674 0.3424 -0.6493 0.2032 -0.1364 0.009715 -0.5208 0.05609 -0.07504 -0.2239 -0.6309 0.02 0.1344 0.2036 0.1403 0.3814 1.206 0.07262 0.02235 -0.6714 0.26 -0.2097 -0.07547 -0.9905 0.1918 -0.4694 -0.5571 -0.8265 0.7285 0.1232 -0.5355 -0.5586 0.4183 0.3925 0.0484 0.3355 0.1382 0.06735 0.6072 -1.163 -1.458 -1.089 0.6583 -1.069 -1.256 -0.1993 1.325 -1.119 0.4315 -0.9478 -0.09365 -1.081 -0.4488 -0.4898 0.0009851 0.4522 0.1163 -0.07745 1.129 0.4721 -0.5304 0.2119 0.9759 0.4089 -0.3026 -0.6799 0.1752 0.1374 -0.3104 -1.632 -0.3485 -0.2126 0.2406 -0.3498 0.06527 -0.5536 -0.1957 0.07155 -0.1207 0.117 0.08723 0.06082 -0.1323 0.005732 0.1309 0.3144 0.3411 -0.2282 0.1262 0.2432 0.6631 -0.8292 -0.1075 0.2371 0.2609 0.09388 0.1129 0.07339 0.2613 -0.01509 0.03613 -0.2614 -0.1344 -0.3662 -0.3081 -0.3876 -0.03637 -0.5229 -0.3803 -0.2927 -0.2832 -0.4621 0.1002 -0.1217 -0.105 -0.356 -0.1293 0.1979 0.4773 -0.02228 0.3213 0.04042 0.4046 0.01544 0.4464 -0.3538 -0.3719 0.1475 0.4398 -0.8164 -0.6947 0.01516 0.7111 -0.7223 -0.7022 -0.3114 0.04861 -0.1643 -0.6331 -0.2313 0.3714 0.2712 -0.1611 -0.138 1.035 0.2363 -0.3148 0.01603 -0.1383 0.3524 0.04094 0.234 -0.5266 0.4347 -0.08143 -0.1363 -0.8864 0.299 -0.3011 -0.2906 -0.4368 0.4872 0.09871 0.09367 0.4411 0.2273 -0.1146 -0.532 0.202 0.2048 0.0322 0.6283 0.001581 -0.05441 -0.007052 0.001885 -0.2414 0.2016 0.1739 0.07673 -0.2223 0.4161 0.08619 0.02586 -0.1032 -0.08663 -0.2774 -0.2789 -0.04441 -0.05846 0.1953 -0.05221 0.6092 -1.281 -0.1818 0.2686 0.2238 0.05848 -2.66e-05 -0.0194 0.2036 0.4408 0.1691 -0.05778 0.2727 0.591 0.1239 -0.1832 0.5721 0.6234 -0.02604 0.1214 0.1186 0.2401 0.2347 0.01456 0.09212 0.06783 -0.04273 0.09525 -0.06966 -0.2088 -0.185 0.08605 0.144 0.04 -0.05713 -0.1682 0.1518 0.11 -0.08277 -0.2599 0.2542 0.0948 -0.08543 -0.3547 0.3804 0.2244 0.1262 0.05794 0.2603 0.3982 0.01695 -0.007634 0.001434 -0.02829 0.2631 -0.08674 -0.08839 -0.0002008 0.1846 0.3367 -0.02195 -0.0003043 -0.1978 -0.6573 0.4652 0.03549 -0.3841 -0.6429 0.04494 -0.03231 -0.5717 -0.7565 -0.01754 -0.1348 -0.07012 -0.3171 0.2478 0.3286 -0.2161 -0.3054 -0.2281 -0.745 0.212 -0.09908 -0.02057 -0.02839 -0.06343 0.2957 0.02029 0.04984 0.006614 -0.3448 -0.09183 -0.02967 0.009098 -0.2115 -0.3169 -0.1806 -0.009883 0.4553 -0.03842 -0.2205 -0.3644 -0.5146 0.124 0.04927 -0.6097 0.04708 0.2427 -0.4075 -1.686 0.07774 -0.02801 0.6836 -1.183 0.1784 -0.3175 0.07728 0.2131 -0.3066 0.0118 -0.3898 -0.1684 -0.3092 -0.5363 -0.2626 -0.237 -0.1541 -0.4165 0.3101 -0.3835 0.08503 -0.1818 1.214 0.215 0.4731 0.2718 0.2031 0.04407 -0.04389 0.01871 -0.1191 0.01856 0.1942 0.2363 0.03745 -0.3105 -0.02526 -0.07874 0.0976 -0.003852 0.06399 0.2572 0.09796 0.1704 0.3669 0.5108 -0.6202 -0.1613 -0.08226 -0.3005 -0.4651 0.1485 -0.1816 0.2695 -0.05523 0.5425 0.2495 -0.2762 0.05733 -0.05152 -0.1905 -0.2892 -0.08898 0.04762 0.3096 -0.03644 -0.3862 -0.1283 -0.2334 0.1415 -0.3116 0.1804 0.04374 0.5501 0.08809 0.06432 0.08828 0.6204 0.8398 0.1125 0.883 -0.07558 0.1889 0.01461 0.9964 -0.3348 0.1173 -0.1071 0.071 1.076 0.5067 0.1866 0.1395 -0.8139 0.05412 0.1725 -0.1595 0.6034 0.2698 0.2679 0.1219 -0.4884 0.2146 -0.3153 0.1516 0.03087 0.2512 0.4205 -0.3791 -0.2855 0.234 0.4724 -0.3031 -0.838 0.1749 0.8922 0.1979 -1.135 -0.1123 0.5427 -0.1879 -0.1668 0.4072 0.225 -0.1652 0.7898 -0.9488 0.2076 1.062 -0.09893 -0.3307 -0.2908 -0.04629 0.07566 0.1553 0.2164 0.1183 -0.03478 0.08074 0.04242 0.1137 -0.6779 -0.2204 -0.2136 0.7373 -1.105 -0.07202 -0.6676 0.8901 -0.8322 0.04625 -0.3346 0.1901 -0.3832 -0.1637 -0.1568 0.102 -0.1177 -0.2683 -0.3171 -0.248 -0.1577 0.05924 0.7226 -0.1767 -0.185 -0.1589 -0.1248 0.05484 -0.1458 0.07517 -0.001927 -0.09029 -0.2512 -0.0003397 0.5656 0.01109 0.5614 -0.4342 0.9206 0.7268 0.809 0.2316 -0.01117 0.8749 0.4741 1.092 -0.5281 0.3733 0.02731 0.306 1.57 1.015 -0.01845 -0.6664 0.1702 0.67 -0.2169 -0.2308 0.7767 -0.05092 -0.01271 -0.1642 0.1703 0.1509 -0.2531 -0.009461 0.4619 -0.2117 -0.0357 0.09634
      tones: -0.05494 0.06914 0.07278 0.04054 0.06019 -0.04101
      typical_player: '-0.009124'
  drawn:
    bias: -10.9865
    weights:
      body_sizes: 0.006894 -0.08294 0.05089 -0.05839 -0.09434 0.1228 0.03722 0.003931 -0.01296 0.0567 0.1661 0.03585 -0.2518 0.009947 0.02326 -0.1763 -0.1319 -0.05098 -0.002869 0.1356 0.1263 -0.03186
      coarseness: '-0.1233'
      colour_variety: '-0.02133'
      commonest_colour: '-0.1102'
      corner_bend: '0.01567'
      cut_off_figure: '-0.03778'
      dark_share: '0.01777'
      edge_tilt: '0.1204'
      even_texture: '0.01932'
      face_count: '-0.03425'
      figure_sizes: -0.02525 -0.01392 -0.02042 -0.01077 -0.01263 8.268e-05 -0.02146 -0.009237 -0.005061 -0.03581 -0.02756 -0.02763 0.01576 -0.02062 0.01901 0.05465 -0.08381 -0.006601 -0.003539 0.001023 0.00385 0.01068 0.0112 -0.002993
      fine_detail: '-0.03128'
      flat_share: '0.7909'
      full_height_figure: '-0.09434'
      grass_at_bottom: '-0.0286'
      grass_at_top: '0.02878'
      grass_in_centre: '0.003904'
      grass_roughness: '-0.02051'
      grass_share: '-0.00624'
      grass_tone: 0.1235 -0.02546 0.009881
      grass_underfoot: '-0.01949'
      half_height_figure: '0.05089'
      largest_face: '-0.01504'
      open_grass: '-0.03205'
      patches: 0.06573 0.06962 0.0633 0.04031 0.04268 0.04133 0.02183 -0.001042
      pitch_share: '-0.007043'
      player_count: '0.0004917'
      player_thickness: '-0.008901'
      portrait: -0.01735 -0.4892 0.008549 -0.03367 -0.06772 -0.0286 -0.384 0.007758 0.06404 -0.03866 -0.02977 -0.2587 0.003666 0.05071 0.004054 -0.02032 0.08616 0.01347 0.05307 -0.04105 -0.0305 0.1991 0.02144 0.04663 -0.001642 -0.03455 0.4465 0.03126 0.1394 0.03636 -0.0127 0.1454 -0.01414 0.03215 -0.04446 -0.0203 0.3453 -0.003573 0.09515 -0.05825 -0.03395 0.5879 0.00696 0.1112 -0.04102 -0.05201 0.1882 0.003799 -0.02165 0.01366 -0.04074 0.426 0.008 0.02088 -0.0005066 -0.05697 0.658 0.01673 -0.03682 0.0417 -0.03432 -0.1091 -0.0003599 0.01921 0.01733 -0.01602 0.06133 0.005729 0.01291 0.01767 -0.03291 0.2107 0.01526 0.008877 0.001892 -0.02435 -0.3375 -0.02118 -0.08347 0.03077 -0.02597 -0.2895 -0.01148 -0.08009 0.02073 -0.02421 -0.3297 -0.004846 -0.07136 -0.009485 0.1014 0.1397
      saturation: '0.2131'
      shallow_focus: '0.3767'
      skin_share: '-0.09623'
      tallest_player: '-0.01775'
      texture_layout: -0.06553 -0.109 -0.1039 -0.05483 -0.08467 -0.1211 -0.1153 -0.0845 -0.1064 -0.1134 -0.1323 -0.1336 -0.1262 -0.07647 -0.1382 -0.181 -0.08536 -0.09671 0.01412 -0.1274 0.2359 0.02233 -0.0129 0.00443 -0.0107 0.1596 0.007204 -0.0002363 -0.05677 0.1894 0.05275 0.03668 -0.04359 -0.05432 -0.01363 -0.02392 0.02417 0.04986 -0.03013 -0.06093 0.009943 0.04213 -0.05491 -0.08175 -0.01122 -0.02322 -0.08346 -0.08265 -0.07637 -0.05104 0.07587 0.01232 0.02282 -0.07796 0.1015 0.03153 -0.02331 -0.02308 0.02422 0.05222 -0.001398 0.003744 0.04069 0.08023 0.02557 -0.02681 0.03143 -0.04295 -0.0882 -0.01894 -0.01812 -0.01713 -0.08757 -0.03734 -0.02853 -0.03381 -0.08075 -0.0551 -0.06637 -0.08152 -0.07555 -0.03768 -0.1126 -0.1021 -0.1458 -0.1253 -0.03159 -0.1074 0.1425 0.0619 -0.02376 0.01515 -0.09735 0.04839 -0.00568 -0.006034 -0.0112 0.04321 -0.006248 -0.03308 0.02752 -0.06876 -0.09638 -0.09114 -0.08164 -0.08221 -0.09509 -0.09627 -0.06569 -0.0915 -0.08459 -0.09453 -0.07301 -0.1141 -0.08834 -0.05944 -0.07825 -0.1184 -0.2482 -0.1998 -0.09479 -0.09522 0.182 0.07712 -0.02778 0.06381 -0.1293 0.07538 -0.01087 -0.01189 -0.04933 0.07022 -0.0476 -0.02651 -0.0478 -0.08273 -0.02035 0.005448 0.04244 0.05152 -0.02169 -0.00468 0.03655 0.06011 -0.04225 -0.01505 0.00545 0.001048 -0.0678 0.01327 -0.04425 -0.04026 0.04965 -0.0162 0.04604 -0.03022 0.1092 0.04431 -0.02315 -0.05833 0.01004 0.03096 -0.0005713 0.0009971 0.0004425 0.1035 0.01757 -0.02199 0.1125 -0.05833
      texture_mix: 0.1124 -0.3896 0.1955 0.1134 -0.3819 0.2951 0.1625 -0.05398 0.8191 -0.1162 0.1871 -0.4542 0.0269 0.7667 0.274 -0.07547 0.187 -1.265 0.5456 -0.3589 0.2915 0.4216 -0.7774 0.1023 1.41 0.2611 -0.1374 0.1207 -0.03683 -0.7391 0.2052 0.1 0.1057 0.3512 0.7652 -0.2747 -0.04089 -1.629 -0.6911 -0.4474 0.331 -0.3775 0.5745 -0.5792 0.3197 0.1083 0.3323 -0.6237 0.8734 -0.6363 0.3025 -0.6241 0.5606 -0.04405 0.3393 0.01638 -0.8066 0.2253 0.4942 0.333 -0.4238 0.2795 0.4764 0.136 -0.02775 0.1195 -0.04811 -1.452 0.07583 0.1855 0.4344 0.1244 0.5143 0.0278 0.5786 0.9111 0.4297 -0.08103 -0.6178 -0.6107 -0.3502 -0.4071 -0.01161 0.2739 0.1508 -0.82 0.5117 0.5423 0.226 -0.3879 0.2164 -0.1659 -0.5607 -0.2855 -0.3293 0.07744 -0.1044 -0.5472 -0.7564 0.4743 0.2378 -0.2026 -0.2282 0.2839 0.08829 -0.07652 0.3436 1.353 -0.3283 0.2876 0.1901 1.402 -0.4562 -0.1246 -0.2836 0.4295 0.06701 -0.2097 0.06281 0.1546 0.04376 -0.6091 0.4748 -0.255 -0.2848 0.1294 0.1698 -0.5657 -0.02193 -0.3473 0.4824 -0.4084 -0.03224 0.3883 -0.03015 0.02457 0.4404 0.1519 0.09059 0.5805 0.2381 0.6582 0.1278 0.8314 -1.173 -0.4454 -1.455 0.2548 0.06311 -0.851 -0.1602 0.3001 0.00913 -0.7126 -1.131 -0.9211 -0.5467 -0.04709 0.3307 -0.0167 -0.1511 0.2768 0.4455 0.1147 0.3189 -0.1441 -0.2067 0.1648 -0.3175 -0.1799 -0.05485 0.1996 0.1464 -0.4944 -0.1501 0.3497 -0.001838 -0.3671 0.05239 0.4867 -0.5302 0.1184 0.1119 0.8098 -0.4402 0.8459 0.1308 -0.1388 -0.08321 -0.05078 -0.4765 -1.085 -0.7527 -0.07415 -0.4715 -1.474 -1.249 -0.2773 -0.4138 -0.9854 -1.461 -0.3988 -0.9703 -0.3496 -0.3382 -0.4878 0.2509 0.1473 0.26 0.09148 0.7349 0.4491 -0.2448 0.04267 0.5203 0.7522 -0.6293 0.4245 -0.8499 0.1754 -0.06634 -0.03481 0.3792 -0.2922 -0.1101 0.2333 0.592 0.4444 -0.2229 -0.3164 0.1248 0.2511 0.01872 -0.1577 0.1073 0.1427 -0.08994 0.005066 0.3766 0.2786 0.4682 0.5419 0.5368 -0.1497 -0.07646 0.001968 -0.01625 0.2104 0.2152 -0.4244 0.2417 -0.1591 -0.03614 -0.08703 -0.2806 0.09424 0.2305 -0.1809 -0.3314 -0.05283 0.424 -0.2195 -0.5975 0.1722 -0.02354 0.2775 0.4491 0.3977 0.6353 0.03752 -0.07077 0.08501 -0.2149 0.2159 -0.0232 -0.01493 -0.04027 0.1051 0.1046 0.111 -0.326 -0.02755 -0.1646 -0.5968 -0.5897 0.0919 -0.4296 -0.5105 -0.2987 0.07966 -0.2519 -0.6248 -0.1406 -0.06785 0.166 -0.1923 0.9317 0.0125 0.1965 -0.02485 0.5219 0.1717 0.3878 -0.005446 0.4215 0.01515 0.1872 -0.4689 0.8025 0.5226 0.4577 0.2677 0.1835 0.06772 0.1811 -0.07589 -0.1538 -0.2684 -0.06393 -0.1028 -0.4633 -0.202 0.1014 -0.3456 -0.02455 -0.2138 -0.3913 -0.2604 -0.8309 0.2106 -0.1789 0.1158 -0.6569 0.595 -0.1715 0.08669 0.4022 0.3074 -0.4071 -0.2778 0.4883 -0.392 -0.1655 -0.1621 -0.3036 0.601 0.1973 0.6731 0.5144 -1.163 -0.008594 0.04251 -0.04308 -0.06766 -0.05746 0.1743 0.1371 0.09757 0.0725 0.2592 0.5108 0.3371 0.213 0.3782 0.6867 0.4185 0.0807 -0.1002 -0.02716 0.1201 -0.001317 0.1087 -0.03025 0.05454 -0.02667 0.1635 -0.538 -0.0005259 0.2574 0.327 0.3134 0.1933 0.259 0.2544 0.3678 0.2773 0.2835 0.2656 0.3616 0.1916 0.2781 0.46 0.3897 0.4457 0.2896 0.2506 0.08185 -0.0008382 0.05608 0.05081 0.02243 -0.01377 0.04244 -1.142 0.03012 0.007135 -0.1329 -0.3321 0.177 0.03364 -0.08264 -0.09331 0.1765 0.1989 -0.04497 -0.1437 0.284 0.4238 -0.1696 -0.3209 0.2103 -0.2903 0.3197 0.4871 0.2414 0.8813 -0.1938 0.4347 0.09693 -0.228 -0.07135 -0.1909 -0.02403 -0.01763 -0.007966 0.208 -0.05828 -0.06226 0.03623 0.5651 0.3682 0.09723 0.1124 0.5279 0.964 -0.1532 0.6722 0.3388 0.2043 -0.4547 -0.2594 -0.007012 0.07289 -0.5146 2.14 0.5069 0.03702 -0.4431 -0.198 -0.1741 0.6146 -0.1065 0.01136 -0.1364 0.004577 -0.4335 -0.8404 -0.5492 -0.4441 -0.2484 -0.5019 -0.4743 0.01071 0.1603 -0.3558 0.01864 -0.3428 0.8046 -0.4646 0.3072 -0.156 0.1434 0.1911 -0.1432 0.3349 0.05108 0.1305 -0.247 0.1289 -0.175 -0.9655 0.04198 0.1033 0.01132 0.8394 0.05177 0.2441 0.04793 -0.8384 0.568 0.04296 -0.2306 -0.1832 -0.01723 -0.3333 0.1646 -0.3706 -0.1533 -0.1568 0.2611 -0.5224 -0.4191 -0.4268 -0.6282 -0.05772 -0.3061 -0.2045 -0.1276 -0.08635 0.1767 -0.2843 0.1678 -0.008387 -0.05827 -0.1323 0.2133 0.03956 0.02085 0.3725 -1.202 0.1811 -0.218 1.257 -0.467 0.3892 0.09027 0.6799 -0.4729 0.03212 -0.3127 0.3087 -0.0425 0.16 0.2043 -0.025 -0.01832 0.1563 0.8095 -0.3265 0.2609 -0.2816 0.1109 -0.002036 0.5268 -0.2291 0.1326 0.5701 -0.2216 -0.1643 -0.1925 -0.009509 -0.8274 -1.509 -0.9906 -0.7476 -0.5424 -0.7841 -0.2781 -0.7124 -0.7376 -0.007993 -0.7918 -0.4304 0.1021 0.09571 0.3999 0.02086 -0.4456 -0.09591 -0.1242 -0.6728 1.036 -0.2649 -0.1153 0.2469 -0.1328 0.54 -0.2491 0.1893 0.1516 0.5129 -0.09388 -0.005052 -0.4179 0.02615 -0.7131 1.045 0.9713 0.3481 -0.8802 1.121 0.9465 0.7664 -0.2415 -0.06376 0.2759 0.493 0.3696 0.2443 0.0305 0.3745 -0.2404 -0.274 -0.008629 -0.3234 0.13 0.03955 -0.05845 0.05876 -0.1291 -0.552 -0.07112 -0.07603 -0.2553 0.01649 -0.1721 -0.03607 0.2395 -0.1253 0.04944 -0.233 0.4722 -0.194 0.2289 -0.577 -0.04529 -0.307 -0.2447 -0.04123 -0.2169 0.06477 0.04702 0.306 -0.8767 -0.4401 0.1146 -0.1448 0.05988 -0.3377 -0.01765 0.08333 0.1366 -0.007183 0.5039 -0.1699 0.5091 -0.1885 -0.1993 0.1495 -0.02267 0.4281 0.1281 -0.5531 0.09964 -0.3633 -0.407
      tones: -0.005594 -0.1845 0.3235 -0.003409 0.05668 0.02059
      typical_player: '-0.02257'
  outside_stadium:
    bias: -18.007
    weights:
      body_sizes: -0.1026 -0.1785 -0.2076 -0.2615 -0.2461 0.3236 -0.07968 0.0185 0.09289 0.2179 0.4671 0.242 0.267 0.307 0.06931 -0.02592 -0.06935 -0.08472 -0.297 0.1514 0.1371 0.3151
      coarseness: '0.09477'
      colour_variety: '0.03877'
      commonest_colour: '0.02296'
      corner_bend: '0.0971'
      cut_off_figure: '-0.01986'
      dark_share: '-0.1499'
      edge_tilt: '0.2447'
      even_texture: '-0.1589'
      face_count: '-0.08907'
      figure_sizes: 0.0192 0.01071 0.04352 0.009558 0.0627 0.03383 -0.001801 0.03888 -0.003259 -0.02286 0.08953 0.0859 0.05095 -0.02996 0.1523 0.2699 0.3253 0.011 0.01797 0.0205 0.01718 -0.01042 -0.03514 -0.0539
      fine_detail: '-0.106'
      flat_share: '0.3061'
      full_height_figure: '-0.2461'
      grass_at_bottom: '-0.08866'
      grass_at_top: '0.1541'
      grass_in_centre: '-0.06934'
      grass_roughness: '-0.008846'
      grass_share: '-0.03349'
      grass_tone: 0.6014 -0.05166 -0.1661
      grass_underfoot: '-0.07622'
      half_height_figure: '-0.2076'
      largest_face: '-0.01207'
      open_grass: '-0.09843'
      patches: 0.176 0.1481 0.09529 -0.002635 0.109 0.1102 0.08261 0.1157
      pitch_share: '-0.09727'
      player_count: '0.01336'
      player_thickness: '-0.01078'
      portrait: -0.09295 0.2706 0.1508 0.1964 0.0408 -0.01008 0.1904 0.08419 0.683 0.0004964 -0.2237 -0.5159 0.01968 0.3868 0.08047 -0.02699 0.3224 0.06619 -0.0003856 -0.005418 0.1481 0.4821 -0.002388 -0.005836 0.03083 -0.1792 0.2592 -0.04983 0.1035 0.03743 -0.009399 0.527 -0.04351 0.1297 0.001499 -0.001048 -0.6402 -0.005871 0.1113 -0.01671 -0.124 0.03227 -0.04917 0.05611 -0.1252 0.09681 0.7472 -0.04336 -0.03632 -0.01066 0.1759 0.5001 -0.0125 -0.09924 0.08267 0.1632 -0.4225 0.01403 -0.1139 -0.01206 0.08274 0.7531 -0.01403 -0.06616 0.07373 0.03726 0.488 0.001685 -0.1509 0.1036 0.005445 0.5892 -0.01168 -0.1567 -0.0007227 0.03993 0.007156 -0.02496 0.2045 0.0721 -0.01003 -0.4913 -0.002259 -0.03015 0.1198 0.06773 0.1513 -0.05087 -0.006425 0.008051 0.2055 0.6995
      saturation: '0.3601'
      shallow_focus: '0.02946'
      skin_share: '-0.1129'
      tallest_player: '0.007149'
      texture_layout: 0.01613 -0.1071 -0.07814 -0.08675 0.01214 -0.1362 -0.09261 -0.07954 0.04095 -0.1903 -0.1194 -0.1502 0.1047 -0.2105 -0.1396 -0.2884 0.04123 0.04022 0.1737 0.1192 0.1908 0.09769 -0.07372 -0.07492 0.2197 0.04605 0.03862 0.007467 0.01626 -0.03991 0.1032 0.1362 0.01371 -0.05124 -0.005351 -0.07267 -0.04373 -0.03196 0.02009 -0.02802 0.01766 0.06932 0.06029 -0.0237 0.0605 0.1127 0.1083 -0.08433 0.06195 0.1042 -0.02384 -0.02676 -0.01068 0.09778 0.4505 0.08708 0.01745 0.04049 0.1343 0.06506 -0.02352 -0.02758 0.08658 -0.2423 -0.02177 -0.03272 0.08623 -0.2149 0.03173 -0.01746 -0.02581 -0.03391 0.04399 0.03401 -0.007897 0.04531 0.07926 0.05038 0.03026 0.0856 0.1093 0.05702 0.08642 0.04894 -0.09354 -0.1027 -0.06352 0.1434 0.393 0.04178 0.01495 0.05161 -0.1181 -0.009209 -0.02084 -0.023 0.1534 0.1283 -0.07792 -0.09484 0.005529 -0.1708 0.01594 -0.06806 -0.1068 -0.1913 0.04631 -0.01667 -0.08447 -0.07697 0.07709 -0.03034 -0.008482 -0.05779 0.1437 0.007088 0.06273 -0.01893 -0.3498 -0.2983 0.04789 -0.0435 0.3926 0.02648 0.04309 -0.1728 -0.09428 -0.05551 -0.02403 -0.04475 0.06176 0.01909 0.02186 -0.05248 -0.03935 -0.04635 0.008402 -0.04777 -0.0519 -0.06203 0.03127 -0.01744 -0.03185 0.03146 0.07007 -0.03102 0.000465 0.05813 0.1096 -0.08292 0.002102 0.01132 -0.1806 -0.1548 0.004995 0.04754 0.3903 0.06716 -0.02475 -0.009193 0.07212 0.006521 -0.01787 -0.03474 0.03101 0.173 -0.1882 -0.2248 0.0712 -0.2364
      texture_mix: -0.01394 -0.4565 0.1359 0.133 -0.7892 0.1217 0.4222 -2.173 -0.7151 -0.4638 -0.1342 0.5727 0.1474 2.394 -0.6743 -1.374 0.3495 -0.7552 -1.141 -0.5458 -0.1436 -0.5693 1.116 0.3399 1.071 0.3668 -0.3888 -0.5221 1.005 -0.09802 0.739 -0.3406 0.9346 0.7712 0.849 -0.4715 -0.3497 1.637 -1.072 1.097 -0.3236 0.9853 -0.1608 1.123 -0.6784 -1.026 0.6 -1.593 -2.065 -0.6342 0.1294 -0.3092 0.1441 -0.1621 0.2077 0.03844 1.349 -0.2856 -1.203 0.4505 0.7175 -0.1877 0.1873 0.7738 -0.2294 -0.3803 0.7289 2.754 1.521 -0.7543 1.897 1.123 0.2704 0.244 -0.6354 0.8825 0.2584 -0.2377 1.01 -0.2561 -0.4846 0.5031 1.063 0.8516 0.2885 0.295 0.0255 0.987 0.52 0.07657 -0.5651 0.5088 0.9497 -0.7565 0.1713 0.8405 0.5998 -0.3038 -0.4238 -0.8269 0.216 0.7595 -0.1028 0.5405 0.4975 2.537 1.449 -0.2123 1.188 0.8886 0.5959 -1.168 -0.4764 -0.3964 1.038 0.09827 -0.1011 0.2994 -0.1279 -0.0215 -1.482 0.8768 -1.199 -1.021 0.4825 1.024 0.2694 0.4519 2.074 1.403 1.696 0.457 -0.6138 0.2222 -0.1684 0.2801 1.276 1.497 1.098 -0.7725 1.732 0.8968 1.72 0.3176 -0.7254 -0.4157 -0.2593 -1.997 -1.348 -0.4303 -0.6928 -1.794 0.03386 0.4052 1.377 0.6695 0.2271 1.297 1.145 0.538 1.426 0.6902 2.075 0.3229 0.2696 -1.432 0.6062 0.01294 -0.7878 -0.3146 -0.1658 -0.05165 -0.3698 -0.3592 -1.121 0.1941 -1.064 -0.5403 -0.6269 -0.4115 -1.257 -1.833 -1.543 0.3494 -0.2078 -1.029 -0.4718 0.2919 0.6507 -0.002538 -2.362 -3.673 -0.3681 -0.3557 -2.72 -1.768 2.857 -0.9367 1.165 1.8 0.8587 -1.313 2.08 -0.219 0.03974 0.494 -0.8778 -1.823 0.07218 0.06077 -3.155 -1.818 -3.893 -3.273 -2.754 -2.622 -1.478 -2.003 -2.369 0.13 -1.213 1.326 -1.013 0.2012 -2.468 1.527 -0.4816 0.09381 -0.1545 1.63 0.07153 -0.1567 -0.06768 -0.4001 -0.8633 0.545 0.9078 0.5103 -0.7974 1.209 0.3288 0.2089 -0.2145 -0.06955 -0.1367 0.213 -0.3043 -0.3797 -0.164 0.2985 -0.2348 -0.183 -0.03936 -0.5373 -0.8993 -0.8556 1.213 -0.7949 -1.183 0.4621 -0.7229 0.02437 -1.217 0.5734 0.475 0.5006 -0.7306 -0.1545 1.55 0.5471 0.3347 -0.4162 -0.2357 -0.1625 -0.06462 -0.03184 -0.4353 0.2647 -0.03653 0.543 -0.287 0.08653 0.6905 0.5643 0.8645 -0.07139 -0.3078 0.431 0.5587 -0.5552 -0.3864 1.072 0.4506 0.4746 -0.01849 0.5129 -0.6579 -0.1819 0.7946 -0.03544 0.8027 -0.4709 -0.2628 -0.0924 0.448 -0.9805 -0.004101 -0.565 -0.1091 -0.06688 0.1984 0.03567 -0.1116 0.8208 -0.6741 1.12 0.7308 1.15 -0.1209 1.175 -2.006 0.1661 0.6411 0.4103 -0.03453 -0.679 0.5536 0.1795 0.1314 -0.07871 0.1787 0.289 0.2535 1.414 -0.7003 0.432 1.044 1.227 0.357 0.2122 0.9023 -0.01724 0.9264 -0.497 0.1601 0.9023 -0.003479 0.3196 0.4088 0.1604 -0.04534 0.8235 0.04157 0.4638 0.5763 0.9603 -0.1868 0.4594 0.6342 1.07 -0.6452 0.5833 0.575 0.1238 -0.1648 0.05188 0.04536 0.743 0.5333 -0.1381 -0.9872 0.4247 -0.252 -0.4235 0.217 0.1956 0.08668 0.04796 0.2606 0.3867 0.333 0.7081 0.3753 0.01645 -0.2296 0.3197 0.1483 -0.427 -0.9277 -0.1653 0.2593 0.1875 -0.08458 0.1876 0.7285 0.5689 -0.08491 0.4994 0.2933 -0.07762 0.1843 0.02034 -0.1916 -0.04207 -0.122 0.009105 -0.2258 1.41 0.3814 0.5584 -0.8191 0.9319 0.1623 0.1901 -0.4578 0.2145 1.833 -1.033 0.002341 -0.3963 1.104 1.029 -0.536 -0.3204 -0.6756 -0.2006 -0.5704 0.4324 0.2971 -0.02536 -0.3366 -0.5425 0.03073 -0.1232 0.02974 0.6929 -0.5076 -0.9118 -0.5396 0.368 -0.1163 -0.4681 -0.1285 -0.801 -0.8529 -0.5558 -0.07159 -0.4487 -1.358 -0.7697 -1.682 0.1369 0.3169 -0.9306 3.461 -0.4988 0.3822 -0.9702 1.758 1.171 -1.245 -0.4881 -0.7905 0.3226 -0.05662 0.2124 -0.4385 0.2914 0.3281 0.1383 -1.099 0.3189 0.01688 -0.2166 -0.8622 0.5107 -1.44 -1.17 -0.1427 -0.6068 0.6569 -0.179 0.1502 -0.6518 -0.0005215 -0.2681 0.09522 -0.5705 0.2816 -0.03134 1.06 0.1568 -0.1084 -0.5388 -0.585 0.0873 -0.1317 -0.2634 -0.6403 0.9825 -1.62 -0.9199 -0.3993 -0.3873 -1.279 1.009 -0.5205 0.02368 -0.5652 0.7544 -1.088 0.547 0.527 -0.0951 -0.4159 -0.392 0.1037 0.05154 -0.1113 -0.009 -0.3008 0.199 -0.4139 -0.3413 -0.5945 0.5922 0.06712 0.00732 0.4151 0.03863 -0.3656 -0.9612 0.5381 -0.1309 0.009201 -0.4151 -0.5277 1.035 -0.8825 -0.7573 0.5333 1.066 -0.1789 0.5107 -1.186 -1.491 0.07217 0.2932 -0.03069 0.00968 -0.04861 0.1775 -0.3148 -0.7212 0.1689 0.3359 -0.2111 -0.3131 -0.08986 0.3563 0.1792 0.9999 -0.4497 -0.1412 1.132 0.9682 -0.9284 0.3878 0.8573 1 -0.3563 0.751 0.4184 -0.3951 -0.4023 0.1923 -0.7981 0.8574 0.5034 -0.6316 -0.6244 0.3965 -0.9514 -1.899 0.1877 1.336 0.1403 -0.2461 -0.3723 -0.1236 -0.9966 -0.4513 0.2183 0.5402 0.01167 -0.3251 -0.01964 -0.5813 0.7027 -1.526 0.4508 -1.808 1.582 -0.5025 0.2027 -0.5539 0.8418 0.1663 0.2809 -0.1997 0.4653 -0.1458 -0.3686 -0.09933 0.4722 0.1356 -0.2567 0.3043 0.4477 -0.6354 1.049 -0.6066 -0.3326 -0.2447 0.5464 0.09499 -0.1969 0.328 -0.3322 -0.002132 0.3938 0.2216 0.7733 -0.821 0.3633 -0.04571 1.378 0.446 -0.5424 -1.587 0.5841 0.1846 -0.4543 -0.5033 -0.4384 -0.06085 -0.7947 -0.9092 -0.2836 -0.9718 0.07259 0.3263 0.06905 0.557 0.5492 -0.4292 -0.009097 -0.1423 -0.3335 -1.507 0.1439 0.557 -0.07382 -0.1085 -0.988 -0.6478
      tones: 0.108 0.1973 0.7588 -0.1082 0.02811 -0.1791
      typical_player: '0.00579'
  on_pitch:
    bias: 12.3398
    weights:
      body_sizes: -0.2846 -0.09052 -0.1341 -0.1505 -0.1056 -0.3582 -0.1682 -0.183 -0.2052 -0.2482 -0.2619 -0.2038 -0.1902 -0.207 0.02496 0.007883 -0.01784 -0.4038 -0.07632 -0.07882 -0.07661 -0.1544
      coarseness: '-0.03291'
      colour_variety: '0.005403'
      commonest_colour: '-0.1406'
      corner_bend: '-0.1267'
      cut_off_figure: '0.03506'
      dark_share: '-0.2243'
      edge_tilt: '-0.2759'
      even_texture: '-0.02479'
      face_count: '0.05194'
      figure_sizes: 0.04104 0.03049 0.004523 -0.001256 -0.001657 0.004046 0.0004083 -0.009214 0.0003544 0.04574 -0.06471 -0.06409 -0.04901 -0.005524 -0.07015 -0.2702 -0.05913 -0.0002767 -0.01405 -0.02347 -0.02714 -0.02915 -0.02868 -0.02827
      fine_detail: '0.003628'
      flat_share: '-0.0445'
      full_height_figure: '-0.1056'
      grass_at_bottom: '0.1465'
      grass_at_top: '-0.08243'
      grass_in_centre: '0.05855'
      grass_roughness: '0.03563'
      grass_share: '0.09396'
      grass_tone: -0.09965 0.154 -0.1473
      grass_underfoot: '0.242'
      half_height_figure: '-0.1341'
      largest_face: '-0.01199'
      open_grass: '0.2092'
      patches: -0.08963 -0.07943 -0.06116 -0.02676 -0.06769 -0.05645 -0.04529 -0.05572
      pitch_share: '0.09537'
      player_count: '0.008651'
      player_thickness: '-0.01543'
      portrait: -0.0513 0.2118 -0.05546 -0.1661 -0.1693 0.03021 0.158 -0.03997 -0.2511 -0.2086 -0.02433 -0.2053 -0.03158 -0.2648 -0.1123 0.006933 0.1689 -0.01336 -0.1042 -0.02002 0.07668 -0.07803 -0.008846 -0.06989 -0.05507 -0.04325 -0.1657 -0.01951 -0.1175 -0.05528 -0.04466 -0.1181 0.04249 0.008875 0.03283 0.06278 -0.1353 0.03401 0.03784 0.01635 0.01552 0.05696 0.01657 -0.02831 -0.01632 -0.03019 -0.08154 0.04463 0.1126 0.01747 -0.01664 -0.5572 0.04421 0.0657 -0.0006236 0.01803 -0.1376 0.04742 0.02461 -0.07549 0.08808 0.028 0.02301 0.02903 0.04651 -0.01589 -0.1496 0.04564 -0.1168 0.03481 0.06016 0.4746 0.05982 -0.08544 -0.04257 0.03025 0.213 0.06515 -0.009284 0.02171 0.002755 0.175 0.0749 -0.07605 -0.01103 0.04017 0.2069 0.1033 -0.09695 -0.08974 0.5784 -0.2735
      saturation: '-0.1166'
      shallow_focus: '-0.07839'
      skin_share: '-0.1836'
      tallest_player: '0.002033'
      texture_layout: 0.002117 0.09284 0.07888 0.03907 0.008716 0.1121 0.07236 0.05604 -0.02635 0.129 0.08435 0.04623 -0.06963 0.1665 0.1226 0.07097 0.04322 0.03478 -0.06588 0.003323 -0.1054 0.006228 -0.009514 0.01078 -0.1672 -0.09475 -0.02069 -0.00834 -0.1169 0.07398 -0.1345 -0.1309 -0.01974 -0.1504 0.01224 0.02697 0.007805 -0.003174 0.004026 -0.02491 -0.05931 -0.04482 0.003055 -0.09269 -0.1003 -0.1214 0.03304 -0.08291 -0.04594 -0.1219 0.01782 0.03761 0.05223 -0.1169 -0.3167 -0.01915 -0.002988 -0.08464 -0.03316 -0.05416 0.026 0.02136 -0.05983 0.2152 0.0431 0.04446 -0.1053 0.1036 -0.02479 0.03447 0.01096 -0.03997 -0.00682 0.05462 0.01168 -0.005077 -0.01107 0.03273 -0.007438 -0.009885 -0.01011 0.005049 -0.01196 -0.005467 0.153 0.1541 0.0603 0.05824 -0.3289 -0.05432 0.03356 -0.1028 0.1382 -0.02458 0.02844 0.03176 0.005803 0.0304 -0.01525 0.003648 -0.01918 0.01285 -0.1282 0.01696 -0.01336 -0.07122 -0.1135 0.06644 0.009231 -0.03761 -0.08726 0.1038 0.02598 0.02656 -0.09536 0.106 0.002132 0.02215 0.05057 0.09094 0.004101 0.06609 -0.4185 -0.03017 0.01415 -0.069 0.01854 -0.00412 0.05757 0.04409 0.02914 0.172 -0.08598 -0.05387 0.09997 -0.05735 0.0004005 0.08838 0.05957 0.005684 0.00396 0.0842 0.02401 0.003868 0.001808 0.05302 -0.006969 -0.02647 -0.009877 0.05002 0.005266 -0.03281 0.2417 0.2161 0.04133 0.03339 -0.3859 -0.01265 0.00837 -0.08559 0.006194 -0.06485 0.02447 0.02453 -0.01197 0.1469 -0.01427 -0.0223 0.03027 0.03144
      texture_mix: 0.262 0.2535 0.005717 -0.1248 0.7694 -0.01926 0.5441 0.8813 0.555 0.4565 0.05799 0.07733 -0.2598 -0.4132 0.4631 0.1006 -0.1317 1.084 0.3783 0.09269 0.004963 -0.1824 0.01164 -0.2344 -0.6489 -0.5523 0.4114 0.2618 -0.4336 0.4 -0.05844 0.1142 0.648 0.03886 -0.4002 0.1475 -0.08768 -0.2462 -0.6975 0.3265 -0.1984 -0.297 -0.6357 0.4378 0.551 -0.2114 -0.313 0.9069 -0.3008 0.7504 -0.3538 1.122 -0.5286 0.327 0.1809 -0.3196 -0.4848 -0.4302 -0.457 -0.08337 -0.1322 -0.2829 -0.3075 -0.3121 0.2588 0.6924 -0.2517 -0.8732 -0.681 -0.3149 -0.2197 -0.06731 0.3501 -0.5052 0.5616 -0.5176 -0.2156 0.3781 -0.3538 -0.0561 -0.9081 0.083 -0.567 0.03651 0.000877 -0.0386 -0.3161 0.06759 0.01403 0.2573 0.2082 -0.3861 0.1464 -0.8034 0.3611 -0.07637 -0.3776 0.0607 0.2729 0.4392 -0.4593 0.7907 0.02783 -0.2605 -0.164 -0.7182 -0.2281 0.6405 0.1437 -0.3204 -0.1724 0.2733 1.054 0.2939 -0.01931 -0.3301 -0.1013 -0.1564 0.1605 0.05974 -0.2678 -0.2819 0.1754 -0.5754 0.8075 0.01024 -0.09448 0.2162 0.08227 -0.1207 -0.236 -0.09157 0.2069 -0.4066 -0.123 0.2967 0.05106 -0.3119 -0.2553 -0.7358 1.049 0.5171 0.3848 -0.3506 1.862 1.149 -0.7489 0.3933 0.4241 0.08123 -0.8619 -1.359 0.1894 0.1681 -0.2597 -0.3388 -0.6637 0.7948 -0.5273 -0.1117 -0.6243 0.869 -0.2789 -0.5306 -0.1347 0.05893 -0.3562 -0.7989 -1.142 0.1893 0.0889 0.3383 -0.2619 0.5381 0.2874 0.3198 0.003792 0.7112 0.3779 0.9945 0.5978 0.2838 0.514 0.4871 0.305 0.3904 0.3874 -0.4302 -0.3767 -0.04689 1.712 2.312 0.5079 1.063 2.468 1.763 -1.107 -0.4158 -0.4861 -0.6903 0.5949 3.089 -1.735 1.408 -0.3676 1.311 0.3774 0.2502 0.1228 0.09587 0.5749 0.528 2.802 0.4419 1.8 2.866 4.261 2.323 1.671 2.305 1.789 2.329 0.2485 0.8471 -0.611 -0.2584 -0.2008 0.2488 0.05053 -0.2901 0.1377 0.2326 -0.3965 0.05611 -0.03584 0.08409 -0.7092 -0.3786 -0.8006 0.005484 0.06415 0.1407 -0.4725 0.2461 0.3131 -0.1971 0.2094 0.08864 0.04689 -0.01015 0.128 -0.1906 -0.0236 0.1456 -0.1891 -0.473 0.1203 0.205 -0.5837 -0.6615 0.6062 -0.06972 0.01092 -0.05182 -0.2726 -1.05 -0.3905 -0.7166 -0.4432 0.5484 0.6182 -0.03356 -0.3373 0.312 -0.3906 -0.03821 0.00745 -0.02484 0.2677 -0.3923 0.1197 0.7042 0.6826 -0.2016 0.1195 0.6389 0.778 0.4031 -0.4423 -0.3231 -0.2485 -0.3231 -0.1006 0.003788 0.07716 -0.1629 0.4137 0.1227 0.2131 0.008407 -0.5269 -0.3779 0.2979 -0.8588 0.5865 -0.3909 0.7088 -0.1972 0.7665 -0.1103 0.9036 0.7657 0.08735 -0.4695 0.5296 0.4089 -0.4699 -0.4369 0.1015 -0.08142 1.085 -0.05882 0.1546 -0.01166 0.04118 -0.1272 -0.1254 -0.179 0.08146 -0.2191 -0.0527 -0.2356 -0.4013 -0.558 0.1496 -0.02226 -0.3192 -0.4865 0.07326 -0.0506 -0.5458 0.6488 -0.09617 0.3077 -0.4065 1.203 -0.005832 1.103 -0.06781 -0.4046 0.03473 -0.5171 -0.4276 -0.7801 -0.6604 -0.6396 -0.4053 -1.065 -0.9159 -0.406 0.1623 -0.678 -0.2738 -0.06933 0.1227 -0.03942 0.06588 -0.293 -0.2765 -0.02494 -0.1693 -0.5912 0.1993 0.1732 -0.1504 -0.282 -0.7787 0.0354 -0.2321 -0.3627 -0.7118 -0.7121 -0.4325 -0.06993 -0.5573 -0.7503 -0.3362 0.1903 -0.01242 -0.2862 -0.09486 0.3831 -0.2413 -0.3194 -0.2761 -0.102 0.1285 0.04951 -0.5566 0.03117 0.09206 -0.2886 0.05989 -1.031 0.09197 0.008287 0.6482 -0.3847 -0.3532 -0.3798 0.9466 -0.1391 0.2349 0.3218 0.6746 0.6239 -0.8902 0.05386 -0.3688 0.1865 -0.8957 -0.4331 0.318 0.2117 0.8791 -0.1695 -0.1626 0.1072 0.1727 -0.1146 0.4125 0.6051 -0.07982 0.01522 -0.01238 -0.0997 0.4497 0.4701 0.3489 0.2692 0.5388 0.4313 0.1678 0.9582 0.4625 0.9995 0.1951 1.116 0.1106 -0.4727 1.476 -0.2898 -0.8001 0.9203 0.7602 -0.06777 -0.5794 -0.5235 -0.07977 -0.2589 1.019 0.2268 0.3324 0.008148 0.03678 0.2504 0.1995 0.2789 0.1618 0.401 0.1337 0.2878 0.00521 0.2506 0.9644 0.0006328 0.7761 0.2033 0.8272 0.3352 -0.0701 0.2812 0.4674 0.1683 0.2923 0.2356 0.05702 0.1988 -0.2432 0.132 0.4255 -0.1582 -0.2555 0.09064 0.01101 -0.09884 0.349 -0.727 0.9972 0.128 0.4539 -0.4768 0.7914 -0.2377 0.6637 -0.7351 0.1792 0.4666 0.03563 0.5559 0.3541 0.4093 0.9737 1.022 0.164 0.1108 0.6253 0.02916 0.01589 -0.2171 0.4101 -0.0505 0.05926 0.2125 -0.02439 0.278 -0.01267 -0.02533 -0.8191 -0.6355 -0.2181 -1.066 0.1889 0.09482 0.2706 -0.5274 1.271 0.1725 0.3472 0.3522 -0.1806 -0.2914 -0.1209 -0.1264 -0.5587 0.07287 -0.1138 -0.5832 0.7742 0.2036 -0.2462 -0.148 -0.22 0.2164 0.1413 0.163 0.5455 -0.06162 0.2467 0.1732 -0.1604 0.242 0.587 0.3498 0.2353 0.0339 0.4327 0.08825 -0.3696 0.2585 -0.1639 0.1831 -0.2258 0.2765 -0.4927 -0.3001 -0.336 0.03929 -0.1468 0.3985 1.642 0.3697 0.892 -0.2402 -0.8576 -0.05195 -0.4645 -0.1538 -0.1835 -0.1067 -0.4298 0.5123 0.02355 -0.4569 -0.06564 -0.07307 0.3636 0.1197 0.08563 -0.1177 0.5442 0.2421 0.02396 -0.1352 -0.1494 -0.4366 0.08974 -0.03841 -0.3026 -0.09935 -0.007944 -0.00983 0.2161 -0.04285 -0.2127 -0.04761 0.03271 0.2928 -0.421 0.2298 0.2018 0.7754 0.2874 0.4233 -0.2633 -0.08485 0.03459 -0.07057 0.2437 -0.02443 -0.5462 -0.5749 -0.588 0.4286 -0.05828 -0.9317 -0.02985 0.5527 0.06701 -0.008891 0.6554 -0.5013 0.3523 -0.09189 0.1395 0.3389 -0.7202 -0.6194 0.2749 0.4574 -0.007521 -0.2807 0.3844 0.1965 -0.3741 0.4457 -0.03633 0.009256 0.09718 0.3871 0.5054 0.1359 -0.5133 0.2165 -0.1405 0.1854
      tones: 0.009454 -0.03035 -0.5774 -0.05037 -0.1459 0.09296
      typical_player: '0.00426'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
