# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, halfway_line: 1, largest_face: 1, open_grass: 1, patches: 1, patchiness: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, subject: 1, tallest_player: 1, texture_layout: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.03754536326944108
    close_up: 0.15134686065258546
    crowd: 0.05058602320502198
    goal_area: 0.29712023394883535
    graphic: 0.038944712722764
    medium: 0.1522135272212566
    midfield: 0.18683454613409833
    other: 0.08540873284599258
  calibration:
    sharpness: 0.0022991713703649024
    power: 1.0
  rules:
  - if: {coarseness: strictly above medium, wide_angle: strictly not extremely low, dugout: strictly high, drawn: strictly not very low}
    then: bench
    confidence: 0.2402372574852516
    support: 325.3005450152693
    lower_confidence: 0.26627629122854934
    lower_support: 306.8465819192344
  - if: {coarseness: strictly above medium, wide_angle: strictly not extremely low, dugout: strictly high, drawn: strictly not very low}
    then: bench
    confidence: 0.2402372574852516
    support: 325.3005450152693
    lower_confidence: 0.26627629122854934
    lower_support: 306.8465819192344
  - if: {colour_variety: strictly not very low, coarseness: strictly above medium, dugout: strictly high, drawn: strictly not very low}
    then: bench
    confidence: 0.2395550020539238
    support: 326.7742516018139
    lower_confidence: 0.263924779932959
    lower_support: 308.6110056513955
  - if: {wide_angle: strictly below medium, dugout: strictly high, drawn: strictly at least medium, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.251173830180133
    support: 306.8238230814051
    lower_confidence: 0.27792912020324545
    lower_support: 288.6171531468988
  - if: {wide_angle: strictly below medium, dugout: strictly high, drawn: strictly at least medium, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.251173830180133
    support: 306.8238230814051
    lower_confidence: 0.27792912020324545
    lower_support: 288.6171531468988
  - if: {coarseness: strictly above medium, crowd_texture: strictly not very high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2416025397334277
    support: 325.9750998991852
    lower_confidence: 0.26857673286663514
    lower_support: 302.22539927565623
  - if: {coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.20821138021716437
    support: 372.4798129491234
    lower_confidence: 0.21577551210941773
    lower_support: 367.77021339114555
  - if: {coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.20821138021716437
    support: 372.4798129491234
    lower_confidence: 0.21577551210941773
    lower_support: 367.77021339114555
  - if: {coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.20821138021716437
    support: 372.4798129491234
    lower_confidence: 0.21577551210941773
    lower_support: 367.77021339114555
  - if: {coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.20821138021716437
    support: 372.4798129491234
    lower_confidence: 0.21577551210941773
    lower_support: 367.77021339114555
  - if: {colour_variety: strictly not very low, coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.20880212043310614
    support: 372.7564835992348
    lower_confidence: 0.21681765894246316
    lower_support: 368.3053886858788
  - if: {colour_variety: strictly not very low, coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.20880212043310614
    support: 372.7564835992348
    lower_confidence: 0.21681765894246316
    lower_support: 368.3053886858788
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.21872896004228476
    support: 350.5311358369763
    lower_confidence: 0.23114251792147644
    lower_support: 341.7696094991266
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.21872896004228476
    support: 350.5311358369763
    lower_confidence: 0.23114251792147644
    lower_support: 341.7696094991266
  - if: {near_players: fairly high, subject_size: strictly above medium, outside_stadium: not very high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.4318698928217059
    support: 1537.0266113023044
    lower_confidence: 0.45550314555962185
    lower_support: 1307.138829750248
  - if: {largest_face: strictly at least medium, near_players: strictly fairly high, dugout: not very high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.47333534816378936
    support: 1319.2742898470165
    lower_confidence: 0.4961826464297104
    lower_support: 1149.5336789280639
  - if: {fine_detail: not high, shallow_focus: strictly above medium, flat_share: strictly not very high, near_players: strictly above medium}
    then: close_up
    confidence: 0.413156179763066
    support: 1143.9856019778397
    lower_confidence: 0.45505050934740937
    lower_support: 1041.2124880579606
  - if: {fine_detail: strictly below medium, flat_share: strictly not very high, subject_size: very high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.7115977282396779
    support: 681.5616036461255
    lower_confidence: 0.7367309614449259
    lower_support: 522.8291128035501
  - if: {grass_roughness: strictly not extremely high, commonest_colour: strictly not very low, player_thickness: strictly very high, halfway_line: at most medium}
    then: close_up
    confidence: 0.7038687758855622
    support: 585.6969545962723
    lower_confidence: 0.7475046125395091
    lower_support: 475.8901866594576
  - if: {face_count: strictly not very high, colour_variety: strictly high, flat_share: not low, subject_size: strictly above medium}
    then: close_up
    confidence: 0.5139701928630037
    support: 639.4528322662359
    lower_confidence: 0.5383012686016986
    lower_support: 571.2982848007996
  - if: {grass_roughness: strictly not high, largest_face: strictly above medium, flat_share: strictly not low, near_players: strictly very high}
    then: close_up
    confidence: 0.7205575812113645
    support: 559.8872432802468
    lower_confidence: 0.7471187868885827
    lower_support: 471.06374792088417
  - if: {grass_underfoot: strictly below medium, action: strictly high, penalty_area: strictly not very low, subject_size: strictly fairly high}
    then: close_up
    confidence: 0.7984186774762467
    support: 402.9463598721121
    lower_confidence: 0.8235488640432636
    lower_support: 383.69355848422725
  - if: {grass_underfoot: strictly fairly low, action: strictly high, penalty_area: strictly not very low, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.8227060477837789
    support: 372.15172127813406
    lower_confidence: 0.8388886613746014
    lower_support: 342.38184766990435
  - if: {slanted_boards: strictly not high, fine_detail: strictly not low, crowd_texture: strictly very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.620124026226223
    support: 317.07940542484073
    lower_confidence: 0.6612174829301717
    lower_support: 301.69541091510894
  - if: {grass_at_bottom: strictly low, fine_detail: strictly at least medium, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.47164532939231263
    support: 391.9778708892769
    lower_confidence: 0.5090413756863165
    lower_support: 348.77381224549913
  - if: {grass_at_bottom: strictly low, fine_detail: strictly at least medium, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.47164532939231263
    support: 391.9778708892769
    lower_confidence: 0.5090413756863165
    lower_support: 348.77381224549913
  - if: {grass_at_bottom: strictly low, drawn: strictly at most medium, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.4684936160529167
    support: 389.16773172085567
    lower_confidence: 0.5089694340146703
    lower_support: 346.0057161112783
  - if: {near_players: strictly not very high, crowd_texture: strictly very high, outside_stadium: strictly not extremely high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.5567462925614157
    support: 331.35164323048934
    lower_confidence: 0.599407047696933
    lower_support: 316.68859825120563
  - if: {player_thickness: strictly very low, drawn: strictly not very high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.38700817849474606
    support: 458.24232698600906
    lower_confidence: 0.3899442971192394
    lower_support: 410.7530156035508
  - if: {player_count: strictly very low, drawn: strictly not very high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.36575312840249835
    support: 466.21380358137617
    lower_confidence: 0.36874763570918323
    lower_support: 418.35350734433337
  - if: {pitch_share: strictly low, saturation: strictly below medium, shallow_focus: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.3317296460359053
    support: 460.7365182570659
    lower_confidence: 0.3527175859739199
    lower_support: 424.2166628934982
  - if: {grass_at_bottom: strictly low, saturation: strictly below medium, slanted_boards: strictly not extremely high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.3441021938699184
    support: 454.4494568929042
    lower_confidence: 0.3605616032607735
    lower_support: 406.5940158078371
  - if: {slanted_boards: strictly not high, fine_detail: strictly not low, crowd_texture: strictly high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.40164154262383645
    support: 396.28673772953266
    lower_confidence: 0.4273786582503451
    lower_support: 386.4346912902245
  - if: {saturation: strictly at most medium, slanted_boards: strictly not very high, crowd_texture: strictly high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.35197099229608103
    support: 428.43382238073724
    lower_confidence: 0.36856688167535434
    lower_support: 421.2181147392669
  - if: {grass_at_top: strictly low, typical_player: strictly very low, drawn: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.38032419819277213
    support: 403.5286404239683
    lower_confidence: 0.3868586024060985
    lower_support: 354.6587095865901
  - if: {edge_tilt: broadly not low, corner_bend: broadly below medium, wide_angle: strictly above medium, penalty_area: strictly at least medium}
    then: goal_area
    confidence: 0.8627006120029358
    support: 2439.6813981247215
    lower_confidence: 0.9308763557579548
    lower_support: 1830.1833653720435
  - if: {pitch_share: strictly not extremely high, edge_tilt: broadly not high, typical_player: strictly not high, wide_angle: strictly above medium}
    then: goal_area
    confidence: 0.5626112061733927
    support: 2755.436580426024
    lower_confidence: 0.5544731699155417
    lower_support: 2117.9442775907887
  - if: {corner_bend: strictly above medium, slanted_boards: strictly not low, wide_angle: broadly extremely high, outside_stadium: strictly at most medium}
    then: goal_area
    confidence: 0.8901061265312539
    support: 1802.188399621957
    lower_confidence: 0.9237614933905872
    lower_support: 1355.7023034936888
  - if: {grass_share: strictly not very high, flat_share: strictly below medium, subject_size: low, dugout: below medium}
    then: goal_area
    confidence: 0.7272097772520091
    support: 1524.8732394395724
    lower_confidence: 0.7622317486208035
    lower_support: 1145.3840725313923
  - if: {dark_share: strictly not very high, typical_player: strictly not high, pitch_lines: high, on_pitch: strictly not extremely high}
    then: goal_area
    confidence: 0.751066829607387
    support: 1598.3628963221893
    lower_confidence: 0.8072340995292
    lower_support: 1183.3490357542069
  - if: {grass_share: strictly at least medium, grass_at_top: strictly not low, commonest_colour: at most medium, coarseness: low}
    then: goal_area
    confidence: 0.6380166360180057
    support: 1354.2261906856888
    lower_confidence: 0.6780991737517473
    lower_support: 898.8006413459237
  - if: {grass_at_top: strictly not low, grass_roughness: below medium, tallest_player: strictly at most medium, pitch_lines: above medium}
    then: goal_area
    confidence: 0.5094848807753579
    support: 1533.1222566990982
    lower_confidence: 0.5398520389143516
    lower_support: 1001.1094665610545
  - if: {slanted_boards: strictly fairly low, even_texture: strictly very low, near_players: strictly above medium, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.9111198756128513
    support: 329.9013411424568
    lower_confidence: 0.9255003749252769
    lower_support: 318.4979108410404
  - if: {slanted_boards: strictly below medium, coarseness: strictly not low, even_texture: strictly very low, flat_share: strictly fairly high}
    then: graphic
    confidence: 0.9017031798815267
    support: 329.9630263865248
    lower_confidence: 0.9240217272349791
    lower_support: 328.0999677261545
  - if: {saturation: broadly not extremely low, slanted_boards: strictly below medium, even_texture: strictly very low, outside_stadium: strictly fairly high}
    then: graphic
    confidence: 0.897789554403877
    support: 323.18675667449094
    lower_confidence: 0.9178579590290262
    lower_support: 312.5290565289842
  - if: {slanted_boards: strictly below medium, even_texture: strictly very low, near_players: strictly above medium, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.8863915549404109
    support: 331.44563123019867
    lower_confidence: 0.9089696894903504
    lower_support: 322.2650367517997
  - if: {coarseness: strictly not low, even_texture: strictly extremely low, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.8341582842092004
    support: 317.80941200564473
    lower_confidence: 0.8349801627748438
    lower_support: 285.61805495105574
  - if: {saturation: strictly not low, slanted_boards: strictly below medium, even_texture: strictly very low, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.8721669124494832
    support: 318.5162826665683
    lower_confidence: 0.8898274110323658
    lower_support: 316.4849964277406
  - if: {box_lines: strictly below medium, even_texture: strictly extremely low, crowd_texture: strictly not very high, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.864643268838615
    support: 298.9772508608552
    lower_confidence: 0.8725665419241777
    lower_support: 265.6313482596471
  - if: {skin_share: strictly at most medium, even_texture: strictly at most medium, penalty_area: strictly fairly low, outside_stadium: strictly high}
    then: graphic
    confidence: 0.6814237246401423
    support: 358.5073114848584
    lower_confidence: 0.7145133215622417
    lower_support: 350.2998894680389
  - if: {skin_share: strictly not high, even_texture: strictly at most medium, penalty_area: strictly fairly low, outside_stadium: strictly high}
    then: graphic
    confidence: 0.6658024812867468
    support: 363.06451123683246
    lower_confidence: 0.701675274563171
    lower_support: 357.84207062307
  - if: {skin_share: strictly not high, even_texture: strictly at most medium, penalty_area: strictly fairly low, outside_stadium: strictly high}
    then: graphic
    confidence: 0.6658024812867468
    support: 363.06451123683246
    lower_confidence: 0.701675274563171
    lower_support: 357.84207062307
  - if: {skin_share: strictly not high, flat_share: strictly high, penalty_area: strictly below medium, outside_stadium: strictly high}
    then: graphic
    confidence: 0.6785733087864081
    support: 351.0280212018282
    lower_confidence: 0.7296267774103157
    lower_support: 344.4328573606974
  - if: {grass_at_bottom: strictly not low, even_texture: strictly not extremely low, near_players: strictly above medium, subject_size: strictly at most medium}
    then: medium
    confidence: 0.6811949067089647
    support: 1496.201221995635
    lower_confidence: 0.801297265579125
    lower_support: 1336.0973334444047
  - if: {grass_underfoot: broadly high, player_count: strictly not very high, near_players: strictly above medium, subject_size: strictly at most medium}
    then: medium
    confidence: 0.7484435058182772
    support: 1398.3618881748632
    lower_confidence: 0.8269307008558379
    lower_support: 1140.9512480163055
  - if: {halfway_line: strictly not high, wide_angle: strictly at most medium, subject_size: strictly at most medium, outside_stadium: below medium}
    then: medium
    confidence: 0.5821399561426118
    support: 1305.6838777800112
    lower_confidence: 0.6734544702586465
    lower_support: 1034.0669007792997
  - if: {typical_player: strictly fairly high, coarseness: strictly at least medium, dugout: strictly not high, on_pitch: strictly at least medium}
    then: medium
    confidence: 0.5966434124389725
    support: 922.1559925704911
    lower_confidence: 0.6328384683136921
    lower_support: 858.6089729879866
  - if: {grass_at_top: strictly fairly low, grass_underfoot: strictly not low, saturation: strictly below medium, commonest_colour: strictly below medium}
    then: medium
    confidence: 0.5107714087257933
    support: 638.5575559179613
    lower_confidence: 0.5682590614516099
    lower_support: 601.4415748439187
  - if: {grass_at_bottom: strictly below medium, edge_tilt: strictly not high, colour_variety: strictly above medium, subject_size: strictly not high}
    then: medium
    confidence: 0.44295193918169107
    support: 695.348625532546
    lower_confidence: 0.4762332367257392
    lower_support: 622.2258098085825
  - if: {edge_tilt: strictly at most medium, wide_angle: strictly above medium, penalty_area: strictly below medium}
    then: midfield
    confidence: 0.808092997738758
    support: 1918.048314243755
    lower_confidence: 0.8707569451235057
    lower_support: 1814.8742566571489
  - if: {halfway_line: fairly high, shallow_focus: strictly not very low, wide_angle: strictly above medium, penalty_area: strictly fairly low}
    then: midfield
    confidence: 0.9372396264592535
    support: 1141.9899872642734
    lower_confidence: 0.9737474426322651
    lower_support: 946.5707838545754
  - if: {edge_tilt: strictly at least medium, corner_bend: strictly at most medium, fine_detail: strictly not very low, wide_angle: strictly above medium}
    then: midfield
    confidence: 0.5239923259850857
    support: 1509.6522843475013
    lower_confidence: 0.5536872938766009
    lower_support: 1360.055827084712
  - if: {grass_at_bottom: broadly very high, skin_share: strictly not very low, typical_player: below medium, slanted_boards: strictly fairly low}
    then: midfield
    confidence: 0.7518904224339042
    support: 1246.3981231068121
    lower_confidence: 0.7830660224976222
    lower_support: 940.0684156592494
  - if: {grass_at_bottom: strictly not extremely high, colour_variety: strictly not high, shallow_focus: strictly not extremely low, near_players: strictly fairly low}
    then: midfield
    confidence: 0.4224427575703492
    support: 1669.0519791190443
    lower_confidence: 0.4342763466416454
    lower_support: 1544.3760744055385
  - if: {largest_face: broadly not very high, player_count: strictly at least medium, player_thickness: strictly at most medium, subject_size: strictly below medium}
    then: midfield
    confidence: 0.4037489070631036
    support: 1718.1082215211864
    lower_confidence: 0.4161719489350459
    lower_support: 1520.3712643380454
  - if: {edge_tilt: strictly at least medium, shallow_focus: strictly not very low, near_players: strictly below medium, drawn: strictly below medium}
    then: midfield
    confidence: 0.3406294936300225
    support: 1205.5641643287547
    lower_confidence: 0.3350932894396277
    lower_support: 1103.286785986806
  - if: {slanted_boards: strictly not very low, wide_angle: strictly not low, subject_size: strictly not high, outside_stadium: strictly high}
    then: other
    confidence: 0.6658707133754839
    support: 506.6797751466368
    lower_confidence: 0.6963474501664052
    lower_support: 470.9760387083099
  - if: {dark_share: strictly not high, wide_angle: not very low, subject_size: strictly above medium, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.4379427158413508
    support: 752.011300065401
    lower_confidence: 0.4893125625274278
    lower_support: 712.4100595953315
  - if: {edge_tilt: strictly low, slanted_boards: strictly not low, near_players: strictly at most medium, drawn: strictly not low}
    then: other
    confidence: 0.6587835518060046
    support: 504.9417592441291
    lower_confidence: 0.7071607620035647
    lower_support: 441.28453794173635
  - if: {edge_tilt: not high, slanted_boards: strictly not low, near_players: strictly at most medium, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.5176223665249171
    support: 589.286904937402
    lower_confidence: 0.5846339667404514
    lower_support: 554.0954751716031
  - if: {near_players: strictly at most medium, subject_size: strictly above medium, drawn: strictly not very low, on_pitch: strictly below medium}
    then: other
    confidence: 0.5165548469341014
    support: 631.5717666305239
    lower_confidence: 0.592971096025736
    lower_support: 597.2168327021222
  - if: {dark_share: strictly at most medium, slanted_boards: strictly not low, crowd_texture: strictly at least medium, on_pitch: strictly below medium}
    then: other
    confidence: 0.39492212534705223
    support: 751.412126193749
    lower_confidence: 0.4439095129791565
    lower_support: 714.7994772587278
  - if: {dark_share: strictly at most medium, slanted_boards: not low, flat_share: strictly not very high, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.3814341500264416
    support: 685.6513434290367
    lower_confidence: 0.40899535667154524
    lower_support: 632.7661192174127
  - if: {dark_share: strictly not high, crowd_texture: strictly at least medium, outside_stadium: strictly high, away_from_pitch: strictly fairly low}
    then: other
    confidence: 0.5382718261194188
    support: 459.35615784336545
    lower_confidence: 0.5517772334875921
    lower_support: 408.58393074680305
  - if: {dark_share: strictly not extremely low, colour_variety: strictly not very high, outside_stadium: strictly above medium, away_from_pitch: strictly very high}
    then: other
    confidence: 0.8234205491560209
    support: 329.1864153163643
    lower_confidence: 0.9486084074479324
    lower_support: 324.3575789428807
  - if: {dark_share: strictly not extremely low, colour_variety: strictly not very high, outside_stadium: strictly above medium, away_from_pitch: strictly very high}
    then: other
    confidence: 0.8234205491560209
    support: 329.1864153163643
    lower_confidence: 0.9486084074479324
    lower_support: 324.3575789428807
  - if: {dark_share: strictly not extremely low, colour_variety: strictly not very high, outside_stadium: strictly above medium, away_from_pitch: strictly very high}
    then: other
    confidence: 0.8234205491560209
    support: 329.1864153163643
    lower_confidence: 0.9486084074479324
    lower_support: 324.3575789428807
  - if: {outside_stadium: strictly not extremely high, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.9347430441594549
    support: 300.5480983809994
    lower_confidence: 0.98536190378561
    lower_support: 280.5227088260443
  - if: {outside_stadium: strictly not extremely high, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.9347430441594549
    support: 300.5480983809994
    lower_confidence: 0.98536190378561
    lower_support: 280.5227088260443
  - if: {outside_stadium: strictly not extremely high, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.9347430441594549
    support: 300.5480983809994
    lower_confidence: 0.98536190378561
    lower_support: 280.5227088260443
  variables:
    grass_share:
      strictly not very high: {upper: {falling: [0.90232, 0.9285199999999999]}, lower: {falling: [0.8970800000000001, 0.92328]}}
      strictly at least medium: {upper: {rising: [0.2247, 0.4877]}, lower: {rising: [0.2773, 0.5403]}}
    grass_at_top:
      strictly low: {upper: {falling: [0.0007650000000000001, 0.006915]}, lower: {falling: [-0.00046500000000000014, 0.005685]}}
      strictly fairly low: {upper: {falling: [0.01162, 0.03282]}, lower: {falling: [0.007379999999999999, 0.02858]}}
      strictly not low: {upper: {rising: [-0.00019700000000000005, 0.003273]}, lower: {rising: [0.000497, 0.003967]}}
    grass_at_bottom:
      strictly low: {upper: {falling: [0.0262, 0.2182]}, lower: {falling: [-0.012200000000000003, 0.17980000000000002]}}
      strictly below medium: {upper: {falling: [0.86106, 0.95766]}, lower: {falling: [0.84174, 0.93834]}}
      strictly not extremely high: {upper: {falling: [0.9999028, 1.0000108]}, lower: {falling: [0.9998812, 0.9999892]}}
      strictly not low: {upper: {rising: [-0.013500000000000002, 0.12150000000000001]}, lower: {rising: [0.013500000000000002, 0.14850000000000002]}}
      broadly very high: {upper: {rising: [0.8416, 0.9856]}, lower: {rising: [0.8704, 1.0144]}}
    grass_underfoot:
      strictly fairly low: {upper: {falling: [0.5071, 0.8281000000000001]}, lower: {falling: [0.44289999999999996, 0.7639]}}
      strictly below medium: {upper: {falling: [0.89405, 0.99155]}, lower: {falling: [0.8745499999999999, 0.97205]}}
      strictly not low: {upper: {rising: [-0.009500000000000001, 0.0955]}, lower: {rising: [0.0115, 0.11649999999999999]}}
      broadly high: {upper: {rising: [0.2674, 0.9334]}, lower: {rising: [0.4006, 1.0666]}}
    pitch_share:
      strictly low: {upper: {falling: [0.030699999999999998, 0.2377]}, lower: {falling: [-0.0107, 0.1963]}}
      strictly not extremely high: {upper: {falling: [0.9998344, 1.0000184]}, lower: {falling: [0.9997976000000001, 0.9999816]}}
    grass_roughness:
      strictly not high: {upper: {falling: [2.6943, 2.8673]}, lower: {falling: [2.6597, 2.8327]}}
      strictly not extremely high: {upper: {falling: [3.0803000000000003, 3.2933]}, lower: {falling: [3.0377, 3.2506999999999997]}}
      below medium: {upper: {falling: [2.1116, 2.7775999999999996]}, lower: {falling: [1.9784, 2.6444]}}
    edge_tilt:
      strictly low: {upper: {falling: [0.00030300000000000005, 0.003333]}, lower: {falling: [-0.00030300000000000005, 0.0027270000000000003]}}
      strictly at most medium: {upper: {falling: [0.06909, 0.14499]}, lower: {falling: [0.05391, 0.12980999999999998]}}
      strictly not high: {upper: {falling: [0.17786, 0.22646]}, lower: {falling: [0.16813999999999998, 0.21674]}}
      not high: {upper: {falling: [0.0834, 0.37739999999999996]}, lower: {falling: [0.0246, 0.3186]}}
      broadly not high: {upper: {falling: [0.0618, 0.6798]}, lower: {falling: [-0.0618, 0.5562]}}
      strictly at least medium: {upper: {rising: [0.00523, 0.01693]}, lower: {rising: [0.00757, 0.019270000000000002]}}
      broadly not low: {upper: {rising: [-0.0147, 0.1323]}, lower: {rising: [0.0147, 0.16169999999999998]}}
    corner_bend:
      strictly at most medium: {upper: {falling: [0.14150000000000001, 0.2565]}, lower: {falling: [0.11850000000000001, 0.23349999999999999]}}
      broadly below medium: {upper: {falling: [0.127, 1.397]}, lower: {falling: [-0.127, 1.143]}}
      strictly above medium: {upper: {rising: [0.051949999999999996, 0.07645]}, lower: {rising: [0.05685, 0.08134999999999999]}}
    skin_share:
      strictly at most medium: {upper: {falling: [0.25089, 0.33279]}, lower: {falling: [0.23451, 0.31641]}}
      strictly not high: {upper: {falling: [0.28548, 0.38328]}, lower: {falling: [0.26592, 0.36372]}}
      strictly not very low: {upper: {rising: [0.02649, 0.03759]}, lower: {rising: [0.02871, 0.03981]}}
    face_count:
      strictly not very high: {upper: {falling: [3.4004, 3.7644]}, lower: {falling: [3.3276, 3.6916]}}
    largest_face:
      broadly not very high: {upper: {falling: [4.354, 10.094]}, lower: {falling: [3.2059999999999995, 8.946]}}
      strictly at least medium: {upper: {rising: [3.146, 4.186]}, lower: {rising: [3.354, 4.394]}}
      strictly above medium: {upper: {rising: [4.0214, 4.5274]}, lower: {rising: [4.1226, 4.6286000000000005]}}
    dark_share:
      strictly at most medium: {upper: {falling: [0.07139999999999999, 0.18539999999999998]}, lower: {falling: [0.0486, 0.1626]}}
      strictly not high: {upper: {falling: [0.19197, 0.27666999999999997]}, lower: {falling: [0.17503, 0.25973]}}
      strictly not very high: {upper: {falling: [0.3097, 0.4767]}, lower: {falling: [0.2763, 0.4433]}}
      strictly not extremely low: {upper: {rising: [-2.97e-07, 2.673e-06]}, lower: {rising: [2.97e-07, 3.267e-06]}}
    saturation:
      strictly below medium: {upper: {falling: [0.45911, 0.49421000000000004]}, lower: {falling: [0.45209, 0.48719]}}
      strictly at most medium: {upper: {falling: [0.51741, 0.58451]}, lower: {falling: [0.50399, 0.57109]}}
      strictly not low: {upper: {rising: [0.26544, 0.32104]}, lower: {rising: [0.27656000000000003, 0.33216]}}
      broadly not extremely low: {upper: {rising: [-0.041800000000000004, 0.3762]}, lower: {rising: [0.041800000000000004, 0.4598]}}
    colour_variety:
      strictly not high: {upper: {falling: [3.241, 3.5709999999999997]}, lower: {falling: [3.1750000000000003, 3.505]}}
      strictly not very high: {upper: {falling: [3.466, 3.656]}, lower: {falling: [3.428, 3.618]}}
      strictly not very low: {upper: {rising: [1.4716, 1.7556]}, lower: {rising: [1.5284, 1.8124]}}
      strictly above medium: {upper: {rising: [2.5558, 2.8278]}, lower: {rising: [2.6102000000000003, 2.8822]}}
      strictly high: {upper: {rising: [3.0757, 3.3787]}, lower: {rising: [3.1363, 3.4393]}}
    commonest_colour:
      strictly below medium: {upper: {falling: [0.284, 0.316]}, lower: {falling: [0.2776, 0.30960000000000004]}}
      at most medium: {upper: {falling: [0.2944, 0.5584]}, lower: {falling: [0.2416, 0.5056]}}
      strictly not very low: {upper: {rising: [0.09512999999999999, 0.14583000000000002]}, lower: {rising: [0.10527, 0.15597]}}
    action:
      strictly high: {upper: {rising: [-1.4242, -1.1422]}, lower: {rising: [-1.3678, -1.0858]}}
    tallest_player:
      strictly at most medium: {upper: {falling: [-1.5968, -1.0548]}, lower: {falling: [-1.7052, -1.1632]}}
    typical_player:
      strictly very low: {upper: {falling: [-3.50185, -3.45435]}, lower: {falling: [-3.51135, -3.46385]}}
      strictly not high: {upper: {falling: [-1.3026, -0.8886000000000001]}, lower: {falling: [-1.3854000000000002, -0.9714]}}
      below medium: {upper: {falling: [-2.2272, -1.2992]}, lower: {falling: [-2.4128, -1.4848]}}
      strictly fairly high: {upper: {rising: [-1.7974999999999999, -1.5925]}, lower: {rising: [-1.7565, -1.5515]}}
    player_count:
      strictly very low: {upper: {falling: [0.0049700000000000005, 0.05467]}, lower: {falling: [-0.0049700000000000005, 0.04473]}}
      strictly not very high: {upper: {falling: [2.7568, 2.9048000000000003]}, lower: {falling: [2.7272, 2.8752]}}
      strictly at least medium: {upper: {rising: [1.1886999999999999, 1.5617]}, lower: {rising: [1.2633, 1.6362999999999999]}}
    player_thickness:
      strictly very low: {upper: {falling: [-3.5021400000000003, -3.4575400000000003]}, lower: {falling: [-3.51106, -3.46646]}}
      strictly at most medium: {upper: {falling: [-2.5409, -2.3999]}, lower: {falling: [-2.5691, -2.4281]}}
      strictly very high: {upper: {rising: [-1.9069, -1.5479]}, lower: {rising: [-1.8351, -1.4761]}}
    pitch_lines:
      above medium: {upper: {rising: [-0.112, 1.808]}, lower: {rising: [0.272, 2.192]}}
      high: {upper: {rising: [1.638, 2.758]}, lower: {rising: [1.862, 2.982]}}
    halfway_line:
      strictly not high: {upper: {falling: [0.2057, 0.4527]}, lower: {falling: [0.1563, 0.4033]}}
      at most medium: {upper: {falling: [0.1431, 0.5241]}, lower: {falling: [0.06689999999999999, 0.44789999999999996]}}
      fairly high: {upper: {rising: [0.003599999999999999, 0.4676]}, lower: {rising: [0.09640000000000001, 0.5604]}}
    box_lines:
      strictly below medium: {upper: {falling: [0.1641, 0.3151]}, lower: {falling: [0.1339, 0.2849]}}
    slanted_boards:
      strictly fairly low: {upper: {falling: [0.8331000000000001, 1.0741]}, lower: {falling: [0.7849, 1.0259]}}
      strictly below medium: {upper: {falling: [0.8973, 1.2003]}, lower: {falling: [0.8367, 1.1397]}}
      strictly not high: {upper: {falling: [1.7111, 1.9021]}, lower: {falling: [1.6728999999999998, 1.8639000000000001]}}
      strictly not very high: {upper: {falling: [2.0719, 2.3309]}, lower: {falling: [2.0201, 2.2791]}}
      strictly not extremely high: {upper: {falling: [2.3829, 2.9318999999999997]}, lower: {falling: [2.2731, 2.8221]}}
      strictly not very low: {upper: {rising: [0.3547, 0.4677]}, lower: {rising: [0.37729999999999997, 0.49029999999999996]}}
      strictly not low: {upper: {rising: [0.5598000000000001, 0.5748]}, lower: {rising: [0.5628, 0.5778000000000001]}}
      not low: {upper: {rising: [0.28300000000000003, 0.863]}, lower: {rising: [0.399, 0.9790000000000001]}}
    fine_detail:
      strictly below medium: {upper: {falling: [-2.4437, -2.3307]}, lower: {falling: [-2.4663, -2.3533]}}
      not high: {upper: {falling: [-2.2689, -1.8579]}, lower: {falling: [-2.3511, -1.9401]}}
      strictly not very low: {upper: {rising: [-3.0736, -2.8676]}, lower: {rising: [-3.0324, -2.8264]}}
      strictly not low: {upper: {rising: [-2.79045, -2.70295]}, lower: {rising: [-2.77295, -2.68545]}}
      strictly at least medium: {upper: {rising: [-2.6305899999999998, -2.53669]}, lower: {rising: [-2.61181, -2.5179099999999996]}}
    coarseness:
      low: {upper: {falling: [-0.0742, 0.3238]}, lower: {falling: [-0.1538, 0.24419999999999997]}}
      strictly not low: {upper: {rising: [-0.0029000000000000002, 0.0601]}, lower: {rising: [0.0097, 0.0727]}}
      strictly at least medium: {upper: {rising: [0.10439000000000001, 0.18048999999999998]}, lower: {rising: [0.11961, 0.19571]}}
      strictly above medium: {upper: {rising: [0.27879, 0.33388999999999996]}, lower: {rising: [0.28981, 0.34491]}}
    shallow_focus:
      strictly not high: {upper: {falling: [0.1073, 0.21030000000000001]}, lower: {falling: [0.0867, 0.1897]}}
      strictly not very high: {upper: {falling: [0.2152, 0.3372]}, lower: {falling: [0.19080000000000003, 0.3128]}}
      strictly not extremely low: {upper: {rising: [-0.2598, -0.20379999999999998]}, lower: {rising: [-0.2486, -0.1926]}}
      strictly not very low: {upper: {rising: [-0.22702, -0.14482]}, lower: {rising: [-0.21058, -0.12838]}}
      strictly above medium: {upper: {rising: [-0.029490000000000002, 0.05941]}, lower: {rising: [-0.01171, 0.07719]}}
    even_texture:
      strictly extremely low: {upper: {falling: [-3.49847, -3.41717]}, lower: {falling: [-3.51473, -3.43343]}}
      strictly very low: {upper: {falling: [-3.34785, -3.27635]}, lower: {falling: [-3.3621499999999997, -3.2906500000000003]}}
      strictly at most medium: {upper: {falling: [-2.81467, -2.7223699999999997]}, lower: {falling: [-2.83313, -2.74083]}}
      strictly not extremely low: {upper: {rising: [-3.51473, -3.43343]}, lower: {rising: [-3.49847, -3.41717]}}
    flat_share:
      strictly below medium: {upper: {falling: [0.0012259999999999999, 0.0030859999999999998]}, lower: {falling: [0.0008539999999999999, 0.002714]}}
      strictly not very high: {upper: {falling: [0.15228, 0.20407999999999998]}, lower: {falling: [0.14192000000000002, 0.19372]}}
      strictly not low: {upper: {rising: [-3.56e-06, 3.204e-05]}, lower: {rising: [3.56e-06, 3.916e-05]}}
      strictly fairly high: {upper: {rising: [0.0044399999999999995, 0.020040000000000002]}, lower: {rising: [0.007560000000000001, 0.02316]}}
      strictly high: {upper: {rising: [0.021290000000000003, 0.10039]}, lower: {rising: [0.03711, 0.11621]}}
      not low: {upper: {rising: [-2.7000000000000002e-05, 0.000243]}, lower: {rising: [2.7000000000000002e-05, 0.000297]}}
    wide_angle:
      strictly below medium: {upper: {falling: [0.2004, 0.7344]}, lower: {falling: [0.09359999999999999, 0.6276]}}
      strictly at most medium: {upper: {falling: [0.7587, 0.9457000000000001]}, lower: {falling: [0.7212999999999999, 0.9083]}}
      strictly not extremely low: {upper: {rising: [0.000748, 0.002868]}, lower: {rising: [0.001172, 0.003292]}}
      strictly not low: {upper: {rising: [0.011151, 0.019741]}, lower: {rising: [0.012869, 0.021459]}}
      strictly above medium: {upper: {rising: [0.06680000000000001, 0.7988]}, lower: {rising: [0.2132, 0.9452]}}
      not very low: {upper: {rising: [-0.0015200000000000005, 0.02168]}, lower: {rising: [0.0031200000000000004, 0.02632]}}
      broadly extremely high: {upper: {rising: [0.8015, 0.9765]}, lower: {rising: [0.8364999999999999, 1.0115]}}
    penalty_area:
      strictly fairly low: {upper: {falling: [0.26791, 0.35701000000000005]}, lower: {falling: [0.25009000000000003, 0.33919]}}
      strictly below medium: {upper: {falling: [0.4262, 0.6682]}, lower: {falling: [0.3778, 0.6198]}}
      strictly not very low: {upper: {rising: [0.045649999999999996, 0.09815]}, lower: {rising: [0.056150000000000005, 0.10865000000000001]}}
      strictly at least medium: {upper: {rising: [0.1866, 0.44060000000000005]}, lower: {rising: [0.2374, 0.4914]}}
    near_players:
      strictly fairly low: {upper: {falling: [0.0709, 0.2099]}, lower: {falling: [0.0431, 0.1821]}}
      strictly below medium: {upper: {falling: [0.3366, 0.7926]}, lower: {falling: [0.24539999999999998, 0.7014]}}
      strictly at most medium: {upper: {falling: [0.8190000000000001, 0.969]}, lower: {falling: [0.789, 0.939]}}
      strictly not very high: {upper: {falling: [0.992382, 0.995202]}, lower: {falling: [0.991818, 0.994638]}}
      strictly above medium: {upper: {rising: [0.11220000000000002, 0.7002]}, lower: {rising: [0.2298, 0.8178]}}
      strictly fairly high: {upper: {rising: [0.8120999999999999, 0.9410999999999999]}, lower: {rising: [0.8379, 0.9669]}}
      strictly very high: {upper: {rising: [0.986791, 0.994581]}, lower: {rising: [0.9883489999999999, 0.996139]}}
      fairly high: {upper: {rising: [0.1488, 0.9107999999999999]}, lower: {rising: [0.3012, 1.0632]}}
    subject_size:
      strictly below medium: {upper: {falling: [0.1133, 0.2263]}, lower: {falling: [0.09069999999999999, 0.2037]}}
      strictly at most medium: {upper: {falling: [0.2435, 0.8385]}, lower: {falling: [0.1245, 0.7195]}}
      strictly not high: {upper: {falling: [0.6983, 0.9013]}, lower: {falling: [0.6577000000000001, 0.8607]}}
      low: {upper: {falling: [0.02257, 0.07527]}, lower: {falling: [0.012029999999999999, 0.06473000000000001]}}
      strictly above medium: {upper: {rising: [0.10972, 0.12552]}, lower: {rising: [0.11288, 0.12868]}}
      strictly fairly high: {upper: {rising: [0.2098, 0.5618]}, lower: {rising: [0.2802, 0.6322]}}
      very high: {upper: {rising: [0.7831, 0.9621]}, lower: {rising: [0.8189000000000001, 0.9979]}}
    crowd_texture:
      strictly not very high: {upper: {falling: [0.5650000000000001, 0.785]}, lower: {falling: [0.521, 0.741]}}
      strictly at least medium: {upper: {rising: [0.047330000000000004, 0.08302999999999999]}, lower: {rising: [0.05447, 0.09017]}}
      strictly high: {upper: {rising: [0.29678, 0.34298]}, lower: {rising: [0.30602, 0.35222000000000003]}}
      strictly very high: {upper: {rising: [0.4875, 0.6325000000000001]}, lower: {rising: [0.5165, 0.6615]}}
    dugout:
      strictly not high: {upper: {falling: [0.24530000000000002, 0.4083]}, lower: {falling: [0.2127, 0.37570000000000003]}}
      below medium: {upper: {falling: [0.0794, 0.25339999999999996]}, lower: {falling: [0.0446, 0.2186]}}
      not very high: {upper: {falling: [0.2482, 0.7902]}, lower: {falling: [0.1398, 0.6818]}}
      strictly fairly high: {upper: {rising: [0.18475000000000003, 0.23625000000000002]}, lower: {rising: [0.19505, 0.24655]}}
      strictly high: {upper: {rising: [0.20750000000000002, 0.39249999999999996]}, lower: {rising: [0.2445, 0.4295]}}
    drawn:
      strictly below medium: {upper: {falling: [0.02774, 0.03814]}, lower: {falling: [0.025660000000000002, 0.03606]}}
      strictly at most medium: {upper: {falling: [0.035660000000000004, 0.06726]}, lower: {falling: [0.02934, 0.06094]}}
      strictly not very high: {upper: {falling: [0.24023999999999998, 0.33064]}, lower: {falling: [0.22216, 0.31256]}}
      strictly not very low: {upper: {rising: [0.005963, 0.008633]}, lower: {rising: [0.006497, 0.009167]}}
      strictly not low: {upper: {rising: [0.007862000000000001, 0.011742]}, lower: {rising: [0.008638, 0.012518]}}
      strictly at least medium: {upper: {rising: [0.014110999999999999, 0.017901]}, lower: {rising: [0.014869, 0.018659000000000002]}}
    outside_stadium:
      strictly at most medium: {upper: {falling: [0.12, 0.25]}, lower: {falling: [0.094, 0.22399999999999998]}}
      strictly not very high: {upper: {falling: [0.7507400000000001, 0.83314]}, lower: {falling: [0.73426, 0.8166599999999999]}}
      strictly not extremely high: {upper: {falling: [0.87392, 0.9521200000000001]}, lower: {falling: [0.8582799999999999, 0.93648]}}
      below medium: {upper: {falling: [0.0684, 0.38239999999999996]}, lower: {falling: [0.005599999999999994, 0.3196]}}
      not very high: {upper: {falling: [0.2819, 1.0109]}, lower: {falling: [0.1361, 0.8651]}}
      strictly above medium: {upper: {rising: [0.07758, 0.09178]}, lower: {rising: [0.08042, 0.09462000000000001]}}
      strictly fairly high: {upper: {rising: [0.14135999999999999, 0.18276]}, lower: {rising: [0.14964, 0.19104000000000002]}}
      strictly high: {upper: {rising: [0.35757, 0.39587]}, lower: {rising: [0.36523, 0.40353]}}
    on_pitch:
      strictly below medium: {upper: {falling: [0.7687, 0.9357000000000001]}, lower: {falling: [0.7353, 0.9023]}}
      strictly not extremely high: {upper: {falling: [0.989518, 0.993298]}, lower: {falling: [0.988762, 0.992542]}}
      strictly at least medium: {upper: {rising: [0.5764, 0.7624]}, lower: {rising: [0.6135999999999999, 0.7996000000000001]}}
    away_from_pitch:
      strictly fairly low: {upper: {falling: [0.000121, 0.001331]}, lower: {falling: [-0.000121, 0.001089]}}
      strictly not high: {upper: {falling: [0.019339000000000002, 0.026529]}, lower: {falling: [0.017901, 0.025091]}}
      strictly not very high: {upper: {falling: [0.04854, 0.08593999999999999]}, lower: {falling: [0.04106, 0.07846]}}
      strictly very high: {upper: {rising: [0.0271, 0.2061]}, lower: {rising: [0.0629, 0.2419]}}
      strictly extremely high: {upper: {rising: [0.0715, 0.3065]}, lower: {rising: [0.11850000000000001, 0.35350000000000004]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.5000000000000073
      same_shot: 0.5000000000000244
    calibration:
      sharpness: 0.0011540728909175517
      power: 1.0
    rules:
    - if: {least_change_of_a_third: strictly above medium, most_change_of_a_third: fairly high, cell_change: broadly not low}
      then: boundary
      confidence: 0.9452475845536471
      support: 2336.332732520271
    - if: {colour_change: broadly very high, most_change_of_a_third: broadly very high, cell_change: strictly above medium}
      then: boundary
      confidence: 0.9575521499332281
      support: 1675.380566362432
    - if: {colour_change: high, cell_change: strictly not extremely high}
      then: boundary
      confidence: 0.9921589088860753
      support: 1181.9753024267618
    - if: {colour_change: strictly above medium, cell_change: [strictly at most medium, at least medium]}
      then: boundary
      confidence: 0.8074392597824086
      support: 1198.770811497168
    - if: {colour_change: strictly not very high, most_change_of_a_third: strictly high}
      then: boundary
      confidence: 0.9946012501185226
      support: 940.2299673500811
    - if: {colour_change: broadly at most medium, least_change_of_a_third: strictly above medium, cell_change: [strictly at most medium, strictly at least medium]}
      then: boundary
      confidence: 0.8055885493020611
      support: 820.294703193739
    - if: {colour_change: strictly below medium, least_change_of_a_third: strictly below medium, most_change_of_a_third: at most medium}
      then: same_shot
      confidence: 0.9538993895701229
      support: 3146.116803077007
    - if: {seconds_apart: broadly low, most_change_of_a_third: strictly below medium}
      then: same_shot
      confidence: 0.960360213498992
      support: 1743.859770985543
    - if: {least_change_of_a_third: broadly extremely low, cell_change: fairly low}
      then: same_shot
      confidence: 0.9954071055662183
      support: 1575.3096267603498
    - if: {least_change_of_a_third: strictly low}
      then: same_shot
      support: 1211.9402026091948
    variables:
      seconds_apart:
        broadly low: {falling: [0.72, 2.0]}
      colour_change:
        strictly below medium: {falling: [0.24, 0.414]}
        strictly not very high: {falling: [0.723, 0.84]}
        broadly at most medium: {falling: [0.06, 0.925]}
        strictly above medium: {rising: [0.143, 0.324]}
        high: {rising: [0.492, 0.753]}
        broadly very high: {rising: [0.162, 0.986]}
      least_change_of_a_third:
        strictly low: {falling: [0.05139, 0.05925]}
        strictly below medium: {falling: [0.176, 0.38]}
        broadly extremely low: {falling: [0.0, 0.159]}
        strictly above medium: {rising: [0.134, 0.387]}
      most_change_of_a_third:
        strictly below medium: {falling: [0.257, 0.679]}
        at most medium: {falling: [0.361, 0.965]}
        strictly high: {rising: [0.8302, 0.9249]}
        fairly high: {rising: [0.283, 0.971]}
        broadly very high: {rising: [0.347, 1.0]}
      cell_change:
        strictly at most medium: {falling: [44.6, 67.1]}
        strictly not extremely high: {falling: [104.8, 123.6]}
        fairly low: {falling: [5.6, 47.1]}
        strictly at least medium: {rising: [12.3, 24.6]}
        strictly above medium: {rising: [16.9, 43.3]}
        at least medium: {rising: [6.5, 38.6]}
        broadly not low: {rising: [0.0, 66.6]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.28467773898748977
      no_cut: 0.7153222610125102
    calibration:
      sharpness: 0.0020088378067548065
      power: 1.0
    rules:
    - if: {colour_spike: strictly at least medium, pattern_surge: strictly above medium, texture_change: strictly at least medium, detail_lost: strictly at least medium}
      then: cut
      confidence: 0.8669897333045617
      support: 925.9590612079667
    - if: {colour_change_for_motion: strictly at least medium, pattern_surge: at least medium, detail_lost: strictly at least medium, fade_surplus: strictly above medium}
      then: cut
      confidence: 0.7915440577999727
      support: 957.9938045806007
    - if: {colour_surplus: strictly not low, colour_spike: strictly at least medium, texture_change: strictly above medium, abruptness: strictly at least medium}
      then: cut
      confidence: 0.8382157163023007
      support: 902.4735022966438
    - if: {colour_haste: strictly above medium, foreign_colour: strictly not very high, pattern_surge: not extremely high, detail_lost: strictly at least medium}
      then: cut
      confidence: 0.7737896796519413
      support: 910.4257760600815
    - if: {lasting_colour_change: strictly not extremely high, colour_change_for_motion: strictly not very low, pattern_surge: strictly fairly high, residue_spike: at least medium}
      then: cut
      confidence: 0.8913536203233728
      support: 763.3176808331461
    - if: {colour_surplus: strictly not low, pattern_surge: not extremely high, detail_lost: strictly fairly high, foreign_layout: strictly not very high}
      then: cut
      confidence: 0.8192426503664597
      support: 736.3224458596828
    - if: {foreign_colour: strictly at least medium, detail_lost: strictly at least medium, residue_surge: strictly not low, foreign_layout: strictly not very high}
      then: cut
      confidence: 0.6365324874667961
      support: 648.0558715488805
    - if: {colour_surplus: strictly fairly high, texture_change: strictly high}
      then: cut
      confidence: 0.9765053623896792
      support: 498.82908428443966
    - if: {band_surplus: strictly not extremely low, texture_change: strictly above medium, residue_surplus: strictly at least medium, texture_evening: strictly fairly high}
      then: cut
      confidence: 0.7343166703815767
      support: 437.3625277820276
    - if: {colour_surge: strictly at most medium}
      then: no_cut
      confidence: 0.9767980756778717
      support: 2321.012541164335
    - if: {pattern_surge: strictly not high, detail_lost: below medium}
      then: no_cut
      confidence: 0.9649848076840828
      support: 1626.4581721542568
    - if: {lasting_colour_change: strictly not low, colour_spike: strictly at most medium, residue_spike: strictly below medium, share_of_two_steps: strictly not very high}
      then: no_cut
      confidence: 0.9927792390155632
      support: 1512.1449879397928
    - if: {colour_spike: below medium, share_of_two_steps: at least medium, contrast_dip: [strictly not high, strictly at least medium]}
      then: no_cut
      confidence: 0.9835743885890622
      support: 1149.3538550684568
    - if: {seconds: not low, foreign_colour: strictly fairly low, detail_lost: strictly not very high, detail_lost_surplus: strictly not very high}
      then: no_cut
      confidence: 0.9333319383195284
      support: 867.8836689089947
    - if: {detail_lost: fairly low, abruptness: strictly not low, foreign_layout: strictly not high}
      then: no_cut
      confidence: 0.9590488675056097
      support: 909.0986713316264
    - if: {seconds: strictly fairly high, pattern_surge: strictly not high, abruptness: strictly below medium, texture_evening: strictly not very high}
      then: no_cut
      confidence: 0.9413074064476895
      support: 542.7187785822497
    variables:
      seconds:
        strictly fairly high: {rising: [0.1485, 0.1887]}
        not low: {rising: [0.0667, 0.1198]}
      lasting_colour_change:
        strictly not extremely high: {falling: [0.7462, 0.8188]}
        strictly not low: {rising: [0.0535, 0.0813]}
      colour_surplus:
        strictly not low: {rising: [-0.1037, -0.0392]}
        strictly fairly high: {rising: [0.127, 0.228]}
      colour_surge:
        strictly at most medium: {falling: [1.04, 3.2]}
      colour_haste:
        strictly above medium: {rising: [1.35, 1.614]}
      colour_spike:
        strictly at most medium: {falling: [1.358, 2.116]}
        below medium: {falling: [0.78, 3.39]}
        strictly at least medium: {rising: [0.782, 0.934]}
      foreign_colour:
        strictly fairly low: {falling: [0.0, 0.000758]}
        strictly not very high: {falling: [0.128, 0.232]}
        strictly at least medium: {rising: [0.0, 0.000758]}
      colour_change_for_motion:
        strictly not very low: {rising: [0.01351, 0.01837]}
        strictly at least medium: {rising: [0.03033, 0.03219]}
      band_surplus:
        strictly not extremely low: {rising: [-61.3, -34.6]}
      pattern_surge:
        strictly not high: {falling: [1.444, 1.835]}
        not extremely high: {falling: [2.2, 12.3]}
        strictly above medium: {rising: [0.924, 1.081]}
        strictly fairly high: {rising: [1.069, 1.212]}
        at least medium: {rising: [0.811, 0.992]}
      texture_change:
        strictly at least medium: {rising: [0.41, 0.523]}
        strictly above medium: {rising: [0.5453, 0.5641]}
        strictly high: {rising: [0.803, 1.004]}
      detail_lost:
        strictly not very high: {falling: [0.8767, 0.916]}
        fairly low: {falling: [0.216, 0.78]}
        below medium: {falling: [0.374, 0.858]}
        strictly at least medium: {rising: [0.334, 0.44]}
        strictly fairly high: {rising: [0.7534, 0.8102]}
      detail_lost_surplus:
        strictly not very high: {falling: [0.483, 0.659]}
      residue_surplus:
        strictly at least medium: {rising: [2.69, 5.14]}
      residue_surge:
        strictly not low: {rising: [1.6947, 1.7589]}
      residue_spike:
        strictly below medium: {falling: [1.47, 2.82]}
        at least medium: {rising: [0.823, 1.695]}
      fade_surplus:
        strictly above medium: {rising: [2.14, 8.31]}
      abruptness:
        strictly below medium: {falling: [0.9423, 0.965]}
        strictly not low: {rising: [0.7384, 0.8069]}
        strictly at least medium: {rising: [0.9202, 0.9333]}
      share_of_two_steps:
        strictly not very high: {falling: [0.9998178, 0.9998515]}
        at least medium: {rising: [0.9781, 0.9991]}
      foreign_layout:
        strictly not high: {falling: [0.454, 0.625]}
        strictly not very high: {falling: [0.6417, 0.7021]}
      contrast_dip:
        strictly not high: {falling: [0.191, 0.323]}
        strictly at least medium: {rising: [-0.0707, -0.0495]}
      texture_evening:
        strictly not very high: {falling: [0.1254, 0.1868]}
        strictly fairly high: {rising: [0.0173, 0.0371]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.12465129397009692
      not_gradual: 0.8753487060299031
    calibration:
      sharpness: 0.0006296181973892132
      power: 1.0
    rules:
    - if: {colour_detour: strictly above medium, foreign_colour: strictly fairly high, colour_change_for_motion: strictly at least medium, band_surplus: strictly not low}
      then: gradual
      confidence: 0.6927127735789319
      support: 769.835481758983
    - if: {colour_haste: strictly fairly high, pattern_surge: strictly not low, texture_change: strictly above medium, fade_steadiness: strictly not extremely low}
      then: gradual
      confidence: 0.5616886883942973
      support: 928.4160971531265
    - if: {colour_haste: strictly fairly high, colour_detour: strictly above medium, faded_share: strictly not low, fade_steadiness: strictly not very low}
      then: gradual
      confidence: 0.6237361285776416
      support: 844.2163687771855
    - if: {seconds: strictly not high, colour_haste: strictly fairly high, colour_change_for_motion: strictly above medium, lasting_pattern_change: strictly not low}
      then: gradual
      confidence: 0.5620341773689229
      support: 912.4756705330096
    - if: {colour_detour: strictly above medium, colour_change_for_motion: strictly not low, band_surplus: strictly above medium, faded_share: strictly not low}
      then: gradual
      confidence: 0.5796286490059348
      support: 889.6468914211516
    - if: {colour_change_for_motion: strictly above medium, band_surplus: strictly above medium, texture_change: strictly at least medium, share_of_two_steps: strictly not very high}
      then: gradual
      confidence: 0.46468830921450066
      support: 972.2744035537522
    - if: {colour_haste: strictly above medium, colour_change_for_motion: strictly at least medium, pattern_surge: strictly above medium, share_of_two_steps: strictly not very high}
      then: gradual
      confidence: 0.5131468937692532
      support: 934.298145170462
    - if: {seconds: strictly not high, colour_haste: strictly above medium, band_surplus: strictly at least medium, texture_change: strictly at least medium}
      then: gradual
      confidence: 0.4660259094595635
      support: 1004.3641691182971
    - if: {seconds: strictly not high, colour_haste: strictly above medium, band_surplus: strictly at least medium, texture_change: strictly at least medium}
      then: gradual
      confidence: 0.4660259094595635
      support: 1004.3641691182971
    - if: {colour_haste: strictly above medium, colour_detour: strictly above medium, colour_change_for_motion: strictly not low, fade_steadiness: strictly not very low}
      then: gradual
      confidence: 0.5357445324757653
      support: 892.0287621869776
    - if: {colour_detour: strictly above medium, foreign_colour: strictly high, band_surplus: strictly not very low, fade_steadiness: strictly not very low}
      then: gradual
      confidence: 0.7448215945734551
      support: 610.0488002857676
    - if: {seconds: strictly not high, colour_change_for_motion: strictly at least medium, pattern_surge: strictly fairly high, residue_surge: strictly above medium}
      then: gradual
      confidence: 0.5395074721420461
      support: 794.7217281517583
    - if: {seconds: strictly not high, lasting_colour_change: strictly at least medium, pattern_surge: strictly above medium, residue_surge: strictly at least medium}
      then: gradual
      confidence: 0.4659310712088559
      support: 888.5872689738338
    - if: {colour_detour: strictly above medium, colour_change_for_motion: strictly not low, band_surplus: strictly at least medium, faded_share: strictly not low}
      then: gradual
      confidence: 0.4483415963338908
      support: 937.1804608170353
    - if: {colour_change_for_motion: strictly not low, texture_change: strictly at least medium, residue_surge: strictly at least medium, fade_surplus: strictly above medium}
      then: gradual
      confidence: 0.3979464681445217
      support: 1016.8187270544145
    - if: {colour_change_for_motion: strictly not low, texture_change: strictly at least medium, residue_surge: strictly at least medium, fade_surplus: strictly above medium}
      then: gradual
      confidence: 0.3979464681445217
      support: 1016.8187270544145
    - if: {colour_detour: strictly not low, residue_surge: strictly above medium, abruptness: strictly fairly low, contrast_dip: strictly above medium}
      then: gradual
      confidence: 0.6430575639981695
      support: 569.5527787908491
    - if: {colour_change_for_motion: strictly not low, residue_surge: strictly at least medium, abruptness: strictly fairly low, contrast_dip: strictly fairly high}
      then: gradual
      confidence: 0.6608366397693859
      support: 569.9618966300889
    - if: {colour_haste: at most medium, abruptness: not low, texture_evening: broadly not low}
      then: not_gradual
      confidence: 0.9795701454246522
      support: 5345.176517734397
    - if: {colour_detour: strictly not very high, texture_change: strictly below medium, contrast_dip: strictly at most medium}
      then: not_gradual
      confidence: 0.991058236898898
      support: 3751.5907677666355
    - if: {colour_change_for_motion: fairly low, texture_change: not very high, contrast_dip: strictly not extremely low}
      then: not_gradual
      confidence: 0.9823365389634955
      support: 3654.8452834426485
    - if: {lasting_colour_change: strictly below medium, colour_surplus: strictly below medium, band_surplus: strictly at most medium, contrast_dip: not very low}
      then: not_gradual
      confidence: 0.9943371136769217
      support: 3439.0969418034356
    - if: {colour_detour: broadly low, colour_change_for_motion: strictly not high, speed_surplus: strictly not low, abruptness: strictly not extremely low}
      then: not_gradual
      confidence: 0.9778263674215204
      support: 3501.507473095705
    - if: {colour_detour: fairly low, texture_change: not extremely high, detail_lost_surplus: strictly at most medium}
      then: not_gradual
      confidence: 0.9716845289352286
      support: 2779.267922607361
    - if: {colour_detour: strictly not high, texture_change: strictly not high, residue_surplus: broadly above medium, abruptness: strictly at least medium}
      then: not_gradual
      confidence: 0.9810163219484349
      support: 2838.5666009557985
    - if: {colour_haste: strictly not very high, colour_change_for_motion: strictly not high, residue_surplus: strictly above medium, fade_steadiness: strictly below medium}
      then: not_gradual
      confidence: 0.970679362255356
      support: 2484.3250389171453
    - if: {texture_change: strictly not high, speed_surplus: strictly not low, faded_share: broadly very low, foreign_layout: strictly not extremely low}
      then: not_gradual
      confidence: 0.9434695100910669
      support: 2253.5738315437084
    - if: {colour_spike: strictly not low, lasting_pattern_change: strictly at most medium, texture_change: strictly not high, detail_lost: strictly low}
      then: not_gradual
      confidence: 0.9270032047421453
      support: 1084.0038609838464
    - if: {colour_spike: strictly high, texture_change: strictly not very high, contrast_dip: strictly not extremely low, texture_evening: strictly not extremely low}
      then: not_gradual
      confidence: 0.8712191033405219
      support: 1195.8141354302804
    - if: {seconds: strictly not low, colour_haste: strictly not extremely high, colour_spike: strictly high, foreign_colour: strictly not extremely high}
      then: not_gradual
      confidence: 0.8660780691234437
      support: 1180.3502462289011
    variables:
      seconds:
        strictly not high: {falling: [1.049, 1.458]}
        strictly not low: {rising: [0.3007, 0.4006]}
      lasting_colour_change:
        strictly below medium: {falling: [0.2257, 0.2408]}
        strictly at least medium: {rising: [0.1607, 0.199]}
      colour_surplus:
        strictly below medium: {falling: [0.0433, 0.0612]}
      colour_haste:
        strictly not very high: {falling: [2.143, 2.674]}
        strictly not extremely high: {falling: [3.13, 4.4]}
        at most medium: {falling: [0.91, 1.93]}
        strictly above medium: {rising: [1.018, 1.153]}
        strictly fairly high: {rising: [1.139, 1.358]}
      colour_spike:
        strictly not low: {rising: [0.741, 0.864]}
        strictly high: {rising: [2.302, 2.858]}
      colour_detour:
        strictly not high: {falling: [1.761, 1.996]}
        strictly not very high: {falling: [2.139, 2.537]}
        fairly low: {falling: [1.117, 1.42]}
        broadly low: {falling: [0.991, 1.765]}
        strictly not low: {rising: [1.0904, 1.1654]}
        strictly above medium: {rising: [1.236, 1.396]}
      foreign_colour:
        strictly not extremely high: {falling: [0.7828, 0.8298]}
        strictly fairly high: {rising: [0.244, 0.367]}
        strictly high: {rising: [0.418, 0.4314]}
      colour_change_for_motion:
        strictly not high: {falling: [0.04061, 0.0487]}
        fairly low: {falling: [0.0053, 0.0218]}
        strictly not low: {rising: [0.00706, 0.0086]}
        strictly at least medium: {rising: [0.0094, 0.01416]}
        strictly above medium: {rising: [0.01301, 0.01739]}
      band_surplus:
        strictly at most medium: {falling: [16.16, 20.92]}
        strictly not very low: {rising: [-40.2, -25.9]}
        strictly not low: {rising: [-19.57, -9.81]}
        strictly at least medium: {rising: [-8.4, 3.6]}
        strictly above medium: {rising: [5.0, 7.67]}
      lasting_pattern_change:
        strictly at most medium: {falling: [1.2869, 1.3248]}
        strictly not low: {rising: [1.1089, 1.1223]}
      pattern_surge:
        strictly not low: {rising: [0.8496, 0.873]}
        strictly above medium: {rising: [0.9318, 0.9764]}
        strictly fairly high: {rising: [0.9656, 1.0127]}
      texture_change:
        strictly below medium: {falling: [0.64, 0.747]}
        strictly not high: {falling: [0.948, 1.136]}
        strictly not very high: {falling: [0.986, 1.147]}
        not very high: {falling: [0.954, 1.384]}
        not extremely high: {falling: [1.136, 1.682]}
        strictly at least medium: {rising: [0.5515, 0.6187]}
        strictly above medium: {rising: [0.648, 0.754]}
      detail_lost:
        strictly low: {falling: [0.2869, 0.3749]}
      detail_lost_surplus:
        strictly at most medium: {falling: [0.0239, 0.0644]}
      residue_surplus:
        strictly above medium: {rising: [-0.26, 1.98]}
        broadly above medium: {rising: [-17.4, 15.0]}
      residue_surge:
        strictly at least medium: {rising: [1.034, 1.16]}
        strictly above medium: {rising: [1.141, 1.333]}
      speed_surplus:
        strictly not low: {rising: [-1.024, -0.36]}
      faded_share:
        broadly very low: {falling: [0.701, 1.079]}
        strictly not low: {rising: [0.8057, 0.8401]}
      fade_surplus:
        strictly above medium: {rising: [11.071, 11.328]}
      fade_steadiness:
        strictly below medium: {falling: [0.901, 1.051]}
        strictly not extremely low: {rising: [0.434, 0.5155]}
        strictly not very low: {rising: [0.5669, 0.6335]}
      abruptness:
        strictly fairly low: {falling: [0.6728, 0.7404]}
        strictly not extremely low: {rising: [0.245, 0.3238]}
        strictly at least medium: {rising: [0.681, 0.7791]}
        not low: {rising: [0.368, 0.808]}
      share_of_two_steps:
        strictly not very high: {falling: [0.9471, 0.9694]}
      foreign_layout:
        strictly not extremely low: {rising: [0.059, 0.218]}
      contrast_dip:
        strictly at most medium: {falling: [0.168, 0.274]}
        strictly not extremely low: {rising: [-0.761, -0.516]}
        strictly above medium: {rising: [0.0192, 0.0859]}
        strictly fairly high: {rising: [0.0796, 0.1753]}
        not very low: {rising: [-0.862, -0.172]}
      texture_evening:
        strictly not extremely low: {rising: [-0.512, -0.284]}
        broadly not low: {rising: [-0.758, 0.113]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.047810888244817544
      no_logo: 0.9521891117551825
    calibration:
      sharpness: 0.0005974935568290363
      power: 1.0
    rules:
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, colour_change_for_motion: strictly not extremely low, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.6509760548141296
      support: 335.6681493066583
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, share_of_two_steps: strictly not very high, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.641472463072849
      support: 332.402637211305
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, share_of_two_steps: strictly not very high, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.641472463072849
      support: 332.402637211305
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, share_of_two_steps: strictly not very high, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.641472463072849
      support: 332.402637211305
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, share_of_two_steps: strictly not very high, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.641472463072849
      support: 332.402637211305
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, colour_change_for_motion: strictly not very low, contrast_dip: strictly not very high}
      then: logo
      confidence: 0.631371347200426
      support: 331.25157200126046
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, colour_change_for_motion: strictly not very low, contrast_dip: strictly not very high}
      then: logo
      confidence: 0.631371347200426
      support: 331.25157200126046
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, colour_change_for_motion: strictly not very low, contrast_dip: strictly not very high}
      then: logo
      confidence: 0.631371347200426
      support: 331.25157200126046
    - if: {colour_detour: strictly high, foreign_colour: strictly fairly high, colour_change_for_motion: strictly not very low, contrast_dip: strictly not very high}
      then: logo
      confidence: 0.631371347200426
      support: 331.25157200126046
    - if: {colour_detour: strictly fairly high, foreign_colour: strictly fairly high, lasting_pattern_change: strictly not extremely low, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.5468523969444604
      support: 352.52513222627715
    - if: {colour_surplus: broadly not extremely low, colour_detour: at most medium, residue_surplus: not extremely high, texture_evening: strictly not extremely low}
      then: no_logo
      confidence: 0.9962749113158375
      support: 5995.5265699841
    - if: {colour_spike: strictly at least medium, foreign_colour: strictly at most medium}
      then: no_logo
      confidence: 0.9982702693617884
      support: 4655.156677849493
    - if: {detail_lost_surplus: strictly not very high, contrast_dip: above medium, texture_evening: strictly at least medium}
      then: no_logo
      confidence: 0.9930777682161478
      support: 3591.096595071226
    - if: {lasting_pattern_change: not extremely high, contrast_dip: not low, texture_evening: broadly fairly high}
      then: no_logo
      confidence: 0.9899844096360272
      support: 3163.8920592465242
    - if: {foreign_layout: strictly fairly low}
      then: no_logo
      confidence: 0.9971525781888172
      support: 3454.4354041388688
    - if: {colour_surplus: strictly not low, colour_spike: strictly not very low, colour_detour: broadly very low}
      then: no_logo
      confidence: 0.9985855894693775
      support: 3055.372243865178
    - if: {foreign_colour: strictly fairly low, colour_change_for_motion: strictly not high}
      then: no_logo
      confidence: 0.9987079386175408
      support: 3279.0262337140343
    - if: {seconds: strictly fairly high, colour_surge: not high, contrast_dip: strictly not very low}
      then: no_logo
      confidence: 0.995111596343399
      support: 2633.12749830107
    - if: {foreign_colour: strictly not high, colour_change_for_motion: strictly fairly low}
      then: no_logo
      confidence: 0.9928610345386302
      support: 2575.2832597377987
    - if: {seconds: strictly at least medium, detail_lost: strictly fairly high, texture_evening: not extremely low}
      then: no_logo
      confidence: 0.9886080792139669
      support: 2686.9017892050506
    variables:
      seconds:
        strictly at least medium: {rising: [0.56, 0.825]}
        strictly fairly high: {rising: [1.177, 1.462]}
      colour_surplus:
        strictly not low: {rising: [0.033, 0.107]}
        broadly not extremely low: {rising: [-0.711, 0.242]}
      colour_surge:
        not high: {falling: [3.24, 6.86]}
      colour_spike:
        strictly not very low: {rising: [0.755, 0.974]}
        strictly at least medium: {rising: [1.733, 1.885]}
      colour_detour:
        at most medium: {falling: [1.294, 1.754]}
        broadly very low: {falling: [1.101, 1.483]}
        strictly fairly high: {rising: [1.51, 1.711]}
        strictly high: {rising: [1.733, 1.7541]}
      foreign_colour:
        strictly fairly low: {falling: [0.2822, 0.3477]}
        strictly at most medium: {falling: [0.4462, 0.5275]}
        strictly not high: {falling: [0.5577, 0.6451]}
        strictly fairly high: {rising: [0.4462, 0.4937]}
      colour_change_for_motion:
        strictly fairly low: {falling: [0.01682, 0.02098]}
        strictly not high: {falling: [0.06067, 0.06371]}
        strictly not extremely low: {rising: [0.00547, 0.0077]}
        strictly not very low: {rising: [0.008868, 0.009022]}
      lasting_pattern_change:
        not extremely high: {falling: [1.405, 1.54]}
        strictly not extremely low: {rising: [0.853, 0.983]}
      detail_lost:
        strictly fairly high: {rising: [0.7398, 0.8071]}
      detail_lost_surplus:
        strictly not very high: {falling: [0.122, 0.268]}
      residue_surplus:
        not extremely high: {falling: [13.6, 40.0]}
      share_of_two_steps:
        strictly not very high: {falling: [0.8799, 0.9338]}
      foreign_layout:
        strictly fairly low: {falling: [0.466, 0.624]}
      contrast_dip:
        strictly not very high: {falling: [0.985, 1.526]}
        strictly not very low: {rising: [-0.697, -0.571]}
        not low: {rising: [-0.723, -0.062]}
        above medium: {rising: [-0.164, 0.409]}
      texture_evening:
        strictly at most medium: {falling: [0.13044, 0.13627]}
        strictly not extremely low: {rising: [-0.503, -0.372]}
        strictly at least medium: {rising: [-0.1214, -0.0284]}
        not extremely low: {rising: [-0.879, -0.294]}
        broadly fairly high: {rising: [-0.161, 0.421]}
replays:
  replay:
    format: 1
    t_norm: product
    classes: [live, replay]
    calibration:
      sharpness: 1.87
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, wide_share: low}
      then: replay
      weight: 0.64
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.62
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.61
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.57
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.56
    - if: {closes_with: cut}
      then: live
      weight: 0.55
    - if: {view: wide}
      then: live
      weight: 0.51
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.5
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.49
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.49
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.39
    - if: {view: near, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.37
    - if: {opens_with: logo}
      then: replay
      weight: 0.36
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.36
    - if: {view: near, shot_after: wide}
      then: live
      weight: 0.36
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.33
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.31
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.31
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.28
    - if: {closes_with: dissolve}
      then: replay
      weight: 0.27
    - if: {view: near}
      then: live
      weight: 0.26
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.22
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.2
    - if: {opens_with: cut}
      then: live
      weight: 0.18
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.12
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.11
    - if: {view: near, seconds: brief}
      then: live
      weight: 0.07
    - if: {view: wide, seconds: very_long}
      then: live
      weight: 0.05
    - if: {view: near, subject_size: whole_players, grass_underfoot: high}
      then: replay
      weight: 0.03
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
      sharpness: 1.4
      power: 1.0
    rules:
    - if: {view: wide, near_players: high}
      then: replay
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.91
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.83
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.78
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.77
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.71
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.56
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.55
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.4
    - if: {view: near, action: fast}
      then: live
      weight: 0.32
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.26
    - if: {view: wide}
      then: live
      weight: 0.0
    - if: {view: near}
      then: live
      weight: 0.0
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
    bias: 5.895
    weights:
      coarseness: [-0.08658]
      colour_variety: [0.04124]
      commonest_colour: [-0.1061]
      corner_bend: [-0.1973]
      cut_off_figure: [-0.000298]
      dark_share: [-0.3202]
      edge_tilt: [2.941]
      even_texture: [-0.107]
      face_count: [-0.03783]
      figure_sizes: [-0.1376, 0.001945, 0.257, 0.02167, 0.1593, 0.2971, -0.141, -0.2419, -0.09376, -0.03497, -0.04886, -0.04438, -0.06918, 0.5322, 0.7419, -0.5013, -0.9138, 0.007886, -0.07006, -0.1531, -0.1722, -0.06367, 0.04737, 0.04746]
      fine_detail: [0.01578]
      flat_share: [-0.06994]
      grass_at_bottom: [0.2972]
      grass_at_top: [-0.1384]
      grass_in_centre: [0.316]
      grass_roughness: [0.07473]
      grass_share: [0.3081]
      grass_tone: [-0.5064, 0.1912, -0.4062]
      grass_underfoot: [0.02706]
      largest_face: [-0.07163]
      open_grass: [0.3065]
      patches: [0.06798, 0.06363, 0.0229, -0.007572, -0.1984, -0.1239, -0.04197, -0.05099]
      patchiness: [0.01952, 0.3458, 1.003, 2.388, -0.6817, -0.4965, 0.1262, 0.9463, -1.183, -0.8917, -0.4934, 0.1058, -1.566, -0.4394, -0.4269, -0.4096, -3.276, -2.759, -0.3967, -1.266, 0.4075, 0.1134, -0.4048, 0.0289, -0.1631, 0.4386, 0.4057, 0.458, -0.6301, 1.627, 0.6343, 0.4743, 0.5006, 0.715, 0.156, 0.2321, 0.07433, -0.03196, -0.2359, 0.243, -0.09959, 0.1099, -1.548, 0.1686, -0.3942, 0.00167, 0.5062, -0.1798, 1.06, -4.028, 0.2036, -0.272, -0.06013, 0.1434, 0.3587, -0.4595, 0.2196, 0.1616, 0.539, -0.7022]
      pitch_share: [0.348]
      player_count: [0.1915]
      player_thickness: [-0.2638]
      saturation: [-0.05786]
      shallow_focus: [0.1704]
      skin_share: [0.02504]
      subject: [0.517, 0.3711, 0.1857, 0.2705, 0.2851, -0.1359, -0.3372, 0.1047, -0.2011, -0.1734, -0.3404, -0.2915, -0.3918, 0.06609, -0.06646, -0.3741, 0.3958, 0.1265, -0.08219, 0.2711, 1.086, -0.2537, 0.199, -0.1627, 0.00189, -0.4726, -0.1842, -0.05609, -0.1363, 0.1417, 0.1384, 0.1699, -0.04733, 0.01578, 0.1033, 0.1211, -0.05468, 0.1209, 0.08943, 0.1368, -0.02371, -0.03541, 0.2161, 0.2181, 0.1036, -0.06437, 0.2252, 0.157, -0.04044, -0.3416, -0.645, -0.01428, 0.1036, -0.08045, -0.1068, -0.03726, 0.07725, 0.08725, 0.002629, 1.172, -0.3309, 0.7964, 0.3804, -0.9547, 0.01629, 0.2329, 1.078]
      tallest_player: [-0.2044]
      texture_layout: [0.8273, 0.394, -0.5086, 0.6089, 0.3848, -0.01549, -1.616, 0.301, -0.605, -0.08943, -1.317, -1.457, -0.5566, 0.408, -0.5248, -2.042, 2.722, 2.045, -0.0931, -0.4993, 0.3057, 0.1217, 0.6822, -0.09782, -0.356, -0.03608, -0.1392, 0.07543, 0.3055, 2.627, -1.305, 0.7698, -0.4012, 1.111, -2.117, 0.1474, -0.7641, -0.6317, -2.147, -0.07839, -1.238, -1.514, -2.305, -0.0908, -1.054, -1.826, -1.207, -0.9936, 0.7574, -2.109, -3.044, -0.1714, -0.07012, -0.5977, -0.2111, 0.02577, 0.4237, 0.3376, -0.2458, 3.215, 0.2367, 1.103, -0.09811, 2.213, -0.5668, -0.04477, -0.2802, 1.28, -0.7378, -0.1121, -0.08915, -0.3928, -0.1866, 0.1743, 0.3784, -0.2053, -1.746, -0.8726, -0.8246, -0.9779, -2.431, -0.1208, 0.248, -0.2683, -0.1366, -0.2932, 0.3817, 0.3635, 0.1468, 2.823, -0.6413, 0.4669, -0.7978, -1.895, -0.1347, -0.07683, -0.2363, 0.06753, -0.5675, 0.39, 0.1296, -0.2618, -0.4321, 0.7788, -0.02724, -0.02504, -0.07504, 0.6218, -1.601, -0.1136, -1.831, 0.08352, 0.5234, 0.3258, -0.5154, -0.2467, 0.01875, 0.183, 0.2667, -1.182, 0.2033, 0.7912, -0.2512, 1.99, -0.7513, -0.2281, -0.9159, 0.2423, -1.074, 0.1513, -0.6496, -1.191, -1.212, 0.1868, -0.5292, -1.557, -0.6303, -0.3998, 0.06472, -1.36, -2.327, -0.2519, 0.1531, -0.4046, 0.02269, -0.3105, 0.2988, 0.2422, 0.006784, -3.434, 3.362, 5.334, 3.643, 7.739, -8.172, -0.3446, -2.04, -0.7132, -10.98, 1.875, 0.07791, -2.135, -12.06, 3.444, 0.8927, -1.953, 2.383, -1.062, 0.6221, -6.443, -0.9658, -0.4726, -0.3684, 0.06582, 0.5389, 0.1168, 1.157, 0.8502, -0.7184, 4.118]
      tones: [-0.06337, -0.5293, -1.008, 0.04693, -0.1828, 0.03765]
      typical_player: [-0.3115]
  penalty_area:
    bias: -4.5655
    weights:
      corner_bend: [-0.01982]
      edge_tilt: [-0.6618]
      grass_at_bottom: [0.1106]
      grass_at_top: [0.2962]
      grass_in_centre: [-0.1944]
      grass_roughness: [-0.1337]
      grass_share: [0.0154]
      grass_tone: [0.4308, 0.2837, -0.1706]
      grass_underfoot: [0.1308]
      open_grass: [-0.05717]
      pitch_share: [-0.3138]
      box_lines: [0.4238]
      halfway_line: [-0.318]
      perspective: [0.1193, 0.09354, 0.04379, 0.006489, -0.008078, 0.006489, 0.04379, 0.09354, 0.1193, -0.5759, -0.9335, -1.198, -0.871, 0.871, 1.198, 0.9335, 0.5759, -0.106, 0.2612, -0.1003, 0.2369, -0.4083, 0.2697, 0.4, -0.4488, 0.4, 0.2697, -0.4083, 0.2369, -0.1003, 0.2612, -0.106, 0.4153, -0.07861, 0.3639, -0.2787, -0.1385, -0.2198, -1.007, -0.1175, 0.1007, -0.4275, -0.4275, 0.1007, -0.1175, -1.007, -0.2198, -0.1385, -0.2787, 0.3639, -0.07861, 0.4153, 0.04387, -0.1513, 0.1541, 0.199, 0.0725, -0.05656, -0.1468, -0.4246, 0.1623, -0.06661, -0.06661, 0.1623, -0.4246, -0.1468, -0.05656, 0.0725, 0.199, 0.1541, -0.1513, 0.04387, -0.1716, 0.2231, 0.5713, 0.09334, 0.1021, -0.1235, 0.09037, -0.0789, 0.04712, -0.001744, -0.001744, 0.04712, -0.0789, 0.09037, -0.1235, 0.1021, 0.09334, 0.5713, 0.2231, -0.1716, -0.8656, -0.6109, -0.1935, 0.1063, 0.0, 0.1063, -0.1935, -0.6109, -0.8656, 0.6953, 0.06929, -0.2605, -0.09855, -0.09855, -0.2605, 0.06929, 0.6953, 0.9568, -1.549, 1.07, 0.6254, 2.968, 3.054, 1.606, 0.0, 1.606, 3.054, 2.968, 0.6254, 1.07, -1.549, 0.9568, -0.8757, -0.2089, -0.4132, 0.316, 0.7694, 0.5262, 0.8511, 1.303, 1.714, 0.1851, 0.1851, 1.714, 1.303, 0.8511, 0.5262, 0.7694, 0.316, -0.4132, -0.2089, -0.8757, 0.3314, -0.2688, -0.09272, -0.1714, -0.1901, -0.3718, 0.2338, -0.1953, 1.236, 0.2645, 0.2645, 1.236, -0.1953, 0.2338, -0.3718, -0.1901, -0.1714, -0.09272, -0.2688, 0.3314, -1.593, 0.05144, 1.156, 0.2555, 0.3786, 0.4747, 1.196, -0.1163, 0.4311, -0.6089, -0.6089, 0.4311, -0.1163, 1.196, 0.4747, 0.3786, 0.2555, 1.156, 0.05144, -1.593, 0.09569, 0.1168, 0.07639, 0.01473, -0.008078, -0.002076, 0.006512, 0.05572, 0.1174, -0.5169, -0.6231, -0.744, -0.2649, 0.1188, 0.1978, 0.301, 0.1196, -0.05171, 0.482, 0.08782, 0.309, -1.066, 0.1789, 0.3957, -0.4488, 0.241, 0.2395, 1.07, -0.6002, -0.6947, -0.1496, -0.1155, 0.4715, 0.1822, 0.6467, -0.1342, 0.02768, 0.03093, -0.683, -0.1335, -0.0003172, 0.09331, -0.5934, 0.1764, 0.03474, -0.916, -0.4312, -0.6598, -0.3012, -0.6466, -0.3768, 0.2549, 0.08609, -0.0904, 0.133, 0.1991, 0.05363, 0.0226, -0.09229, -0.3216, -0.04567, 0.09033, -0.2075, 0.3019, -0.2836, -0.09135, -0.1376, -0.00459, -0.08512, 0.1074, -0.1919, -0.005503, -0.2093, 0.4914, 0.6689, 0.02806, -0.2036, -0.4953, 0.04713, -0.02171, -0.06656, 0.02209, -0.02705, 0.1522, -0.1209, 0.1143, 0.2628, 0.3494, 0.1027, -0.1745, -0.1748, -0.1022]
      pitch_lines: [0.2753]
      slanted_boards: [0.1905]
  near_players:
    bias: 0.3992
    weights:
      coarseness: [0.2734]
      colour_variety: [-0.03293]
      commonest_colour: [0.1497]
      corner_bend: [0.09593]
      cut_off_figure: [0.0403]
      dark_share: [0.1432]
      edge_tilt: [-0.2201]
      even_texture: [-0.03949]
      face_count: [-0.01458]
      figure_sizes: [0.08991, -0.02851, -0.2212, -0.01413, -0.0822, -0.2316, 0.1389, 0.2123, 0.113, 0.07535, -0.005202, 0.005665, -0.002184, -0.4318, -0.8142, 0.2517, 0.6813, 0.01942, 0.06883, 0.125, 0.1337, 0.04813, -0.01446, -0.008266]
      fine_detail: [-0.09483]
      flat_share: [0.004141]
      grass_at_bottom: [0.08123]
      grass_at_top: [0.08569]
      grass_in_centre: [-0.1667]
      grass_roughness: [0.01691]
      grass_share: [-0.0556]
      grass_tone: [-0.395, -0.02482, 0.07701]
      grass_underfoot: [0.1969]
      largest_face: [0.0382]
      open_grass: [-0.005487]
      patches: [-0.177, -0.1379, -0.08829, -0.05643, -0.00437, -0.008462, -0.05403, -0.02315]
      patchiness: [0.01877, -0.02316, -0.4672, -1.126, 0.6193, 0.6452, 0.2657, -0.3542, 0.9672, 0.7643, 0.5758, 0.2779, 1.221, 0.3905, 0.3364, 0.5698, 2.287, 1.855, 0.07786, 0.8834, 0.04777, -0.2092, 0.1804, -0.1117, 0.3542, -0.1282, -0.01388, -0.1747, 0.4889, -0.7652, -0.4296, -0.3987, -0.417, -0.5159, -0.2045, -0.4168, -0.2089, -0.2031, 0.005031, -0.4954, -0.1132, -0.485, 0.7243, -0.5896, 0.03996, -0.5383, -0.6831, -0.06515, -0.9626, 0.3017, -0.4074, -0.03589, -0.03458, -0.01339, -0.209, 0.5356, -0.05073, -0.07516, -0.2459, -0.3974]
      pitch_share: [-0.04488]
      player_count: [-0.1535]
      player_thickness: [0.2606]
      saturation: [0.01352]
      shallow_focus: [-0.1206]
      skin_share: [-0.0916]
      subject: [-0.3154, -0.2247, -0.0728, -0.2159, -0.04954, 0.156, 0.36, 0.1073, 0.2575, 0.12, 0.2487, 0.3162, 0.2797, 0.0965, 0.1609, 0.2098, -0.4551, -0.1512, 0.1125, -0.07388, -0.2123, 0.06206, -0.1024, 0.1485, 0.1071, 0.156, 0.03511, 0.05301, 0.1419, 0.2489, -0.1517, -0.09943, 0.02366, -0.09483, -0.05198, -0.003714, 0.07287, -0.002674, -0.02159, -0.004677, 0.04433, 0.1517, -0.1628, -0.03582, -0.008737, 0.1435, -0.4055, -0.1831, 0.006618, 0.1562, 0.04935, 0.003367, -0.04187, 0.03618, 0.02266, 0.04665, -0.01389, -0.0112, 0.007988, -0.7786, 0.4067, -0.8969, 0.2363, 1.078, -0.5524, -0.6363, 0.4229]
      tallest_player: [0.1783]
      texture_layout: [-1.105, -0.4727, 0.05688, -0.9249, -0.7813, -0.1769, 0.8789, -0.05517, -0.6136, -0.351, 0.5323, 0.7808, -0.9262, -0.7845, -0.08213, 0.6778, -2.717, -1.936, 0.04314, 0.5125, -0.0781, -0.04015, -0.2993, 0.08258, 0.3029, -0.05398, 0.08586, 0.02441, 0.06943, 0.1937, 0.7959, -0.6884, 0.0599, -1.352, 1.612, 0.053, 0.4778, 0.9062, 1.57, 0.1886, 0.6571, 1.508, 1.244, 0.2701, 0.6936, 1.178, 0.4871, 0.681, -0.7148, 1.193, 0.7708, 0.1901, 0.1724, 0.4914, -0.4364, 0.09355, -0.2525, -0.1823, 0.07355, -4.125, -1.042, -1.102, -0.3126, -2.916, 0.2174, 0.3204, 0.4062, -0.2907, 0.4862, 0.3567, 0.2439, 1.142, -0.06299, 0.06882, 0.09027, 0.8107, 0.9035, 0.6227, 0.6232, 0.03331, -0.1775, -0.05561, -0.1894, -0.1426, 0.184, 0.3324, 0.01683, 0.05449, -0.05095, -0.7073, -0.4058, -0.5992, 0.3709, 0.4794, -0.07612, 0.2757, 0.4422, 0.4685, 0.3001, -0.08186, -0.1169, 0.8691, -0.04442, -0.6674, -0.3312, -0.04979, 0.1799, 0.06206, 0.968, -0.4227, -0.4573, -0.2271, -0.4523, -0.5488, 0.3477, 0.3637, 0.2599, 0.1548, -0.06513, 1.9, -0.4354, -0.8729, -0.025, -2.449, 0.6269, 0.2775, 0.8246, 0.4138, 0.8199, -0.008399, 0.5858, 1.442, 0.551, -0.2237, 0.3832, 1.475, -0.7163, -0.1675, -0.1277, 0.4031, 0.3354, -0.008986, -0.111, 0.3223, -0.142, 0.315, -0.06466, -0.0175, 0.04535, 0.6484, -0.4617, -1.646, -0.4751, -4.242, 8.004, 2.477, 4.036, 3.722, 9.23, 0.4945, 2.223, 4.123, 8.698, -1.063, 0.8299, 2.847, -1.829, 0.9185, -1.138, 2.087, 0.8358, -0.001277, 0.02744, -0.02974, 0.2431, 0.9167, -0.1554, -0.344, 0.7178, 0.1038]
      tones: [0.009934, 0.242, 0.07715, -0.07415, 0.01196, 0.1381]
      typical_player: [0.2686]
      box_lines: [0.04736]
      halfway_line: [-0.4318]
      perspective: [0.1371, 0.1458, 0.1121, 0.1119, 0.1113, 0.1119, 0.1121, 0.1458, 0.1371, -0.03115, -0.007093, 0.166, 0.2408, -0.2408, -0.166, 0.007093, 0.03115, 0.2197, 0.002488, -0.2123, -0.3226, -0.198, -0.5469, -0.1861, -0.3674, -0.1861, -0.5469, -0.198, -0.3226, -0.2123, 0.002488, 0.2197, -0.0108, -0.1369, 0.01303, -0.0551, -0.3512, 0.009143, -0.007528, -0.6035, -0.2162, -0.1556, -0.1556, -0.2162, -0.6035, -0.007528, 0.009143, -0.3512, -0.0551, 0.01303, -0.1369, -0.0108, 0.06209, 0.008558, -0.03031, 0.0008429, -0.144, -0.2257, -0.08483, -0.06472, 0.07278, -0.07364, -0.07364, 0.07278, -0.06472, -0.08483, -0.2257, -0.144, 0.0008429, -0.03031, 0.008558, 0.06209, -0.03734, -0.04819, 0.03714, 0.1823, 0.1546, 0.2122, 0.1969, 0.2367, 0.1654, 0.1026, 0.1026, 0.1654, 0.2367, 0.1969, 0.2122, 0.1546, 0.1823, 0.03714, -0.04819, -0.03734, -0.2375, -0.1896, -0.5872, -0.6176, 0.0, -0.6176, -0.5872, -0.1896, -0.2375, -0.1213, -0.3282, -0.3211, -0.2395, -0.2395, -0.3211, -0.3282, -0.1213, 0.6143, 0.2276, 0.04136, 0.086, 0.153, -0.005052, 0.9059, 0.0, 0.9059, -0.005052, 0.153, 0.086, 0.04136, 0.2276, 0.6143, -0.1153, 0.4736, -0.1469, -0.0658, 0.06138, 0.1074, 0.5645, 0.1025, 0.3074, -0.6009, -0.6009, 0.3074, 0.1025, 0.5645, 0.1074, 0.06138, -0.0658, -0.1469, 0.4736, -0.1153, 0.4979, -0.05344, 0.1502, 0.03436, -0.01399, -0.01075, -0.2234, -0.3495, -0.1818, 0.6156, 0.6156, -0.1818, -0.3495, -0.2234, -0.01075, -0.01399, 0.03436, 0.1502, -0.05344, 0.4979, -0.365, -0.1105, -0.341, -0.3186, -0.3873, -0.07087, -0.3224, -0.05933, -0.001636, -0.01381, -0.01381, -0.001636, -0.05933, -0.3224, -0.07087, -0.3873, -0.3186, -0.341, -0.1105, -0.365, 0.06088, 0.06682, 0.08778, 0.1031, 0.1113, 0.1143, 0.1249, 0.2021, 0.1815, 0.0002411, 0.1698, 0.157, 0.04059, -0.06982, 0.03918, 0.2589, 0.04061, 0.07515, 0.1333, -0.04135, -0.1471, -0.3088, -0.6689, 0.08728, -0.3674, -0.4217, 0.06923, 0.1717, -0.3331, -0.5042, -0.1648, 0.2779, -0.1012, -0.1933, -0.01766, -0.02178, -0.1669, 0.07073, -0.1225, -0.3848, -0.08063, -0.0779, -0.1487, -0.2822, -0.534, 0.1858, -0.1019, -0.3529, -0.08927, 0.08014, -0.001578, 0.1021, 0.02153, -0.05563, -0.03892, 0.009182, -0.04621, -0.1243, -0.1258, -0.1038, 0.08961, -0.06794, -0.06891, 0.02949, 0.01051, 0.03509, -0.1212, -0.1845, -0.0254, 0.0009247, 0.08218, 0.1028, -0.0452, -0.04928, -0.04735, 0.02002, 0.0877, 0.1858, 0.2391, 0.1777, 0.1161, 0.1702, 0.01812, 0.1867, 0.2449, 0.1076, 0.1801, 0.1441, 0.2556, 0.1535, -0.0252, -0.02259]
      pitch_lines: [-0.03945]
      slanted_boards: [-0.01865]
  subject_size:
    bias: 1.2371
    weights:
      coarseness: [-0.05463]
      colour_variety: [0.02804]
      commonest_colour: [0.03411]
      corner_bend: [0.09776]
      cut_off_figure: [-0.005278]
      dark_share: [0.4725]
      edge_tilt: [0.5363]
      even_texture: [0.1105]
      face_count: [-0.1742]
      figure_sizes: [-0.1694, -0.2002, -0.1255, 0.1189, -0.1185, -0.09787, -0.01746, -0.1705, 0.01117, -0.0369, -0.0008076, 0.03395, 0.008948, -0.03724, 0.1478, -0.03381, -0.1552, 0.0001266, 0.01745, 0.03428, 0.05365, 0.0783, 0.1791, 0.162]
      fine_detail: [-0.03938]
      flat_share: [-0.1658]
      grass_at_bottom: [-0.1605]
      grass_at_top: [0.1905]
      grass_in_centre: [-0.07973]
      grass_roughness: [-0.09268]
      grass_share: [-0.01242]
      grass_tone: [0.2877, -0.1505, 0.04721]
      grass_underfoot: [-0.4989]
      largest_face: [0.05911]
      open_grass: [-0.183]
      patches: [0.2626, 0.1047, 0.01645, -0.1505, 0.1697, 0.127, 0.03303, 0.05548]
      patchiness: [-0.343, -0.5169, -0.9878, -0.2693, 0.006256, -0.7916, -0.8669, -0.3865, 0.151, -0.7793, -0.5399, -0.8567, 1.078, 0.2117, 0.4397, -0.01822, -1.034, -0.5418, 0.2591, 1.395, 1.883, -0.4592, 0.7762, -0.06022, 0.2712, -0.5135, 0.6387, 0.1966, 0.3408, 1.208, -0.1781, 0.0406, -0.06984, -0.2282, -0.03081, 0.2082, 0.007369, -0.07491, -0.1116, 0.03123, 0.003906, 0.02936, 0.1245, 0.06339, 0.04073, -0.04749, -0.3714, -0.2765, -0.3233, 3.109, 0.6925, -0.242, -0.01362, -0.05478, -0.466, -0.2052, -0.1506, -0.1432, -0.01182, -0.9589]
      pitch_share: [-0.06617]
      player_count: [-0.05707]
      player_thickness: [0.1187]
      saturation: [0.192]
      shallow_focus: [0.188]
      skin_share: [0.2807]
      subject: [-0.1723, -0.01086, -0.08465, 0.1438, -0.08377, 0.03882, 0.1848, -0.07726, 0.001978, 0.3607, 0.366, 0.1905, 0.05094, 0.1312, 0.2723, -0.1337, 0.0695, 0.2742, 0.01179, 0.2833, -0.3512, 0.2801, 0.06862, 0.2788, -0.006279, 0.2183, 0.004425, -0.02943, -0.06022, 0.4109, -0.159, -0.1381, -0.1408, -0.03939, -0.161, -0.0889, -0.03707, -0.2205, -0.08547, 0.002308, -0.009184, -0.06078, -0.05901, -0.067, -0.03131, -0.1062, -0.648, -0.3703, 0.04807, -0.118, -0.01675, 0.04857, -0.08368, 0.1197, 0.03536, 0.03371, -0.003255, -0.01668, -0.06971, -0.03525, 0.4137, -0.8697, -0.6774, 0.0104, 0.2379, 0.5613, -1.531]
      tallest_player: [0.001499]
      texture_layout: [0.1369, -0.2319, -0.1933, 0.2148, 0.6445, -0.03828, 0.1195, -0.3711, 1.345, -0.02382, 0.3257, 0.5189, 2.542, -0.6114, 0.7185, 0.5678, -0.8102, -0.3296, 0.3044, 1.077, 0.7142, 0.3066, -0.2068, -0.05727, 0.1267, 0.3527, 0.1904, 0.08867, -0.6553, 2.937, -2.009, -1.029, -1.646, -1.692, -1.452, 0.08455, -0.1263, -2.331, -0.8853, 1.045, 0.08537, 0.1929, -1.357, 0.8358, -0.8411, -0.9265, -1.837, -0.8805, -0.05501, -0.1124, -0.1898, -0.1853, -0.01682, 0.6591, 0.1559, 0.5651, -0.009689, -0.07546, -0.2175, -2.011, -0.4395, 0.422, 0.06915, 1.714, -1.085, -0.1414, 0.09935, -1.167, -0.9115, -0.2196, 0.1698, -1.176, -0.3296, -0.2905, 0.3115, -0.7456, -2.153, -1.726, 0.197, -1.668, -0.7369, 0.2558, -0.6009, 0.6606, -0.1002, -0.2829, -0.06578, -0.09812, 0.04062, -0.05593, 1.809, -0.107, 0.8044, 2.199, 1.616, -1.206, 0.09409, 0.2937, 1.533, -1.097, 0.2905, -0.1263, 1.892, -0.8836, 1.364, 1.037, -0.1292, 0.155, 0.01223, -2.105, 0.5146, 0.4539, -0.3888, 1.112, 0.226, -0.5481, -0.4253, -0.2392, -0.1382, 2.028, -0.5026, -1.797, -1.632, -0.01664, -0.1728, -1.604, -0.3171, -2.16, 0.5719, -0.7721, 0.5358, -0.1198, 0.8955, -0.04806, 1.12, 0.612, -1.557, -0.505, 0.4076, -0.0891, 0.2914, 0.1635, 0.1709, 0.4186, 0.5597, 0.2962, -0.1242, -0.09707, 0.2498, -1.939, -0.09546, 0.7596, 0.2419, 3.372, -1.618, -0.6837, -2.113, -0.3318, -0.4002, -2.271, -0.9856, -6.022, 4.522, 1.631, 2.97, -2.204, 0.1041, 0.9784, 1.674, 7.299, 3.395, -0.9069, 1.684, 0.5045, -0.0242, -0.8983, -0.003837, -0.38, 0.6018, -0.4112]
      tones: [0.07461, -0.1848, -0.02913, 0.1119, 0.4063, 0.06191]
      typical_player: [0.009465]
      box_lines: [-0.07098]
      halfway_line: [0.06286]
      perspective: [-0.01048, 0.01229, 0.007625, -0.02174, 0.008615, -0.02174, 0.007625, 0.01229, -0.01048, 0.1336, 0.087, -0.02564, 0.3673, -0.3673, 0.02564, -0.087, -0.1336, -0.1036, -0.02378, -0.07289, -0.1326, 0.0911, 0.3981, 0.3562, 0.1422, 0.3562, 0.3981, 0.0911, -0.1326, -0.07289, -0.02378, -0.1036, -0.05583, 0.008842, -0.001621, -0.09253, -0.0285, -0.1831, -0.02192, 0.1202, 0.1561, 0.07518, 0.07518, 0.1561, 0.1202, -0.02192, -0.1831, -0.0285, -0.09253, -0.001621, 0.008842, -0.05583, 0.04362, 0.0003965, -0.06439, -0.09377, -0.139, -0.1162, -0.07628, -0.007197, 0.02641, 0.1337, 0.1337, 0.02641, -0.007197, -0.07628, -0.1162, -0.139, -0.09377, -0.06439, 0.0003965, 0.04362, 0.03364, -0.2283, 0.1984, 0.1825, 0.1755, 0.2355, 0.291, 0.2361, 0.1939, -0.02294, -0.02294, 0.1939, 0.2361, 0.291, 0.2355, 0.1755, 0.1825, 0.1984, -0.2283, 0.03364, -0.2175, 0.4507, 0.111, 0.02359, 0.0, 0.02359, 0.111, 0.4507, -0.2175, -0.05715, 0.004233, -0.1187, 0.2455, 0.2455, -0.1187, 0.004233, -0.05715, -0.1857, 0.08521, -0.1998, 0.05309, -0.3017, 0.2918, 0.4795, 0.0, 0.4795, 0.2918, -0.3017, 0.05309, -0.1998, 0.08521, -0.1857, -1.138, 0.1612, -0.07761, -0.09634, -0.03728, -0.5295, -0.1888, 0.09379, 0.8974, 0.09228, 0.09228, 0.8974, 0.09379, -0.1888, -0.5295, -0.03728, -0.09634, -0.07761, 0.1612, -1.138, 0.1805, 0.1857, 0.07704, -0.07758, -0.1789, -0.0203, 0.2265, 0.1801, -0.1503, -0.2257, -0.2257, -0.1503, 0.1801, 0.2265, -0.0203, -0.1789, -0.07758, 0.07704, 0.1857, 0.1805, -0.2307, -0.1217, -0.2029, 0.1062, 0.2843, 0.3851, -0.2616, -0.07528, 0.1967, 0.2769, 0.2769, 0.1967, -0.07528, -0.2616, 0.3851, 0.2843, 0.1062, -0.2029, -0.1217, -0.2307, 0.04857, 0.05321, 0.03051, -0.04947, 0.008615, 0.007089, -0.01614, -0.03058, -0.06435, -0.02062, -0.03049, -0.07034, -0.01752, -0.1964, -0.06301, -0.1582, -0.1979, 0.000829, 0.1177, -0.006488, -0.09147, 0.1405, 0.1666, 0.2909, 0.1422, 0.2848, 0.5303, -0.07638, -0.006393, -0.2059, -0.1914, -0.1745, -0.07699, 0.1249, 0.07672, -0.04535, -0.03549, -0.1561, 0.06753, -0.04423, -0.006692, 0.1843, -0.01642, 0.2808, 0.3926, -0.1552, -0.05653, 0.0936, -0.09494, -0.1986, -0.1441, -0.01763, 0.01884, -0.01368, -0.0216, -0.01756, -0.02164, -0.04983, -0.008135, 0.02186, -0.07995, 0.115, 0.1332, 0.1189, -0.03162, -0.09575, -0.09071, -0.252, -0.1888, -0.1037, 0.01684, 0.06814, -0.01907, -0.3682, -0.002466, 0.107, 0.1362, 0.142, 0.2434, 0.2067, 0.1833, -0.01505, -0.02868, 0.1719, 0.2136, 0.2731, 0.2609, 0.128, 0.1179, 0.3654, 0.02981, 0.08297]
      pitch_lines: [-0.06055]
      slanted_boards: [0.09255]
  crowd_texture:
    bias: -7.3303
    weights:
      coarseness: [-0.2905]
      colour_variety: [-0.0889]
      commonest_colour: [0.2967]
      corner_bend: [-0.1725]
      cut_off_figure: [-0.02189]
      dark_share: [0.3609]
      edge_tilt: [1.127]
      even_texture: [-0.5643]
      face_count: [0.1509]
      figure_sizes: [0.139, 0.04752, 0.06969, 0.05712, -0.01179, 0.01637, -0.04615, -0.04589, -0.03469, -0.02787, -0.01534, -0.05214, 0.07475, 0.02161, -0.0871, 0.1832, -0.3839, -0.002724, -0.0001513, -0.008007, 3.808e-05, 0.02472, 0.008389, -0.1042]
      fine_detail: [0.1529]
      flat_share: [0.09886]
      grass_at_bottom: [-0.1426]
      grass_at_top: [-0.1839]
      grass_in_centre: [0.1383]
      grass_roughness: [-0.05507]
      grass_share: [-0.04838]
      grass_tone: [-0.9046, -0.1079, 0.3677]
      grass_underfoot: [-0.281]
      largest_face: [-0.07617]
      open_grass: [-0.1037]
      patches: [0.04144, 0.001979, -0.07261, -0.07758, 0.03347, 0.05005, 0.09284, 0.01456]
      patchiness: [0.5856, 0.5313, 1.065, 0.5886, 0.3972, 0.4593, 0.6875, -0.2386, 0.1674, 0.7248, 0.1111, -0.3082, 0.1399, 0.01508, 0.1184, -0.04295, -3.07, -2.107, -1.408, 0.4256, -3.041, -1.119, 0.3205, -0.2757, -0.5559, 0.4091, 0.04274, 0.2721, 0.03823, 1.387, -0.3424, 0.434, 0.5268, 0.5886, -0.3291, 0.4094, 0.655, 0.9523, -0.3714, 0.2949, 0.5453, 0.7378, -1.122, 0.9277, 0.5451, 0.2357, -0.2964, -0.3492, 0.941, -3.866, -0.6379, -1.503, -0.5958, -0.2282, -0.3496, -0.1744, -0.05734, 0.1334, 0.02346, -1.288]
      pitch_share: [-0.028]
      player_count: [-0.02698]
      player_thickness: [-0.1742]
      saturation: [0.2685]
      shallow_focus: [0.3276]
      skin_share: [0.1517]
      subject: [0.5622, 0.4772, -0.08835, 0.002335, 0.5483, 0.3879, -0.1735, 0.4529, 0.2303, 0.2269, 0.1182, 0.003724, 0.003091, 0.1761, 0.3213, -0.6103, 0.543, 0.6167, -0.004169, 1.657, 0.1982, -0.05991, 0.1641, -0.4113, -0.3232, 0.02894, 0.05654, 0.001345, -0.07491, 0.1785, 0.3114, 0.06515, -0.3213, 0.1529, 0.1768, -0.1193, -0.4752, 0.3763, 0.1265, -0.2649, -0.3776, 0.07908, 0.3453, -0.2885, -0.1309, -0.08316, -0.04167, 0.08583, -0.2151, 0.2035, 0.2681, 0.06787, 0.07685, 0.09122, 0.08381, 0.1478, -0.01209, -0.006909, 0.02484, -0.493, 0.09261, 0.5478, 0.1281, 0.3767, -2.092, -0.0887, 6.615]
      tallest_player: [-0.08448]
      texture_layout: [1.146, -0.4898, -2.612, -0.0398, 1.021, -1.298, -4.076, 0.424, 2.567, -1.596, -3.309, 0.353, 7.564, -1.018, -0.4173, 1.728, 1.16, 1.629, -1.12, 1.952, 0.344, 0.7861, -0.354, 0.1004, 1.081, 1.502, -0.1845, -0.1737, -0.4341, -2.089, 3.279, 1.519, -0.9337, 1.716, 2.372, 0.9172, -1.568, 3.897, 1.912, 0.2293, -1.407, 1.977, 2.366, -0.4627, -1.308, 0.7914, -1.764, -1.465, -1.442, 0.5363, -0.4209, -0.01201, 0.09343, 0.8451, -1.483, -0.05688, 0.18, 0.1685, 0.5017, 0.4741, 3.531, 2.492, -0.6957, 0.2549, 1.907, 1.475, -1.056, 0.9345, 0.7979, 0.9988, 0.1081, -1.599, 0.3477, 1.918, 1.845, -2.583, -0.3261, -0.09927, 0.3093, -0.4646, 1.876, -0.0623, 0.9771, 0.06133, 0.6372, 0.001216, -0.1055, -0.057, -0.03152, -1.951, 3.556, 2.639, -0.8366, -0.7571, 1.92, 0.8312, -2.437, 0.6389, 0.1675, 0.628, -0.9207, -0.7227, -0.7704, 0.9083, 1.568, -2.346, -0.3752, 0.1542, 1.746, 0.4462, 2.682, -0.04147, 1.033, -0.2685, 1.135, 0.1647, -0.2328, -0.2053, -0.9907, -2.391, 2.12, 0.8596, -1.949, -2.13, 1.358, 0.009232, -2.366, -0.9676, 0.7337, -0.7942, -1.414, -1.225, 1.025, -1.174, -0.2784, -1.892, -1.503, -0.9718, 0.1094, -0.734, 1.677, -0.2186, 0.477, -0.5637, 0.2508, 0.1249, -0.04198, -0.009871, 0.0848, -1.018, -1.131, -1.123, -7.771, -1.31, -5.932, -6.409, -12.22, 1.709, -4.916, -5.679, -6.446, -2.843, -4.853, 0.8197, -0.1923, -8.008, -6.297, -5.353, 2.545, 4.819, -7.25, -3.47, -0.1888, -0.1341, -0.1412, 0.1646, -0.4516, 0.389, 0.1633, 0.1413]
      tones: [-0.3367, 0.3172, 0.4201, 0.1383, 0.152, -0.6982]
      typical_player: [-0.1022]
  dugout:
    bias: 8.8199
    weights:
      coarseness: [0.07243]
      colour_variety: [0.1316]
      commonest_colour: [-0.06386]
      corner_bend: [-0.01994]
      cut_off_figure: [0.03185]
      dark_share: [-0.4275]
      edge_tilt: [-0.1723]
      even_texture: [0.1948]
      face_count: [0.07703]
      figure_sizes: [-0.06101, -0.01503, -0.131, 0.09218, 0.1038, -0.007754, 0.07146, -0.118, 0.05389, -0.003193, 0.0289, 0.05167, 0.04803, 0.1135, -0.1138, 0.07394, 0.1856, -0.003255, 0.0024, 0.01543, 0.02076, 0.01239, 0.03369, -0.01429]
      fine_detail: [0.1653]
      flat_share: [-0.7907]
      grass_at_bottom: [-0.1863]
      grass_at_top: [0.2834]
      grass_in_centre: [-0.06993]
      grass_roughness: [0.209]
      grass_share: [0.01662]
      grass_tone: [0.8095, -0.5877, 0.4696]
      grass_underfoot: [-0.1597]
      largest_face: [0.1243]
      open_grass: [-0.3546]
      patches: [0.05039, -5.61e-05, 0.01594, 0.1085, 0.145, 0.1163, 0.138, 0.1617]
      patchiness: [-1.289, 0.08417, 0.2402, -0.6344, -0.7831, 0.8602, 0.4141, -0.9231, -0.4797, 0.898, 0.2763, -0.7391, -0.3959, 0.3049, -0.5362, -0.743, -0.7644, -1.156, 1.399, 1.544, -1.451, 0.3898, 0.001218, 0.6005, 0.1219, -0.9085, -0.01012, -0.3392, -0.0449, 1.856, -0.5947, -0.1762, -0.01702, -1.38, -0.03119, 0.4897, 0.8081, -0.8836, 0.738, 0.2065, 1.215, 0.03428, 0.6561, -0.7497, 0.3054, -0.4609, 0.6046, 0.6239, 0.705, 3.376, -1.147, -0.3524, 0.3693, -0.05947, -0.8121, 0.8002, 0.07999, -0.08089, 0.01574, -0.007816]
      pitch_share: [-0.145]
      player_count: [-0.009828]
      player_thickness: [-0.004995]
      saturation: [-0.2993]
      shallow_focus: [-0.9086]
      skin_share: [0.273]
      subject: [-0.625, -0.02928, 0.5593, -0.3765, -0.8011, -0.2604, 1.226, -0.1891, -0.6657, -0.2475, 1.318, 0.5334, -0.3106, 0.3745, 0.9787, 0.1341, -0.2062, -0.3687, -0.04068, 0.4668, -0.583, -0.01027, -0.2418, 0.3732, -0.213, -0.3668, 0.1395, -0.04409, -0.06383, -0.534, 0.1606, 0.2478, 0.2322, 0.1653, -0.03285, -0.01208, 0.2449, 0.2106, -0.08862, -0.006974, 0.2845, 0.2796, -0.03934, 0.1685, 0.1431, 0.291, 0.119, -0.2063, 0.01456, 0.04646, -0.1486, -0.07485, -0.09301, -0.1063, -0.256, 0.02767, 0.0043, -0.03653, 0.04559, -0.8147, 0.2252, 0.6874, -0.6202, -0.2171, 0.872, -1.833, 2.838]
      tallest_player: [0.02164]
      texture_layout: [0.2248, 1.535, 1.102, 0.3276, -1.274, 1.056, 1.236, 1.295, -2.6, 0.3734, 0.8684, 1.194, -1.045, 0.9743, 1.418, 0.61, 0.8411, 0.5745, 1.859, 2.023, -1.388, 0.4952, -0.02625, -1.517, 0.6803, 1.323, 0.285, 0.08816, 0.2562, 0.8005, -0.2252, 1.372, 1.048, -0.1874, -0.7224, 0.9785, 2.782, -0.2614, -0.6557, 1.607, 2.737, 1.971, -1.069, 1.94, -0.0428, 1.73, 0.6573, -0.08699, -1.207, 0.121, 0.1957, -0.8208, -0.2116, 0.2117, -0.7818, -0.672, 0.003523, -0.0866, -0.1178, -2.296, 0.1185, -0.0003002, 1.389, 1.665, -0.915, -2.343, 0.9554, -0.7017, -0.5458, -2.014, 1.763, -0.6257, -0.1705, -0.8575, 0.009165, 0.2013, -2.109, -2.618, -1.468, -0.9137, -0.2586, -0.3082, -0.6106, 1.739, -2.507, -0.4596, -0.2353, -0.3387, 0.4067, -2.835, -0.5109, 0.6004, 0.8795, -0.1154, -0.253, -0.8351, 0.5485, -2.341, 0.7111, 0.1612, 1.272, -0.04031, 1.754, 0.2022, 0.2474, 2.06, 2.008, -0.08925, 0.1638, -2.178, -0.6546, -0.2856, -0.6244, 0.6604, -0.9545, -0.1084, -0.02191, -0.1557, 0.1389, -0.6905, -1.855, -0.6421, -1.328, -1.868, -2.588, -2.85, -0.5112, -3.976, -0.7915, -2.523, 0.7227, -2.644, 1.946, -1.058, 0.9288, 0.724, -5.676, -5.173, -1.564, 1.881, -0.001628, -1.621, -0.9774, 1.411, -2.3, 0.2891, -0.1337, -0.1418, 0.2241, -6.6, -4.549, -1.795, 4.064, -12.87, -3.35, 1.908, 9.521, -16.46, -0.5794, 0.1887, 4.253, -8.558, 1.98, 0.2836, -2.371, 0.2698, 6.106, 5.468, 3.385, 4.625, -5.295, -0.435, 1.05, 0.9685, -1.266, 1.026, 0.755, -0.308, 0.1304, 2.562]
      tones: [0.02048, 0.0669, -0.2416, 0.0869, 0.5007, 0.0915]
      typical_player: [0.01212]
  drawn:
    bias: -11.3132
    weights:
      coarseness: [0.01199]
      colour_variety: [-0.102]
      commonest_colour: [-1.096]
      corner_bend: [0.1132]
      cut_off_figure: [-0.1202]
      dark_share: [0.2733]
      edge_tilt: [0.3776]
      even_texture: [0.1641]
      face_count: [-0.2141]
      figure_sizes: [-0.02445, -0.0008942, -0.02075, -0.03534, 0.01328, 0.04594, -0.09898, 0.01558, -0.03297, -0.1252, -0.03683, -0.05836, 0.09562, -0.1206, -0.01637, 0.6428, -0.05261, -0.0282, -0.0026, 0.01896, 0.03004, 0.05551, 0.05238, -0.03793]
      fine_detail: [-0.1534]
      flat_share: [1.772]
      grass_at_bottom: [-0.2326]
      grass_at_top: [0.2146]
      grass_in_centre: [0.1773]
      grass_roughness: [-0.107]
      grass_share: [-0.009053]
      grass_tone: [-0.1225, -0.07391, -0.1325]
      grass_underfoot: [0.03355]
      largest_face: [-0.04497]
      open_grass: [-0.209]
      patches: [0.06206, 0.1899, 0.2089, 0.1313, 0.1291, 0.1532, 0.1083, 0.0139]
      patchiness: [0.1432, -0.7204, 0.683, 1.271, 0.7002, -0.3233, 0.7199, 0.8268, 0.7207, -0.1436, 0.5884, 0.8963, 0.1905, 0.411, 0.5884, 0.09346, 1.143, -0.3019, 0.4094, 0.6208, 1.197, 0.1559, -0.4045, 0.2462, 0.03322, 0.4975, -0.02412, 0.3894, -0.3577, 1.423, -0.1745, 0.2316, 0.3871, 0.5232, -0.09313, 0.271, 0.3237, 0.8539, -0.2529, -0.06309, -0.07336, 0.9205, -0.6177, 0.4643, -0.3518, 0.9854, 1.591, 1.287, 0.8554, 1.278, -1.703, 0.2257, 0.2192, -0.02556, -0.05866, -0.07342, -0.06592, -0.2534, 1.001, -1.094]
      pitch_share: [-0.001207]
      player_count: [0.01501]
      player_thickness: [-0.02796]
      saturation: [0.367]
      shallow_focus: [0.6158]
      skin_share: [-0.1298]
      subject: [-0.1676, -0.6458, 0.1313, 0.1633, -0.0486, -0.4729, 0.4668, 0.7339, -0.215, -0.1183, 0.3999, 0.4746, -0.2894, -0.1825, -0.5836, -0.3628, -0.1738, -0.5832, 0.1117, -0.6408, 0.5258, 0.3549, 0.01146, -0.3166, 0.08613, 0.7718, 0.09427, 0.06441, 0.05335, 0.3341, -0.0476, -0.4028, -0.0355, -0.1534, 0.01142, -0.4282, 0.05078, -0.01038, 0.05066, -0.2851, 0.05787, -0.2158, 0.1638, 0.09681, -0.08816, -0.1921, -0.3719, -0.5606, 0.1046, -0.1859, 0.3043, 0.09377, 0.008567, 0.06859, -0.1667, 0.1379, -0.002327, -0.00033, -0.00922, 0.3208, -1.357, 0.5717, 0.8715, 2.143, 1.992, -0.678, -0.4687]
      tallest_player: [-0.03293]
      texture_layout: [-0.7119, -2.769, -2.13, -1.653, -0.1184, -2.516, -1.364, -1.33, 1.322, -0.6508, 0.3901, -0.02882, 2.54, 1.511, 0.5673, 1.63, -0.9522, -1.301, 0.5862, -0.991, 1.481, 0.2617, 0.1146, 0.2667, -0.2499, 1.488, 0.2143, 0.1167, -0.7856, 2.772, 1.046, -1.176, 1.161, 1.314, 1.228, -1.562, 1.206, 3.549, 0.8004, -1.428, 1.123, 2.258, 0.7254, -0.6379, -0.3288, 1.412, 0.9243, -0.1663, 0.5364, -0.1723, 0.07931, 0.1629, -0.2883, -0.4987, 0.3041, -0.4874, 0.04909, 0.05803, -0.009071, 0.5268, -1.227, 0.4472, 0.957, -0.4243, -0.5724, 0.2331, 0.8071, 1.411, -0.1115, 0.2518, 0.09309, 0.5121, 0.04109, 1.452, -0.8899, 0.1065, -1.541, -1.606, 0.1357, -0.261, 1.018, 0.3552, 0.3679, 0.5343, -1.087, 0.0942, -0.2453, -0.1385, 0.4702, -0.8977, -2.034, -0.5944, -0.4322, -0.8638, -1.785, -0.4037, -0.2793, -0.4007, -1.509, -0.425, -0.7429, -1.618, -1.567, 0.2787, -1.573, -1.81, -3.723, -3.237, -1.225, -1.874, 1.71, 0.5844, -0.01095, 1.448, -1.814, 0.6283, -0.1705, -0.2308, -0.6494, 1.819, -0.7277, -0.3532, 0.752, 0.4386, -0.2667, 0.03897, 1.076, 3.281, -0.4515, 0.5108, 1.091, 1.799, -0.6342, 2.197, 0.09218, 0.9899, 0.3747, -0.6741, 1.203, -0.1046, -0.2746, 0.2924, -0.009991, -1.185, 0.5729, -0.4065, 0.1089, 0.04677, -0.2748, 0.3825, -1.976, -3.785, -2.179, 3.309, -2.226, -2.468, -2.124, 10.87, -0.6492, 0.5145, -0.4402, 10.13, -1.897, 0.3842, -4.505, 0.8924, 5.375, 2.394, 1.185, 5.232, -0.4473, 0.5183, -0.5331, -0.6449, -0.366, 0.0832, -0.1731, -0.4151, 0.1494, 0.4961]
      tones: [0.1613, -0.2832, 0.4736, 0.1675, 0.1361, -0.05454]
      typical_player: [-0.06298]
  outside_stadium:
    bias: -6.54
    weights:
      coarseness: [-0.225]
      colour_variety: [0.1647]
      commonest_colour: [-0.9799]
      corner_bend: [-0.03831]
      cut_off_figure: [-0.009507]
      dark_share: [-0.6173]
      edge_tilt: [-1.339]
      even_texture: [-0.2889]
      face_count: [-0.1559]
      figure_sizes: [0.01135, 0.03575, 0.1407, -0.05979, -0.06615, 0.07103, -0.00136, 0.1136, 0.0256, 0.005866, 0.1817, 0.1358, 0.3261, 0.1071, 0.1739, 0.647, 0.1785, -0.01931, 0.01492, 0.04622, 0.03337, -0.0356, -0.1319, -0.1523]
      fine_detail: [0.07901]
      flat_share: [1.532]
      grass_at_bottom: [-0.1432]
      grass_at_top: [0.369]
      grass_in_centre: [-0.06882]
      grass_roughness: [0.07587]
      grass_share: [0.09404]
      grass_tone: [-0.1192, -0.7539, -0.3351]
      grass_underfoot: [-0.6207]
      largest_face: [0.04518]
      open_grass: [-0.4601]
      patches: [0.2136, 0.3876, 0.3118, 0.06905, 0.3166, 0.3235, 0.1624, 0.1537]
      patchiness: [0.771, -0.7326, 1.915, -1.343, -0.2003, 0.4184, 1.196, 0.8152, -1.307, 1.379, 0.5547, 0.682, -1.762, 3.004, 0.6758, 0.6513, 0.5107, -1.324, 0.5171, -3.855, -2.307, -0.3519, 0.06446, -0.4049, -0.07665, 0.04741, 0.3552, 0.4269, -0.1108, 0.03674, 0.879, -0.3485, 0.2967, 0.05356, 0.6736, -0.3644, 0.00635, 0.8302, -0.3557, 0.1445, -0.1623, 0.5764, -1.367, 0.5036, 0.09428, 0.5647, 0.3114, 0.2788, 0.3029, 3.32, -1.419, 0.7512, 0.5373, 0.1914, -0.2043, -0.5678, -0.3905, -0.2246, 0.2015, -3.311]
      pitch_share: [-0.3067]
      player_count: [0.1166]
      player_thickness: [-0.06803]
      saturation: [0.2024]
      shallow_focus: [-0.06242]
      skin_share: [-0.1297]
      subject: [0.7991, -0.9003, -0.48, -0.4911, 0.9049, -0.4763, -0.1309, 0.1467, 0.4033, -0.2359, 0.04942, 0.2012, 0.3606, -0.7651, -0.1177, -0.0235, 0.8897, 0.5525, -0.7402, -1.426, -3.322, 0.8414, -0.1696, 0.4486, -0.5719, 0.2589, 0.4196, 0.005815, 0.04523, -0.6261, 0.2797, -0.218, -0.3916, 0.079, 0.1946, -0.1273, -0.2987, 0.3272, 0.1928, -0.1245, -0.1121, 0.02504, 0.4085, -0.2424, 0.01078, -0.1168, 0.6413, 0.4478, 0.4834, 0.2479, 1.038, 0.0499, -0.01774, -0.1573, 0.5837, 0.01372, 0.02372, -0.07707, 0.2944, 0.4352, -1.452, 1.672, 0.3731, -0.325, 2.8, -0.1536, -0.4654]
      tallest_player: [-0.03758]
      texture_layout: [2.498, -1.003, -0.5823, -0.5831, 2.177, -0.696, -0.2184, 1.808, 1.053, -0.4626, 0.2628, 0.1714, 1.068, 0.1051, 1.593, -1.671, 2.421, 2.401, 2.179, -2.779, -1.975, 0.918, -1.2, -1.059, 2.907, 0.2169, 0.3696, -0.1935, 0.2723, -1.048, 1.244, 0.8112, -1.068, 2.855, -0.6253, 1.362, -1.209, 3.651, -1.458, 1.741, -0.9569, 1.849, -1.18, 0.4349, -1.063, -0.2919, 1.722, 1.06, 1.398, 2.011, 3.777, -0.09315, 0.7046, -0.2069, 3.105, 0.06095, 0.05256, -0.13, 0.9876, -2.226, -1.392, 0.5357, -2.989, 1.572, -2.572, 1.757, -2.421, -0.2972, -1.65, 2.849, -0.3653, -0.1828, -0.6348, 2.95, -0.3403, 0.7814, -0.3541, -0.4213, 0.2917, 3.928, 5.426, -0.5336, 0.2244, 1.124, -1.152, 0.02572, -0.005817, -0.2183, 0.9959, 5.159, -0.3683, 0.7386, -1.584, -0.8818, -1.518, 1.731, -2.034, 0.1436, -1.08, 1.046, -2.129, -1.465, 0.6976, 2.041, -1.278, -2.11, -1.762, -2.288, 1.764, -0.8537, 5.943, 0.5813, 0.693, -1.436, -2.316, -0.3584, -0.532, -0.7466, 0.6275, 4.229, 0.6502, -1.238, -1.991, 1.322, -1.125, -0.6009, -2.274, 0.9016, -1.208, 0.343, -1.268, -0.7949, -0.7571, 0.8458, -1.217, -1.489, 0.5591, -0.02787, 1.02, 3.052, 2.469, 0.4336, 0.5118, 0.6793, 0.3197, -0.3982, -0.1308, -0.1065, 0.9523, 4.16, 3.233, -7.162, -2.573, -12.53, -1.717, 3.275, 1.557, 3.78, -11.33, 6.132, -1.246, 12.13, -12.76, 1.049, -5.153, 5.306, -0.9703, -6.456, -0.2925, -4.406, -7.121, -1.201, -1.021, -1.107, -2.512, -2.908, -0.9067, -0.653, 0.05117, -2.931]
      tones: [0.7605, 0.419, 1.636, -0.0896, -0.04234, -0.6069]
      typical_player: [-0.0628]
  on_pitch:
    bias: 4.5779
    weights:
      coarseness: [-0.06676]
      colour_variety: [-0.01314]
      commonest_colour: [0.3276]
      corner_bend: [-0.08207]
      cut_off_figure: [0.07051]
      dark_share: [0.08076]
      edge_tilt: [-0.3364]
      even_texture: [0.09145]
      face_count: [0.1258]
      figure_sizes: [0.08732, 0.03389, -0.05857, -0.03078, -0.02629, -0.06446, 0.03323, 0.006033, -0.0004877, 0.07725, -0.08092, -0.09901, -0.2071, -0.07633, -0.2606, -0.6322, -0.07107, 0.00917, -0.01224, -0.02483, -0.02852, -0.03147, -0.02901, -0.01662]
      fine_detail: [0.07137]
      flat_share: [-0.4244]
      grass_at_bottom: [0.2902]
      grass_at_top: [-0.2651]
      grass_in_centre: [0.02167]
      grass_roughness: [0.01426]
      grass_share: [0.0546]
      grass_tone: [-1.343, 0.3864, -0.2246]
      grass_underfoot: [0.4429]
      largest_face: [-0.03817]
      open_grass: [0.3921]
      patches: [-0.2071, -0.2409, -0.1823, -0.05457, -0.2031, -0.1854, -0.1365, -0.125]
      patchiness: [-0.03297, 0.3154, -0.3086, 0.3804, 0.1681, -0.2315, -0.2824, -0.3743, 0.5206, -0.5566, -0.1301, -0.008987, 0.4055, -1.049, -0.6087, 0.07839, 0.779, 1.052, -0.5166, 0.1077, -0.04375, 0.4085, -0.6839, -0.07765, 0.1594, -0.1364, 0.08347, -0.2647, -0.05877, 0.4596, 0.1021, 0.1868, 0.04299, 0.1788, -0.005844, -0.08733, -0.06921, -0.1649, 0.1854, -0.2405, -0.1286, -0.2866, 0.3993, -0.4653, -0.1225, -0.3946, 0.1498, 0.2592, 0.5611, -4.945, 0.7374, -0.1139, -0.04375, 0.228, 0.4469, 0.2704, 0.2243, 0.137, -0.1763, 0.575]
      pitch_share: [0.1262]
      player_count: [-0.02148]
      player_thickness: [0.03293]
      saturation: [-0.2308]
      shallow_focus: [-0.09413]
      skin_share: [-0.1378]
      subject: [-0.1027, 0.3062, 0.1696, 0.02749, -0.1592, 0.1427, -0.1639, -0.1205, -0.1057, -0.3373, -0.4708, -0.4349, -0.07082, -0.0928, -0.1228, -0.218, -0.4306, -0.2344, 0.1729, 0.2998, 1.051, -0.4241, 0.03633, -0.161, 0.3226, -0.7582, -0.2291, -0.03932, -0.03675, 0.08743, 0.01609, 0.1985, 0.1975, 0.07137, 0.07878, 0.2086, 0.1311, 0.17, 0.03813, 0.1269, 0.0631, 0.1194, -0.05582, 0.1274, 0.122, 0.02904, 0.02066, 0.2111, -0.2511, 0.04955, -0.7188, -0.05784, 0.03813, 0.02047, -0.3768, -0.145, 0.01372, 0.0317, -0.1888, -0.6206, 0.5054, -0.5305, 0.6034, -0.175, -1.169, -0.3669, 0.02309]
      tallest_player: [0.05574]
      texture_layout: [-0.983, 0.283, 0.4479, -0.05786, -0.6444, 0.3749, 0.3911, 0.362, -0.9254, 0.2175, 0.1884, 0.4017, -2.036, 0.2719, -0.06967, 0.1367, -0.4509, -0.1995, -1.475, 1.436, 0.936, -0.0708, 0.4019, 0.3873, -1.763, -1.001, -0.2655, -0.1262, -1.565, -2.899, 0.3774, -0.3122, 0.565, 0.142, 0.7413, -0.8182, -0.1807, 0.6853, 0.7239, -1.604, -0.5587, -0.3748, 0.7695, -1.292, 0.08144, -0.6686, 0.05613, 0.4741, -0.791, -0.04298, -2.781, -0.06801, -0.1224, 0.02019, -1.785, -0.5535, 0.02233, 0.05741, -0.4178, -0.04795, -0.2144, -0.5847, 0.4159, -0.1338, 0.377, -0.1234, 0.5692, 1.342, 0.2383, -0.6114, 0.1159, 1.11, -0.03683, -1.173, -0.1146, 0.2902, 1.061, 1.356, 0.1969, -0.6525, -3.242, -0.3098, 0.2723, -0.6241, 0.691, -0.09033, 0.2205, 0.2746, -0.2805, -1.942, -1.63, -0.2846, -0.1825, -0.6218, -0.6843, 0.4895, 0.4841, 0.4178, -0.4251, 0.7463, 0.505, 1.483, -0.9102, 0.2359, -0.1351, 0.8414, -0.07296, 0.7648, 0.001074, -0.617, -3.995, -0.4794, -0.521, -0.2392, 0.5035, 0.1436, 0.4656, 0.4236, -0.1421, -1.68, -0.2743, -0.02219, 0.54, -0.2378, 0.2482, -0.07022, 0.1648, 0.6601, 0.1804, -0.8896, -0.3737, 0.2253, -0.2339, -1.322, -0.4296, -0.5164, 0.3646, 0.9125, -0.9718, -0.1736, -2.749, -0.2663, -0.08348, 0.3064, -0.7391, -0.4109, 0.1049, 0.1255, -0.2671, -0.8906, 1.323, 3.273, 2.817, 1.917, 4.62, 1.204, 2.129, -0.881, 5.65, 0.7436, 2.089, 0.6406, 2.716, -0.3882, 0.6798, 2.847, 1.982, 3.197, -0.5334, -4.183, 1.724, 0.08531, -0.7814, 0.07523, 0.9316, 0.8337, 0.8868, 0.2861, -0.3358, 1.011]
      tones: [-0.3945, 0.07485, -1.125, -0.1144, -0.2049, 0.2571]
      typical_player: [0.07846]
      box_lines: [0.1814]
      halfway_line: [0.01952]
      perspective: [-0.03841, 0.00691, 0.02364, 0.05231, 0.03531, 0.05231, 0.02364, 0.00691, -0.03841, 0.002759, 0.1022, 0.1733, -0.2349, 0.2349, -0.1733, -0.1022, -0.002759, 0.2312, 0.05255, 0.2261, 0.1849, -0.1743, -0.04439, -0.3738, 0.003764, -0.3738, -0.04439, -0.1743, 0.1849, 0.2261, 0.05255, 0.2312, 0.08397, -0.129, -0.09772, 0.1382, 0.0795, -0.07854, -0.7184, -0.2431, 0.09371, -0.135, -0.135, 0.09371, -0.2431, -0.7184, -0.07854, 0.0795, 0.1382, -0.09772, -0.129, 0.08397, 0.1031, 0.126, 0.1215, 0.06612, -0.007739, -0.06545, -0.03645, 0.04197, -0.03765, -0.04696, -0.04696, -0.03765, 0.04197, -0.03645, -0.06545, -0.007739, 0.06612, 0.1215, 0.126, 0.1031, 0.122, 0.04734, -0.16, -0.2483, -0.3273, -0.0405, -0.06485, -0.03523, 0.05874, -0.001042, -0.001042, 0.05874, -0.03523, -0.06485, -0.0405, -0.3273, -0.2483, -0.16, 0.04734, 0.122, -0.0199, -0.5149, -0.3504, -0.1996, 0.0, -0.1996, -0.3504, -0.5149, -0.0199, 0.06777, 0.04662, 0.05768, 0.06638, 0.06638, 0.05768, 0.04662, 0.06777, -0.03833, 0.3291, 0.2573, 0.06466, 0.7082, -0.09791, -0.6496, 0.0, -0.6496, -0.09791, 0.7082, 0.06466, 0.2573, 0.3291, -0.03833, -0.05797, 0.1261, 0.2228, 0.2099, -0.06957, 0.3892, 0.7423, -0.555, 0.09959, 0.452, 0.452, 0.09959, -0.555, 0.7423, 0.3892, -0.06957, 0.2099, 0.2228, 0.1261, -0.05797, -0.5478, -0.1493, -0.1623, 0.003972, 0.06201, 0.07449, 0.2812, 0.4269, -0.02021, 0.4722, 0.4722, -0.02021, 0.4269, 0.2812, 0.07449, 0.06201, 0.003972, -0.1623, -0.1493, -0.5478, 0.1722, -0.06461, -0.1139, 0.1476, 0.1797, 0.7399, 0.1162, 0.8894, 0.4306, 0.05504, 0.05504, 0.4306, 0.8894, 0.1162, 0.7399, 0.1797, 0.1476, -0.1139, -0.06461, 0.1722, -0.1057, -0.02871, 0.01684, 0.06844, 0.03531, 0.03329, 0.02801, 0.0415, 0.0333, 0.04711, 0.06022, 0.09252, -0.2032, -0.1171, -0.04724, -0.04473, 0.05347, 0.1131, -0.03446, 0.1098, 0.07844, 0.07158, -0.22, -0.024, 0.003764, -0.6198, 0.3061, -0.4212, 0.2154, 0.2573, 0.1366, 0.2517, 0.06032, -0.1742, -0.06636, 0.0614, 0.02031, 0.001457, -0.6004, -0.369, 0.1978, -0.1188, -0.09816, -0.07092, 0.2914, -0.4671, -0.1381, 0.1771, 0.1816, -0.09787, -0.01162, 0.09432, 0.1124, 0.1122, 0.03319, -0.01955, -0.04356, -0.1162, -0.0335, 0.08933, 0.03007, -0.03132, -0.05545, -0.08881, -0.02848, -0.009893, 0.1247, 0.122, 0.229, 0.2087, 0.1164, 0.0862, 0.1916, 0.02316, -0.05972, -0.06067, -0.1079, 0.07752, -0.01142, -0.000654, 0.03685, -0.008451, 0.007005, 0.07063, -0.06347, -0.1052, -0.1417, -0.3807, -0.2953, -0.1827, 0.05269, 0.0279]
      pitch_lines: [0.01345]
      slanted_boards: [-0.1094]
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
