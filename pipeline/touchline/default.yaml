# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.03754536326944107
    close_up: 0.15134686065258543
    crowd: 0.05058602320502197
    goal_area: 0.2971202339488353
    graphic: 0.038944712722764
    medium: 0.15221352722125658
    midfield: 0.1868345461340983
    other: 0.08540873284599257
  calibration:
    sharpness: 0.0022590794716242403
    power: 1.0
  rules:
  - if: {shallow_focus: strictly not high, subject_size: strictly fairly high, dugout: strictly high, on_pitch: strictly not very low}
    then: bench
    confidence: 0.32699245732764537
    support: 318.27968433267046
    lower_confidence: 0.3741015489541639
    lower_support: 293.3711548420174
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.29538751550284403
    support: 328.19064824522997
    lower_confidence: 0.34049327659498496
    lower_support: 306.610514947658
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.29538751550284403
    support: 328.19064824522997
    lower_confidence: 0.34049327659498496
    lower_support: 306.610514947658
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.29538751550284403
    support: 328.19064824522997
    lower_confidence: 0.34049327659498496
    lower_support: 306.610514947658
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.29538751550284403
    support: 328.19064824522997
    lower_confidence: 0.34049327659498496
    lower_support: 306.610514947658
  - if: {colour_variety: strictly not very low, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2805039515504293
    support: 350.16160295771533
    lower_confidence: 0.3134470502146119
    lower_support: 329.1082578307948
  - if: {colour_variety: strictly not very low, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2805039515504293
    support: 350.16160295771533
    lower_confidence: 0.3134470502146119
    lower_support: 329.1082578307948
  - if: {colour_variety: strictly not very low, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2805039515504293
    support: 350.16160295771533
    lower_confidence: 0.3134470502146119
    lower_support: 329.1082578307948
  - if: {subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: bench
    confidence: 0.234962436056141
    support: 387.29873715733055
    lower_confidence: 0.24625961608424038
    lower_support: 379.6800133053275
  - if: {subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: bench
    confidence: 0.234962436056141
    support: 387.29873715733055
    lower_confidence: 0.24625961608424038
    lower_support: 379.6800133053275
  - if: {subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: bench
    confidence: 0.234962436056141
    support: 387.29873715733055
    lower_confidence: 0.24625961608424038
    lower_support: 379.6800133053275
  - if: {subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: bench
    confidence: 0.234962436056141
    support: 387.29873715733055
    lower_confidence: 0.24625961608424038
    lower_support: 379.6800133053275
  - if: {subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: bench
    confidence: 0.234962436056141
    support: 387.29873715733055
    lower_confidence: 0.24625961608424038
    lower_support: 379.6800133053275
  - if: {flat_share: strictly above medium, subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2379343072581093
    support: 380.66544905105906
    lower_confidence: 0.2515126461209748
    lower_support: 369.01739029917167
  - if: {flat_share: strictly above medium, subject_size: strictly fairly high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2379343072581093
    support: 380.66544905105906
    lower_confidence: 0.2515126461209748
    lower_support: 369.01739029917167
  - if: {subject_size: above medium, drawn: strictly not very low, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.40933380124236163
    support: 1573.3455091841001
    lower_confidence: 0.5260954782626867
    lower_support: 1508.7983969990241
  - if: {player_count: at most medium, flat_share: strictly not very high, near_players: strictly fairly high, dugout: strictly not extremely high}
    then: close_up
    confidence: 0.42578629617640246
    support: 1369.3987467850081
    lower_confidence: 0.45297040270140665
    lower_support: 1241.436054766711
  - if: {largest_face: strictly at least medium, shallow_focus: at least medium, near_players: high, dugout: strictly not very high}
    then: close_up
    confidence: 0.49978821536700063
    support: 1147.2018074615542
    lower_confidence: 0.5336867490974129
    lower_support: 911.9525732789115
  - if: {fine_detail: at most medium, shallow_focus: strictly fairly high, subject_size: high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.6458028769207591
    support: 854.2054399815952
    lower_confidence: 0.7032690588741004
    lower_support: 664.1870773419429
  - if: {grass_roughness: strictly not extremely high, largest_face: strictly at least medium, near_players: strictly very high, outside_stadium: strictly not extremely low}
    then: close_up
    confidence: 0.6690076264381295
    support: 587.086566096366
    lower_confidence: 0.7034859545796177
    lower_support: 527.8979218258683
  - if: {even_texture: strictly not high, subject_size: strictly very high, drawn: strictly not very high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.7379621172241724
    support: 552.6422282368841
    lower_confidence: 0.7655174742245695
    lower_support: 450.7083361212162
  - if: {face_count: strictly not very high, colour_variety: strictly high, subject_size: strictly above medium, dugout: strictly not extremely high}
    then: close_up
    confidence: 0.5765309127496969
    support: 562.9436497208904
    lower_confidence: 0.6187328389561658
    lower_support: 502.89013182402783
  - if: {grass_underfoot: below medium, action: strictly high, penalty_area: strictly not very low, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.7384029106130097
    support: 380.13091525025516
    lower_confidence: 0.8230356628584151
    lower_support: 341.0661408887977
  - if: {grass_underfoot: strictly below medium, face_count: strictly at most medium, saturation: strictly not very low, typical_player: strictly very high}
    then: close_up
    confidence: 0.7249992117918597
    support: 372.19122228703134
    lower_confidence: 0.7739122136963651
    lower_support: 352.5536233432807
  - if: {slanted_boards: strictly not high, crowd_texture: strictly very high, drawn: strictly not high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.6587494680986484
    support: 317.1408280825655
    lower_confidence: 0.7290339841803384
    lower_support: 290.8238539552626
  - if: {slanted_boards: strictly not high, crowd_texture: strictly very high, drawn: strictly not high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.6587494680986484
    support: 317.1408280825655
    lower_confidence: 0.7290339841803384
    lower_support: 290.8238539552626
  - if: {slanted_boards: strictly not very high, crowd_texture: strictly very high, drawn: strictly not high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.6306544159949089
    support: 324.98915644486624
    lower_confidence: 0.7038430250448928
    lower_support: 298.8275864698169
  - if: {slanted_boards: strictly not very high, crowd_texture: strictly very high, drawn: strictly not high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.6306544159949089
    support: 324.98915644486624
    lower_confidence: 0.7038430250448928
    lower_support: 298.8275864698169
  - if: {tallest_player: strictly very low, coarseness: strictly not extremely high, crowd_texture: strictly above medium, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.38242730798164837
    support: 453.19420036088746
    lower_confidence: 0.39098259702207805
    lower_support: 403.8344715137146
  - if: {grass_at_bottom: strictly fairly low, crowd_texture: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.3405886217907354
    support: 491.96096025132886
    lower_confidence: 0.3713183229334985
    lower_support: 474.16914886785685
  - if: {grass_at_bottom: strictly fairly low, crowd_texture: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.3405886217907354
    support: 491.96096025132886
    lower_confidence: 0.3713183229334985
    lower_support: 474.16914886785685
  - if: {grass_at_bottom: strictly fairly low, crowd_texture: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.3405886217907354
    support: 491.96096025132886
    lower_confidence: 0.3713183229334985
    lower_support: 474.16914886785685
  - if: {grass_at_bottom: strictly fairly low, crowd_texture: strictly fairly high, outside_stadium: strictly not very high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.3405886217907354
    support: 491.96096025132886
    lower_confidence: 0.3713183229334985
    lower_support: 474.16914886785685
  - if: {slanted_boards: strictly not very high, fine_detail: strictly not low, crowd_texture: strictly high, away_from_pitch: strictly not high}
    then: crowd
    confidence: 0.4196394994422747
    support: 417.9284770300843
    lower_confidence: 0.4482836592078931
    lower_support: 402.89695185906464
  - if: {grass_at_bottom: strictly low, coarseness: strictly not extremely high, shallow_focus: strictly not very low, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.359225505840711
    support: 435.5730128112493
    lower_confidence: 0.3825818325353763
    lower_support: 387.75795592590043
  - if: {skin_share: strictly not extremely low, saturation: strictly below medium, typical_player: strictly very low, away_from_pitch: strictly not extremely high}
    then: crowd
    confidence: 0.3286852041062967
    support: 448.77037989058726
    lower_confidence: 0.3346022454183323
    lower_support: 401.47071872047155
  - if: {grass_at_bottom: strictly low, skin_share: strictly not extremely low, saturation: strictly below medium, away_from_pitch: strictly not extremely high}
    then: crowd
    confidence: 0.3261551572334885
    support: 451.98991582507784
    lower_confidence: 0.3415021607850392
    lower_support: 404.7084794289848
  - if: {grass_underfoot: strictly low, saturation: strictly below medium, tallest_player: strictly below medium, away_from_pitch: strictly not extremely high}
    then: crowd
    confidence: 0.31327617031987864
    support: 460.8845247513194
    lower_confidence: 0.32116703338155794
    lower_support: 406.8789515181718
  - if: {edge_tilt: strictly fairly high, corner_bend: broadly at most medium, wide_angle: strictly above medium, penalty_area: strictly fairly high}
    then: goal_area
    confidence: 0.9713517247497874
    support: 2296.4313156326552
    lower_confidence: 0.9788961446224321
    lower_support: 1782.7750715457223
  - if: {pitch_share: strictly not extremely high, wide_angle: strictly above medium, penalty_area: [not very high, strictly not low]}
    then: goal_area
    confidence: 0.6678153498752109
    support: 1994.9734298813896
    lower_confidence: 0.6607705296661889
    lower_support: 1558.4357797404828
  - if: {grass_at_top: strictly not low, corner_bend: strictly above medium, shallow_focus: broadly below medium, wide_angle: strictly fairly high}
    then: goal_area
    confidence: 0.8295100155503193
    support: 1719.3081022679262
    lower_confidence: 0.8830312534352311
    lower_support: 1241.3804433974165
  - if: {grass_roughness: broadly not high, edge_tilt: strictly not very high, typical_player: strictly not high, wide_angle: strictly above medium}
    then: goal_area
    confidence: 0.5717052587253897
    support: 2712.025703354162
    lower_confidence: 0.5607757288994921
    lower_support: 2133.0409979012175
  - if: {typical_player: strictly not high, pitch_lines: strictly fairly high, shallow_focus: broadly not low, flat_share: strictly below medium}
    then: goal_area
    confidence: 0.775555927826277
    support: 1634.5852594862267
    lower_confidence: 0.7941541845726161
    lower_support: 1209.5713613362423
  - if: {grass_at_bottom: not high, pitch_share: strictly at most medium, wide_angle: strictly above medium, crowd_texture: strictly at most medium}
    then: goal_area
    confidence: 0.679471200631634
    support: 1405.6237356488248
    lower_confidence: 0.7223543804564987
    lower_support: 1001.3880380064357
  - if: {grass_underfoot: strictly at least medium, colour_variety: at least medium, coarseness: strictly low, outside_stadium: strictly not very low}
    then: goal_area
    confidence: 0.7087702434019677
    support: 920.6201117835345
    lower_confidence: 0.7349004752015537
    lower_support: 718.0266590814086
  - if: {grass_underfoot: strictly above medium, commonest_colour: at most medium, fine_detail: strictly high, outside_stadium: strictly not very low}
    then: goal_area
    confidence: 0.6396482100105202
    support: 725.2325833194125
    lower_confidence: 0.6504540010074858
    lower_support: 570.5983122990548
  - if: {slanted_boards: strictly below medium, even_texture: strictly extremely low, flat_share: strictly fairly high, near_players: strictly not very low}
    then: graphic
    confidence: 0.8972410158680599
    support: 328.40992210372116
    lower_confidence: 0.9122375138962344
    lower_support: 293.81680632354715
  - if: {slanted_boards: strictly below medium, even_texture: strictly extremely low, near_players: strictly not very low, outside_stadium: strictly fairly high}
    then: graphic
    confidence: 0.9075079780673546
    support: 322.11873838648694
    lower_confidence: 0.9245135986346986
    lower_support: 287.3665652345834
  - if: {slanted_boards: strictly fairly low, even_texture: strictly extremely low, near_players: [strictly not very high, strictly at least medium]}
    then: graphic
    confidence: 0.8821708084502627
    support: 329.1142814992739
    lower_confidence: 0.8924682848184124
    lower_support: 293.488191430829
  - if: {saturation: strictly not low, slanted_boards: strictly below medium, even_texture: strictly extremely low, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.8831568696706011
    support: 316.73380922160527
    lower_confidence: 0.8981882473894777
    lower_support: 283.6766291025727
  - if: {box_lines: strictly fairly low, even_texture: fairly low, penalty_area: strictly fairly low, drawn: strictly very high}
    then: graphic
    confidence: 0.7487945849282389
    support: 342.8406595570669
    lower_confidence: 0.8350724202856659
    lower_support: 328.15596069740934
  - if: {even_texture: strictly low, penalty_area: strictly fairly low, near_players: strictly not low, drawn: strictly very high}
    then: graphic
    confidence: 0.7301463755847912
    support: 339.2152518697033
    lower_confidence: 0.8314783375360699
    lower_support: 328.45802043963823
  - if: {near_players: strictly not very low, drawn: strictly extremely high}
    then: graphic
    confidence: 0.8425780522983992
    support: 304.5954844536799
    lower_confidence: 0.9231598524898318
    lower_support: 283.2085352380488
  - if: {skin_share: strictly not high, flat_share: strictly high, penalty_area: strictly fairly low, drawn: strictly high}
    then: graphic
    confidence: 0.6743135389459131
    support: 354.57854024661856
    lower_confidence: 0.739336440613535
    lower_support: 345.10393108986483
  - if: {skin_share: strictly at most medium, flat_share: strictly high, penalty_area: strictly fairly low, drawn: fairly high}
    then: graphic
    confidence: 0.6325903851304762
    support: 354.96803425209265
    lower_confidence: 0.7089011226818839
    lower_support: 341.572791712305
  - if: {skin_share: strictly at most medium, even_texture: strictly below medium, flat_share: strictly fairly high, penalty_area: strictly fairly low}
    then: graphic
    confidence: 0.5708318047798121
    support: 369.96042537357835
    lower_confidence: 0.6161700771310281
    lower_support: 361.30283440226094
  - if: {largest_face: strictly below medium, box_lines: strictly low, even_texture: strictly below medium, penalty_area: strictly below medium}
    then: graphic
    confidence: 0.579099969536671
    support: 325.465818189008
    lower_confidence: 0.5967932842517474
    lower_support: 290.78863444700465
  - if: {dark_share: strictly not extremely high, saturation: strictly at least medium, box_lines: strictly low, drawn: strictly high}
    then: graphic
    confidence: 0.525960902349577
    support: 336.8321256122527
    lower_confidence: 0.5629810163178944
    lower_support: 299.04797901663534
  - if: {near_players: strictly above medium, subject_size: strictly at most medium, on_pitch: strictly at least medium}
    then: medium
    confidence: 0.7469809375899338
    support: 1481.1024089110044
    lower_confidence: 0.8259180445586777
    lower_support: 1287.3900131683945
  - if: {pitch_share: strictly not very low, halfway_line: broadly fairly low, near_players: strictly above medium, subject_size: strictly at most medium}
    then: medium
    confidence: 0.6881331684160564
    support: 1285.3192021431887
    lower_confidence: 0.8033064100220826
    lower_support: 1000.9063028484909
  - if: {grass_underfoot: broadly high, player_thickness: strictly not high, near_players: strictly above medium, subject_size: below medium}
    then: medium
    confidence: 0.7943249124108196
    support: 1264.1177806728292
    lower_confidence: 0.856799237527713
    lower_support: 985.4931386804869
  - if: {face_count: broadly at least medium, even_texture: strictly not extremely low, near_players: strictly above medium, subject_size: strictly not high}
    then: medium
    confidence: 0.5196039015726545
    support: 1354.8546313494714
    lower_confidence: 0.5794295775065282
    lower_support: 1072.8500617205132
  - if: {grass_underfoot: broadly high, largest_face: strictly below medium, player_count: strictly at most medium, near_players: at least medium}
    then: medium
    confidence: 0.5867672263215296
    support: 723.7971975492846
    lower_confidence: 0.7608412536916678
    lower_support: 575.7864143454141
  - if: {skin_share: strictly not extremely low, action: strictly fairly high, wide_angle: strictly at most medium, subject_size: strictly at most medium}
    then: medium
    confidence: 0.6922543844685236
    support: 424.6042183607743
    lower_confidence: 0.7644484737316003
    lower_support: 373.6980587692035
  - if: {typical_player: strictly not very low, shallow_focus: strictly not extremely low, wide_angle: strictly above medium, penalty_area: strictly below medium}
    then: midfield
    confidence: 0.8362946261095773
    support: 1929.9312690421098
    lower_confidence: 0.8736437685020945
    lower_support: 1891.3569171608012
  - if: {corner_bend: strictly at most medium, player_count: at least medium, player_thickness: strictly at most medium, near_players: strictly below medium}
    then: midfield
    confidence: 0.646782309683183
    support: 1798.2839775987707
    lower_confidence: 0.6821563375828025
    lower_support: 1586.9860845412916
  - if: {pitch_share: strictly above medium, face_count: strictly not low, flat_share: low, penalty_area: strictly fairly low}
    then: midfield
    confidence: 0.8715433359114138
    support: 994.7426627014256
    lower_confidence: 0.8828015718137474
    lower_support: 818.623022561126
  - if: {grass_at_bottom: not extremely high, pitch_lines: strictly not high, wide_angle: strictly above medium, on_pitch: not extremely high}
    then: midfield
    confidence: 0.46507993430622174
    support: 1634.6714457621595
    lower_confidence: 0.48552891133239034
    lower_support: 1524.2759362438874
  - if: {flat_share: strictly below medium, near_players: strictly fairly low, subject_size: strictly not very low}
    then: midfield
    confidence: 0.46356756762409806
    support: 1521.978382410318
    lower_confidence: 0.48462998566687493
    lower_support: 1403.8152035264313
  - if: {edge_tilt: strictly not low, wide_angle: strictly above medium, dugout: strictly not very low}
    then: midfield
    confidence: 0.36663670275276006
    support: 1742.3278047527174
    lower_confidence: 0.3711058692479278
    lower_support: 1710.7081979728855
  - if: {dark_share: strictly not high, saturation: strictly not extremely high, wide_angle: strictly not low, outside_stadium: strictly high}
    then: other
    confidence: 0.6467870431150803
    support: 732.1467530527606
    lower_confidence: 0.7217329374300071
    lower_support: 676.3533774863068
  - if: {slanted_boards: strictly not very low, flat_share: strictly not very high, crowd_texture: strictly at least medium, outside_stadium: strictly high}
    then: other
    confidence: 0.6284528691126158
    support: 693.4234833978772
    lower_confidence: 0.7119530168125235
    lower_support: 620.6027025077298
  - if: {wide_angle: strictly not very low, penalty_area: strictly not extremely high, crowd_texture: strictly at least medium, outside_stadium: strictly high}
    then: other
    confidence: 0.5600342890398495
    support: 778.5969276322502
    lower_confidence: 0.6274977449373558
    lower_support: 726.8212384988907
  - if: {halfway_line: strictly not very high, near_players: strictly at most medium, dugout: strictly not very high, on_pitch: strictly fairly low}
    then: other
    confidence: 0.5060787831465516
    support: 749.1517762698719
    lower_confidence: 0.5692694235857045
    lower_support: 710.378871768824
  - if: {near_players: strictly at most medium, subject_size: strictly above medium, dugout: strictly not high, on_pitch: strictly fairly low}
    then: other
    confidence: 0.5856977484124353
    support: 641.4747425095652
    lower_confidence: 0.6540641264326226
    lower_support: 578.7564876691458
  - if: {dark_share: strictly not very high, slanted_boards: strictly not low, subject_size: strictly not high, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.5134708908488853
    support: 663.2524964698657
    lower_confidence: 0.5732219129378765
    lower_support: 623.1362176683223
  - if: {skin_share: strictly not extremely low, dark_share: strictly at most medium, slanted_boards: strictly at least medium, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.5047056971882122
    support: 690.802969860259
    lower_confidence: 0.547675502040039
    lower_support: 673.8387042334398
  - if: {dark_share: strictly not extremely low, near_players: strictly at least medium, outside_stadium: strictly fairly high, away_from_pitch: strictly very high}
    then: other
    confidence: 0.8864532611533406
    support: 325.05946453064433
    lower_confidence: 0.947095556183103
    lower_support: 318.89220154583114
  - if: {dark_share: strictly not extremely low, colour_variety: strictly not very high, subject_size: strictly above medium, away_from_pitch: strictly very high}
    then: other
    confidence: 0.8667057719197158
    support: 323.01607348613504
    lower_confidence: 0.9688197788589269
    lower_support: 314.42211541786446
  - if: {away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.7819393644740028
    support: 297.9440978271887
    lower_confidence: 0.8976984112750901
    lower_support: 276.223770906596
  variables:
    grass_at_top:
      strictly not low: {upper: {rising: [-0.0004270000000000001, 0.005343]}, lower: {rising: [0.000727, 0.006497]}}
    grass_at_bottom:
      strictly low: {upper: {falling: [0.0253, 0.2083]}, lower: {falling: [-0.011300000000000001, 0.1717]}}
      strictly fairly low: {upper: {falling: [0.3755, 0.8305]}, lower: {falling: [0.28450000000000003, 0.7395]}}
      not high: {upper: {falling: [0.9793, 1.0023]}, lower: {falling: [0.9747, 0.9977]}}
      not extremely high: {upper: {falling: [0.9989830000000001, 1.000113]}, lower: {falling: [0.998757, 0.999887]}}
    grass_underfoot:
      strictly low: {upper: {falling: [0.026800000000000004, 0.2848]}, lower: {falling: [-0.024800000000000003, 0.23320000000000002]}}
      strictly below medium: {upper: {falling: [0.8398, 0.9978]}, lower: {falling: [0.8081999999999999, 0.9662]}}
      below medium: {upper: {falling: [0.40590000000000004, 1.0649]}, lower: {falling: [0.2741, 0.9331]}}
      strictly at least medium: {upper: {rising: [0.12869999999999998, 0.8916999999999999]}, lower: {rising: [0.2813, 1.0443]}}
      strictly above medium: {upper: {rising: [0.7893000000000001, 0.9662999999999999]}, lower: {rising: [0.8247, 1.0017]}}
      broadly high: {upper: {rising: [0.2597, 0.9327]}, lower: {rising: [0.39430000000000004, 1.0673]}}
    pitch_share:
      strictly at most medium: {upper: {falling: [0.714, 0.874]}, lower: {falling: [0.6819999999999999, 0.842]}}
      strictly not extremely high: {upper: {falling: [0.9998344, 1.0000184]}, lower: {falling: [0.9997976000000001, 0.9999816]}}
      strictly not very low: {upper: {rising: [-0.00025400000000000005, 0.0022860000000000003]}, lower: {rising: [0.00025400000000000005, 0.002794]}}
      strictly above medium: {upper: {rising: [0.57763, 0.6423300000000001]}, lower: {rising: [0.5905699999999999, 0.65527]}}
    grass_roughness:
      strictly not extremely high: {upper: {falling: [3.1273999999999997, 3.3413999999999997]}, lower: {falling: [3.0846, 3.2986]}}
      broadly not high: {upper: {falling: [2.2159999999999997, 3.876]}, lower: {falling: [1.884, 3.544]}}
    edge_tilt:
      strictly not very high: {upper: {falling: [0.23572, 0.32992]}, lower: {falling: [0.21688, 0.31108]}}
      strictly not low: {upper: {rising: [-0.00030300000000000005, 0.0027270000000000003]}, lower: {rising: [0.00030300000000000005, 0.003333]}}
      strictly fairly high: {upper: {rising: [0.05784, 0.11144]}, lower: {rising: [0.06856000000000001, 0.12216]}}
    corner_bend:
      strictly at most medium: {upper: {falling: [0.1177, 0.2247]}, lower: {falling: [0.0963, 0.20329999999999998]}}
      broadly at most medium: {upper: {falling: [0.171, 1.881]}, lower: {falling: [-0.171, 1.539]}}
      strictly above medium: {upper: {rising: [0.0503, 0.09129999999999999]}, lower: {rising: [0.058499999999999996, 0.0995]}}
    skin_share:
      strictly at most medium: {upper: {falling: [0.25690999999999997, 0.28901]}, lower: {falling: [0.25049, 0.28259]}}
      strictly not high: {upper: {falling: [0.3073, 0.4103]}, lower: {falling: [0.28669999999999995, 0.38970000000000005]}}
      strictly not extremely low: {upper: {rising: [-0.0007990000000000001, 0.007191]}, lower: {rising: [0.0007990000000000001, 0.008789]}}
    face_count:
      strictly at most medium: {upper: {falling: [2.7963, 3.0193]}, lower: {falling: [2.7517, 2.9747]}}
      strictly not very high: {upper: {falling: [3.2986, 3.6246]}, lower: {falling: [3.2334, 3.5594]}}
      strictly not low: {upper: {rising: [0.5494, 1.3054000000000001]}, lower: {rising: [0.7006, 1.4566]}}
      broadly at least medium: {upper: {rising: [-0.337, 3.033]}, lower: {rising: [0.337, 3.7070000000000003]}}
    largest_face:
      strictly below medium: {upper: {falling: [4.2043, 4.9173]}, lower: {falling: [4.0617, 4.7747]}}
      strictly at least medium: {upper: {rising: [3.044, 4.104]}, lower: {rising: [3.256, 4.316]}}
    dark_share:
      strictly at most medium: {upper: {falling: [0.10142999999999999, 0.14173]}, lower: {falling: [0.09337000000000001, 0.13366999999999998]}}
      strictly not high: {upper: {falling: [0.19896, 0.29656]}, lower: {falling: [0.17944000000000002, 0.27704]}}
      strictly not very high: {upper: {falling: [0.3304, 0.5244]}, lower: {falling: [0.29159999999999997, 0.48560000000000003]}}
      strictly not extremely high: {upper: {falling: [0.551, 0.671]}, lower: {falling: [0.527, 0.647]}}
      strictly not extremely low: {upper: {rising: [-2.97e-07, 2.673e-06]}, lower: {rising: [2.97e-07, 3.267e-06]}}
    saturation:
      strictly below medium: {upper: {falling: [0.4582, 0.5002]}, lower: {falling: [0.44980000000000003, 0.4918]}}
      strictly not extremely high: {upper: {falling: [0.768, 0.878]}, lower: {falling: [0.746, 0.856]}}
      strictly not very low: {upper: {rising: [0.19727, 0.26957]}, lower: {rising: [0.21172999999999997, 0.28403]}}
      strictly not low: {upper: {rising: [0.2748, 0.32580000000000003]}, lower: {rising: [0.285, 0.336]}}
      strictly at least medium: {upper: {rising: [0.32897, 0.40027]}, lower: {rising: [0.34323000000000004, 0.41452999999999995]}}
    colour_variety:
      strictly not very high: {upper: {falling: [3.5159000000000002, 3.7349]}, lower: {falling: [3.4721, 3.6911]}}
      strictly not very low: {upper: {rising: [1.5235999999999998, 1.7575999999999998]}, lower: {rising: [1.5704, 1.8044]}}
      strictly high: {upper: {rising: [3.1619, 3.4029]}, lower: {rising: [3.2100999999999997, 3.4511000000000003]}}
      at least medium: {upper: {rising: [1.8603, 2.6673]}, lower: {rising: [2.0217, 2.8287000000000004]}}
    commonest_colour:
      at most medium: {upper: {falling: [0.3009, 0.5499]}, lower: {falling: [0.25110000000000005, 0.5001]}}
    action:
      strictly fairly high: {upper: {rising: [-2.1189999999999998, -1.829]}, lower: {rising: [-2.061, -1.7710000000000001]}}
      strictly high: {upper: {rising: [-1.4539, -1.1449]}, lower: {rising: [-1.3921000000000001, -1.0831000000000002]}}
    tallest_player:
      strictly very low: {upper: {falling: [-3.50185, -3.45435]}, lower: {falling: [-3.51135, -3.46385]}}
      strictly below medium: {upper: {falling: [-1.8494000000000002, -1.6834]}, lower: {falling: [-1.8826, -1.7166]}}
    typical_player:
      strictly very low: {upper: {falling: [-3.50185, -3.45435]}, lower: {falling: [-3.51135, -3.46385]}}
      strictly not high: {upper: {falling: [-1.3754, -0.8594]}, lower: {falling: [-1.4786000000000001, -0.9626]}}
      strictly not very low: {upper: {rising: [-3.51135, -3.46385]}, lower: {rising: [-3.50185, -3.45435]}}
      strictly very high: {upper: {rising: [-0.6518, -0.4538]}, lower: {rising: [-0.6122, -0.4142]}}
    player_count:
      strictly at most medium: {upper: {falling: [2.3186999999999998, 2.5457]}, lower: {falling: [2.2733, 2.5003]}}
      at most medium: {upper: {falling: [1.8799, 2.7889]}, lower: {falling: [1.6981, 2.6071]}}
      at least medium: {upper: {rising: [0.030000000000000027, 2.13]}, lower: {rising: [0.44999999999999996, 2.55]}}
    player_thickness:
      strictly at most medium: {upper: {falling: [-2.5853, -2.3083]}, lower: {falling: [-2.6407, -2.3636999999999997]}}
      strictly not high: {upper: {falling: [-1.965, -1.685]}, lower: {falling: [-2.021, -1.741]}}
    pitch_lines:
      strictly not high: {upper: {falling: [2.3653999999999997, 2.6193999999999997]}, lower: {falling: [2.3146, 2.5686]}}
      strictly fairly high: {upper: {rising: [1.8195, 2.2545]}, lower: {rising: [1.9065, 2.3415]}}
    halfway_line:
      strictly not very high: {upper: {falling: [0.7072, 0.9192]}, lower: {falling: [0.6648000000000001, 0.8768]}}
      broadly fairly low: {upper: {falling: [0.040100000000000004, 0.44110000000000005]}, lower: {falling: [-0.040100000000000004, 0.3609]}}
    box_lines:
      strictly low: {upper: {falling: [0.0046500000000000005, 0.05115]}, lower: {falling: [-0.0046500000000000005, 0.04185]}}
      strictly fairly low: {upper: {falling: [0.0682, 0.2002]}, lower: {falling: [0.0418, 0.1738]}}
    slanted_boards:
      strictly fairly low: {upper: {falling: [0.8323, 1.0953]}, lower: {falling: [0.7797000000000001, 1.0427]}}
      strictly below medium: {upper: {falling: [0.9569000000000001, 1.2359]}, lower: {falling: [0.9011, 1.1801]}}
      strictly not high: {upper: {falling: [1.7822, 1.9142000000000001]}, lower: {falling: [1.7557999999999998, 1.8878]}}
      strictly not very high: {upper: {falling: [2.1193, 2.3123]}, lower: {falling: [2.0807, 2.2737000000000003]}}
      strictly not very low: {upper: {rising: [0.33549999999999996, 0.5005000000000001]}, lower: {rising: [0.3685, 0.5335]}}
      strictly not low: {upper: {rising: [0.52778, 0.5939800000000001]}, lower: {rising: [0.54102, 0.60722]}}
      strictly at least medium: {upper: {rising: [0.7569199999999999, 0.8517199999999999]}, lower: {rising: [0.77588, 0.87068]}}
    fine_detail:
      at most medium: {upper: {falling: [-2.4645, -2.0995]}, lower: {falling: [-2.5374999999999996, -2.1725000000000003]}}
      strictly not low: {upper: {rising: [-2.8497999999999997, -2.7117999999999998]}, lower: {rising: [-2.8222, -2.6842]}}
      strictly high: {upper: {rising: [-2.2609000000000004, -2.1418999999999997]}, lower: {rising: [-2.2371, -2.1181]}}
    coarseness:
      strictly low: {upper: {falling: [0.0036000000000000016, 0.1096]}, lower: {falling: [-0.0176, 0.0884]}}
      strictly not extremely high: {upper: {falling: [0.82162, 0.8868199999999999]}, lower: {falling: [0.8085800000000001, 0.87378]}}
      strictly above medium: {upper: {rising: [0.28294, 0.36154000000000003]}, lower: {rising: [0.29866, 0.37726]}}
    shallow_focus:
      strictly not high: {upper: {falling: [0.16122, 0.19342]}, lower: {falling: [0.15478, 0.18698]}}
      broadly below medium: {upper: {falling: [-0.1397, 0.38330000000000003]}, lower: {falling: [-0.24430000000000002, 0.2787]}}
      strictly not extremely low: {upper: {rising: [-0.23743999999999998, -0.16704]}, lower: {rising: [-0.22336, -0.15296]}}
      strictly not very low: {upper: {rising: [-0.16665, -0.11015]}, lower: {rising: [-0.15535000000000002, -0.09885]}}
      strictly fairly high: {upper: {rising: [0.03336, 0.08475999999999999]}, lower: {rising: [0.04364, 0.09504]}}
      at least medium: {upper: {rising: [-0.131, 0.019]}, lower: {rising: [-0.101, 0.049]}}
      broadly not low: {upper: {rising: [-0.36550000000000005, 0.04949999999999999]}, lower: {rising: [-0.2825, 0.1325]}}
    even_texture:
      strictly extremely low: {upper: {falling: [-3.50423, -3.48053]}, lower: {falling: [-3.50897, -3.48527]}}
      strictly low: {upper: {falling: [-3.3427000000000002, -3.1997]}, lower: {falling: [-3.3713, -3.2283]}}
      strictly below medium: {upper: {falling: [-3.0568, -2.9147999999999996]}, lower: {falling: [-3.0852000000000004, -2.9432]}}
      strictly not high: {upper: {falling: [-2.8212, -2.6632]}, lower: {falling: [-2.8528000000000002, -2.6948]}}
      fairly low: {upper: {falling: [-3.3392, -2.9312]}, lower: {falling: [-3.4208, -3.0128]}}
      strictly not extremely low: {upper: {rising: [-3.50897, -3.48527]}, lower: {rising: [-3.50423, -3.48053]}}
    flat_share:
      strictly below medium: {upper: {falling: [0.001483, 0.005913]}, lower: {falling: [0.0005969999999999999, 0.005027]}}
      strictly not very high: {upper: {falling: [0.0842, 0.2062]}, lower: {falling: [0.05979999999999999, 0.18180000000000002]}}
      low: {upper: {falling: [3.26e-05, 0.0003586]}, lower: {falling: [-3.26e-05, 0.00029340000000000003]}}
      strictly above medium: {upper: {rising: [0.000523, 0.004093]}, lower: {rising: [0.001237, 0.004807]}}
      strictly fairly high: {upper: {rising: [0.00628, 0.02348]}, lower: {rising: [0.00972, 0.02692]}}
      strictly high: {upper: {rising: [0.009609999999999999, 0.09751]}, lower: {rising: [0.02719, 0.11509000000000001]}}
    wide_angle:
      strictly at most medium: {upper: {falling: [0.89117, 0.9398700000000001]}, lower: {falling: [0.8814299999999999, 0.93013]}}
      strictly not very low: {upper: {rising: [0.006321, 0.010411]}, lower: {rising: [0.0071389999999999995, 0.011229]}}
      strictly not low: {upper: {rising: [0.01065, 0.019649999999999997]}, lower: {rising: [0.01245, 0.02145]}}
      strictly above medium: {upper: {rising: [0.2097, 0.5827]}, lower: {rising: [0.2843, 0.6573]}}
      strictly fairly high: {upper: {rising: [0.817, 0.9369999999999999]}, lower: {rising: [0.841, 0.961]}}
    penalty_area:
      strictly fairly low: {upper: {falling: [0.28098, 0.36978]}, lower: {falling: [0.26322, 0.35202]}}
      strictly below medium: {upper: {falling: [0.4411, 0.6321]}, lower: {falling: [0.4029, 0.5939]}}
      strictly not extremely high: {upper: {falling: [0.95985, 0.98135]}, lower: {falling: [0.95555, 0.97705]}}
      not very high: {upper: {falling: [0.7845, 0.9894999999999999]}, lower: {falling: [0.7435, 0.9485]}}
      strictly not very low: {upper: {rising: [0.07977, 0.11907]}, lower: {rising: [0.08763, 0.12693]}}
      strictly not low: {upper: {rising: [0.12880000000000003, 0.24080000000000001]}, lower: {rising: [0.1512, 0.2632]}}
      strictly fairly high: {upper: {rising: [0.4748, 0.7168]}, lower: {rising: [0.5232, 0.7652]}}
    near_players:
      strictly fairly low: {upper: {falling: [0.0819, 0.2109]}, lower: {falling: [0.056100000000000004, 0.18510000000000001]}}
      strictly below medium: {upper: {falling: [0.29790000000000005, 0.4869]}, lower: {falling: [0.2601, 0.44910000000000005]}}
      strictly at most medium: {upper: {falling: [0.8307, 0.9377000000000001]}, lower: {falling: [0.8092999999999999, 0.9163]}}
      strictly not very high: {upper: {falling: [0.9721299999999999, 0.98543]}, lower: {falling: [0.96947, 0.9827699999999999]}}
      strictly not very low: {upper: {rising: [0.01178, 0.02198]}, lower: {rising: [0.01382, 0.02402]}}
      strictly not low: {upper: {rising: [0.021929999999999998, 0.04363]}, lower: {rising: [0.02627, 0.04797]}}
      strictly at least medium: {upper: {rising: [0.05365, 0.09415]}, lower: {rising: [0.06175, 0.10225]}}
      strictly above medium: {upper: {rising: [0.1651, 0.5241]}, lower: {rising: [0.23690000000000003, 0.5959000000000001]}}
      strictly fairly high: {upper: {rising: [0.6819, 0.8829]}, lower: {rising: [0.7221, 0.9231]}}
      strictly very high: {upper: {rising: [0.96816, 0.98156]}, lower: {rising: [0.97084, 0.98424]}}
      at least medium: {upper: {rising: [-0.024999999999999994, 0.5349999999999999]}, lower: {rising: [0.087, 0.647]}}
      high: {upper: {rising: [0.7661, 0.9651]}, lower: {rising: [0.8059000000000001, 1.0049]}}
    subject_size:
      strictly at most medium: {upper: {falling: [0.2519, 0.8609]}, lower: {falling: [0.1301, 0.7391000000000001]}}
      strictly not high: {upper: {falling: [0.6994, 0.8934]}, lower: {falling: [0.6606000000000001, 0.8546]}}
      below medium: {upper: {falling: [0.11660000000000001, 0.7426]}, lower: {falling: [-0.008600000000000003, 0.6174000000000001]}}
      strictly not very low: {upper: {rising: [0.017773, 0.027243]}, lower: {rising: [0.019667, 0.029137]}}
      strictly above medium: {upper: {rising: [0.0975, 0.2925]}, lower: {rising: [0.1365, 0.3315]}}
      strictly fairly high: {upper: {rising: [0.4465, 0.5815]}, lower: {rising: [0.47350000000000003, 0.6084999999999999]}}
      strictly very high: {upper: {rising: [0.88549, 0.96159]}, lower: {rising: [0.90071, 0.97681]}}
      above medium: {upper: {rising: [-0.011999999999999997, 0.5680000000000001]}, lower: {rising: [0.104, 0.6839999999999999]}}
      high: {upper: {rising: [0.11030000000000001, 0.8973]}, lower: {rising: [0.2677, 1.0547]}}
    crowd_texture:
      strictly at most medium: {upper: {falling: [0.16244999999999998, 0.20395000000000002]}, lower: {falling: [0.15415, 0.19565]}}
      strictly at least medium: {upper: {rising: [0.04644, 0.08404]}, lower: {rising: [0.05396, 0.09156]}}
      strictly above medium: {upper: {rising: [0.08676999999999999, 0.11307]}, lower: {rising: [0.09203, 0.11832999999999999]}}
      strictly fairly high: {upper: {rising: [0.10367000000000001, 0.19797]}, lower: {rising: [0.12253, 0.21683]}}
      strictly high: {upper: {rising: [0.2762, 0.36019999999999996]}, lower: {rising: [0.29300000000000004, 0.377]}}
      strictly very high: {upper: {rising: [0.3655, 0.6505000000000001]}, lower: {rising: [0.42250000000000004, 0.7075]}}
    dugout:
      strictly not high: {upper: {falling: [0.1981, 0.3291]}, lower: {falling: [0.1719, 0.3029]}}
      strictly not very high: {upper: {falling: [0.3592, 0.5612]}, lower: {falling: [0.31880000000000003, 0.5208]}}
      strictly not extremely high: {upper: {falling: [0.5138, 0.7018000000000001]}, lower: {falling: [0.4762, 0.6642]}}
      strictly not very low: {upper: {rising: [0.0135, 0.0157]}, lower: {rising: [0.01394, 0.01614]}}
      strictly fairly high: {upper: {rising: [0.10705999999999999, 0.17346]}, lower: {rising: [0.12034, 0.18674000000000002]}}
      strictly high: {upper: {rising: [0.1293, 0.3263]}, lower: {rising: [0.1687, 0.36569999999999997]}}
    drawn:
      strictly not high: {upper: {falling: [0.06849, 0.11939]}, lower: {falling: [0.05831, 0.10921]}}
      strictly not very high: {upper: {falling: [0.17798, 0.26078]}, lower: {falling: [0.16141999999999998, 0.24422]}}
      strictly not very low: {upper: {rising: [0.005046, 0.008586]}, lower: {rising: [0.0057540000000000004, 0.009294]}}
      strictly high: {upper: {rising: [0.06731, 0.11421]}, lower: {rising: [0.07669, 0.12359]}}
      strictly very high: {upper: {rising: [0.0838, 0.3358]}, lower: {rising: [0.13419999999999999, 0.3862]}}
      strictly extremely high: {upper: {rising: [0.1844, 0.7904]}, lower: {rising: [0.3056, 0.9116]}}
      fairly high: {upper: {rising: [0.013549999999999996, 0.09305000000000001]}, lower: {rising: [0.02945, 0.10895]}}
    outside_stadium:
      strictly not very high: {upper: {falling: [0.6098, 0.8078000000000001]}, lower: {falling: [0.5701999999999999, 0.7682]}}
      strictly not extremely low: {upper: {rising: [0.00643, 0.00833]}, lower: {rising: [0.00681, 0.008709999999999999]}}
      strictly not very low: {upper: {rising: [0.009147, 0.014277]}, lower: {rising: [0.010173, 0.015302999999999999]}}
      strictly above medium: {upper: {rising: [0.0432, 0.0672]}, lower: {rising: [0.048, 0.072]}}
      strictly fairly high: {upper: {rising: [0.10683, 0.20053]}, lower: {rising: [0.12557, 0.21927]}}
      strictly high: {upper: {rising: [0.1676, 0.5016]}, lower: {rising: [0.23440000000000003, 0.5684]}}
    on_pitch:
      strictly fairly low: {upper: {falling: [0.626, 0.836]}, lower: {falling: [0.584, 0.7939999999999999]}}
      not extremely high: {upper: {falling: [0.986559, 0.995549]}, lower: {falling: [0.984761, 0.993751]}}
      strictly not very low: {upper: {rising: [0.04199, 0.11009000000000001]}, lower: {rising: [0.05561000000000001, 0.12371]}}
      strictly at least medium: {upper: {rising: [0.42539999999999994, 0.8814000000000001]}, lower: {rising: [0.5166, 0.9726]}}
    away_from_pitch:
      strictly not high: {upper: {falling: [0.015625, 0.020375]}, lower: {falling: [0.014675, 0.019425]}}
      strictly not very high: {upper: {falling: [0.0339, 0.059899999999999995]}, lower: {falling: [0.028700000000000003, 0.0547]}}
      strictly not extremely high: {upper: {falling: [0.0955, 0.6005]}, lower: {falling: [-0.005500000000000005, 0.49950000000000006]}}
      strictly very high: {upper: {rising: [0.024899999999999995, 0.21589999999999998]}, lower: {rising: [0.0631, 0.2541]}}
      strictly extremely high: {upper: {rising: [0.023, 0.433]}, lower: {rising: [0.10500000000000001, 0.515]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.49999999999999356
      same_shot: 0.49999999999996403
    calibration:
      sharpness: 0.0011336558700833252
      power: 1.0
    rules:
    - if: {colour_change: fairly high, cell_change: broadly not low}
      then: boundary
      confidence: 0.9301250254447014
      support: 2289.8185108462458
    - if: {least_change_of_a_third: strictly above medium, most_change_of_a_third: high, cell_change: strictly above medium}
      then: boundary
      confidence: 0.9807531030582766
      support: 1829.6703572913657
    - if: {least_change_of_a_third: strictly above medium, most_change_of_a_third: strictly above medium, cell_change: [broadly at most medium, strictly at least medium]}
      then: boundary
      confidence: 0.8908743804870287
      support: 1619.7204965426063
    - if: {seconds_apart: strictly not high, most_change_of_a_third: strictly high, cell_change: strictly not extremely high}
      then: boundary
      confidence: 0.996134865994768
      support: 1025.6128974562575
    - if: {seconds_apart: strictly at least medium, least_change_of_a_third: strictly above medium, cell_change: [strictly at most medium, at least medium]}
      then: boundary
      confidence: 0.8550208640781545
      support: 899.2049172718843
    - if: {colour_change: strictly below medium, least_change_of_a_third: strictly below medium, most_change_of_a_third: strictly at most medium}
      then: same_shot
      confidence: 0.9554101323795229
      support: 3118.8203943572184
    - if: {least_change_of_a_third: broadly extremely low, cell_change: broadly very low}
      then: same_shot
      confidence: 0.9954480807948572
      support: 1560.557642973826
    - if: {seconds_apart: [strictly below medium, strictly not very low], most_change_of_a_third: strictly below medium}
      then: same_shot
      confidence: 0.9837662208356583
      support: 1636.431034998994
    - if: {least_change_of_a_third: strictly low}
      then: same_shot
      support: 1210.2886447101396
    - if: {seconds_apart: [strictly not very high, strictly fairly high]}
      then: same_shot
      confidence: 0.36815222905889594
      support: 756.4050276111143
    variables:
      seconds_apart:
        strictly below medium: {falling: [0.91, 1.96]}
        strictly not high: {falling: [2.0036, 2.0353]}
        strictly not very high: {falling: [2.03965, 2.04161]}
        strictly not very low: {rising: [0.7547, 0.7649]}
        strictly at least medium: {rising: [0.802, 0.8708]}
        strictly fairly high: {rising: [1.9859, 2.0054]}
      colour_change:
        strictly below medium: {falling: [0.187, 0.423]}
        fairly high: {rising: [0.139, 0.748]}
      least_change_of_a_third:
        strictly low: {falling: [0.05132, 0.0593]}
        strictly below medium: {falling: [0.172, 0.379]}
        broadly extremely low: {falling: [0.0, 0.158]}
        strictly above medium: {rising: [0.145, 0.344]}
      most_change_of_a_third:
        strictly below medium: {falling: [0.4484, 0.5136]}
        strictly at most medium: {falling: [0.539, 0.87]}
        strictly above medium: {rising: [0.26, 0.513]}
        strictly high: {rising: [0.81, 0.92]}
        high: {rising: [0.553, 0.992]}
      cell_change:
        strictly at most medium: {falling: [45.0, 67.3]}
        strictly not extremely high: {falling: [106.5, 126.8]}
        broadly very low: {falling: [0.0, 46.9]}
        broadly at most medium: {falling: [5.0, 123.0]}
        strictly at least medium: {rising: [12.3, 25.0]}
        strictly above medium: {rising: [20.5, 40.8]}
        at least medium: {rising: [3.7, 42.8]}
        broadly not low: {rising: [0.0, 68.0]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.2735436117502992
      no_cut: 0.7264563882497008
    calibration:
      sharpness: 0.0016627403921080227
      power: 1.0
    rules:
    - if: {pattern_surge: strictly fairly high, detail_lost: strictly at least medium, residue_surge: strictly above medium, share_of_two_steps: strictly not extremely high}
      then: cut
      confidence: 0.9448660993361364
      support: 979.8020912850577
    - if: {colour_surplus: above medium, detail_lost: strictly above medium, residue_spike: strictly at least medium, fade_surplus: not extremely high}
      then: cut
      confidence: 0.8572170592651946
      support: 976.7587451589798
    - if: {colour_spike: strictly at least medium, pattern_surge: strictly above medium, texture_change: not extremely high, detail_lost: strictly at least medium}
      then: cut
      confidence: 0.8026412134508478
      support: 1060.3949799846005
    - if: {colour_spike: strictly fairly high, texture_change: strictly above medium, detail_lost: strictly at least medium, share_of_two_steps: strictly not high}
      then: cut
      confidence: 0.9709153257104256
      support: 941.0212297607419
    - if: {colour_surge: strictly not very high, pattern_surge: strictly above medium, residue_spike: strictly above medium, foreign_layout: strictly not high}
      then: cut
      confidence: 0.8520882325816419
      support: 801.232893335576
    - if: {band_surplus: strictly not low, texture_change: strictly fairly high, residue_spike: strictly at least medium, fade_surplus: strictly not very high}
      then: cut
      confidence: 0.890213277738442
      support: 673.3078695936796
    - if: {colour_detour: strictly at least medium, band_surplus: strictly not low, residue_surge: strictly not low, fade_surplus: strictly not extremely high}
      then: cut
      confidence: 0.5353921594051575
      support: 1069.789963638913
    - if: {colour_haste: strictly above medium, foreign_colour: strictly at least medium, detail_lost: strictly at least medium, residue_surplus: strictly not high}
      then: cut
      confidence: 0.8296608122230114
      support: 678.683447320155
    - if: {colour_detour: strictly at least medium, fade_surplus: strictly not very high, abruptness: strictly at least medium, foreign_layout: strictly not very high}
      then: cut
      confidence: 0.5525507743914062
      support: 943.2007983644215
    - if: {colour_spike: below medium, residue_spike: strictly at most medium}
      then: no_cut
      confidence: 0.9839672957597344
      support: 2559.4171841005978
    - if: {seconds: strictly not low, pattern_surge: strictly at most medium, detail_lost: strictly at most medium}
      then: no_cut
      confidence: 0.9624861685161658
      support: 2212.746383784225
    - if: {pattern_surge: strictly not high, detail_lost: below medium}
      then: no_cut
      confidence: 0.9728373300459534
      support: 1803.6327457831894
    - if: {seconds: strictly not very low, pattern_surge: strictly fairly low, share_of_two_steps: strictly not extremely high, contrast_dip: strictly not extremely low}
      then: no_cut
      confidence: 0.9927933661545706
      support: 1482.3609698641171
    - if: {lasting_colour_change: strictly below medium, fade_surplus: strictly at most medium, share_of_two_steps: above medium}
      then: no_cut
      confidence: 0.9828729641520503
      support: 1143.1309322509844
    - if: {lasting_colour_change: broadly at least medium, texture_change: strictly not high, detail_lost: strictly not high}
      then: no_cut
      confidence: 0.754449679492991
      support: 833.3695511922699
    - if: {lasting_pattern_change: not very high, detail_lost_surplus: strictly not extremely high, residue_surplus: broadly at least medium, speed_surplus: not extremely low}
      then: no_cut
      confidence: 0.6341755016049396
      support: 950.9545611378377
    variables:
      seconds:
        strictly not very low: {rising: [0.06701, 0.07582]}
        strictly not low: {rising: [0.072, 0.087]}
      lasting_colour_change:
        strictly below medium: {falling: [0.1468, 0.1951]}
        broadly at least medium: {rising: [0.0, 0.551]}
      colour_surplus:
        above medium: {rising: [-0.059, 0.235]}
      colour_surge:
        strictly not very high: {falling: [7.56, 9.31]}
      colour_haste:
        strictly above medium: {rising: [1.454, 1.823]}
      colour_spike:
        below medium: {falling: [0.69, 2.61]}
        strictly at least medium: {rising: [0.714, 0.918]}
        strictly fairly high: {rising: [1.394, 2.127]}
      colour_detour:
        strictly at least medium: {rising: [0.9158, 0.9406]}
      foreign_colour:
        strictly at least medium: {rising: [0.0, 0.000675]}
      band_surplus:
        strictly not low: {rising: [-14.82, -9.53]}
      lasting_pattern_change:
        not very high: {falling: [1.301, 1.429]}
      pattern_surge:
        strictly fairly low: {falling: [0.8708, 0.9548]}
        strictly at most medium: {falling: [1.048, 1.443]}
        strictly not high: {falling: [1.462, 1.959]}
        strictly above medium: {rising: [0.9553, 1.032]}
        strictly fairly high: {rising: [1.058, 1.188]}
      texture_change:
        strictly not high: {falling: [0.782, 0.977]}
        not extremely high: {falling: [1.172, 2.077]}
        strictly above medium: {rising: [0.449, 0.613]}
        strictly fairly high: {rising: [0.753, 0.89]}
      detail_lost:
        strictly at most medium: {falling: [0.696, 0.861]}
        strictly not high: {falling: [0.8283, 0.909]}
        below medium: {falling: [0.259, 0.814]}
        strictly at least medium: {rising: [0.274, 0.528]}
        strictly above medium: {rising: [0.474, 0.721]}
      detail_lost_surplus:
        strictly not extremely high: {falling: [0.6294, 0.7205]}
      residue_surplus:
        strictly not high: {falling: [35.4, 50.5]}
        broadly at least medium: {rising: [-1.9, 40.3]}
      residue_surge:
        strictly not low: {rising: [1.67, 1.845]}
        strictly above medium: {rising: [2.342, 3.177]}
      residue_spike:
        strictly at most medium: {falling: [2.0, 4.91]}
        strictly at least medium: {rising: [1.044, 1.32]}
        strictly above medium: {rising: [1.4597, 1.5358]}
      speed_surplus:
        not extremely low: {rising: [-4.79, -1.46]}
      fade_surplus:
        strictly at most medium: {falling: [14.6, 26.9]}
        strictly not very high: {falling: [52.6, 73.5]}
        strictly not extremely high: {falling: [53.5, 86.8]}
        not extremely high: {falling: [48.8, 119.5]}
      abruptness:
        strictly at least medium: {rising: [0.8651, 0.9359]}
      share_of_two_steps:
        strictly not high: {falling: [0.9997741, 0.999849]}
        strictly not extremely high: {falling: [0.9999242, 0.9999357]}
        above medium: {rising: [0.99648, 0.99962]}
      foreign_layout:
        strictly not high: {falling: [0.309, 0.504]}
        strictly not very high: {falling: [0.6386, 0.7299]}
      contrast_dip:
        strictly not extremely low: {rising: [-0.622, -0.486]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.11820266939225324
      not_gradual: 0.8817973306077468
    calibration:
      sharpness: 0.0005055661583676274
      power: 1.0
    rules:
    - if: {colour_detour: strictly above medium, colour_change_for_motion: strictly at least medium, band_surplus: strictly above medium, faded_share: strictly not low}
      then: gradual
      confidence: 0.6356647135283057
      support: 982.5240014645954
    - if: {colour_detour: strictly at least medium, colour_change_for_motion: strictly above medium, pattern_surge: strictly above medium, residue_surge: strictly above medium}
      then: gradual
      confidence: 0.6808215042295573
      support: 885.8532852503123
    - if: {colour_detour: strictly above medium, foreign_colour: strictly fairly high, colour_change_for_motion: strictly at least medium, pattern_surge: strictly not low}
      then: gradual
      confidence: 0.67791870204223
      support: 887.8665257006393
    - if: {colour_haste: strictly fairly high, colour_change_for_motion: strictly not low, lasting_pattern_change: strictly not very low, share_of_two_steps: strictly not high}
      then: gradual
      confidence: 0.5209349075541854
      support: 1070.1077711051412
    - if: {colour_detour: strictly at least medium, colour_change_for_motion: strictly above medium, band_surplus: strictly at least medium, contrast_dip: strictly above medium}
      then: gradual
      confidence: 0.5956643008203482
      support: 929.0026742368918
    - if: {colour_detour: strictly above medium, foreign_colour: strictly fairly high, colour_change_for_motion: strictly at least medium, fade_steadiness: strictly not very low}
      then: gradual
      confidence: 0.6886734335809441
      support: 851.7327109898059
    - if: {foreign_colour: strictly at least medium, colour_change_for_motion: strictly above medium, band_surplus: strictly above medium, lasting_pattern_change: strictly not low}
      then: gradual
      confidence: 0.4905458364387701
      support: 1092.7395734972386
    - if: {colour_haste: strictly fairly high, foreign_colour: strictly not low, colour_change_for_motion: strictly fairly high, lasting_pattern_change: strictly not low}
      then: gradual
      confidence: 0.6497536929213451
      support: 893.7153244313812
    - if: {colour_haste: strictly above medium, colour_detour: strictly at least medium, colour_change_for_motion: strictly above medium, detail_lost: strictly not extremely low}
      then: gradual
      confidence: 0.47233203896077847
      support: 1096.045495983128
    - if: {colour_haste: strictly above medium, colour_detour: strictly at least medium, colour_change_for_motion: strictly above medium, detail_lost: strictly not extremely low}
      then: gradual
      confidence: 0.47233203896077847
      support: 1096.045495983128
    - if: {foreign_colour: strictly at least medium, colour_change_for_motion: strictly fairly high, band_surplus: strictly above medium, lasting_pattern_change: strictly not low}
      then: gradual
      confidence: 0.5991902737949941
      support: 929.1226423160133
    - if: {colour_haste: strictly fairly high, colour_change_for_motion: strictly not low, texture_change: strictly above medium, detail_lost: strictly not extremely high}
      then: gradual
      confidence: 0.560302874500493
      support: 960.345919471822
    - if: {colour_haste: strictly fairly high, colour_spike: strictly not very high, colour_change_for_motion: strictly not low, texture_change: strictly at least medium}
      then: gradual
      confidence: 0.5075084777944483
      support: 1024.600496011354
    - if: {colour_detour: strictly above medium, colour_change_for_motion: strictly not low, pattern_surge: strictly above medium, faded_share: strictly not low}
      then: gradual
      confidence: 0.5164578090995058
      support: 989.6797461417336
    - if: {colour_detour: strictly not low, colour_change_for_motion: strictly not low, fade_surplus: strictly at least medium, contrast_dip: strictly fairly high}
      then: gradual
      confidence: 0.4928952680226271
      support: 981.7395409366749
    - if: {seconds: strictly not high, foreign_colour: strictly not low, pattern_surge: strictly above medium, residue_surge: strictly above medium}
      then: gradual
      confidence: 0.4525410696331243
      support: 1007.9725388907048
    - if: {colour_detour: strictly at least medium, colour_change_for_motion: strictly not low, fade_surplus: strictly at least medium, contrast_dip: strictly above medium}
      then: gradual
      confidence: 0.5006013285194795
      support: 988.1757516354124
    - if: {foreign_colour: strictly not low, colour_change_for_motion: strictly not low, pattern_surge: strictly above medium, residue_surge: strictly at least medium}
      then: gradual
      confidence: 0.3813335205196969
      support: 1138.5307924786555
    - if: {colour_haste: at most medium, colour_detour: broadly below medium, foreign_colour: broadly at most medium, abruptness: strictly not low}
      then: not_gradual
      confidence: 0.9828220142127244
      support: 5976.143473995131
    - if: {fade_surplus: below medium, abruptness: strictly not extremely low, contrast_dip: strictly at most medium, texture_evening: not very low}
      then: not_gradual
      confidence: 0.9913805468977243
      support: 4468.470222797558
    - if: {colour_detour: broadly low, outlying_colour: strictly not extremely low, texture_change: strictly not high, speed_surplus: strictly not very low}
      then: not_gradual
      confidence: 0.9732197744808753
      support: 3801.6482309302237
    - if: {foreign_colour: strictly not very high, texture_change: broadly low, texture_evening: strictly at most medium}
      then: not_gradual
      confidence: 0.9735448904973175
      support: 4224.441454972083
    - if: {colour_detour: strictly at most medium, speed_surplus: strictly not extremely high, abruptness: above medium, texture_evening: strictly not extremely low}
      then: not_gradual
      confidence: 0.9853042506851037
      support: 4231.283544216387
    - if: {colour_haste: strictly not very high, colour_detour: strictly not extremely high, colour_change_for_motion: broadly very low}
      then: not_gradual
      confidence: 0.9774749095721348
      support: 4027.2881652102724
    - if: {outlying_colour: strictly not extremely low, colour_change_for_motion: strictly not high, detail_lost_surplus: strictly not extremely high, share_of_two_steps: broadly high}
      then: not_gradual
      confidence: 0.9609911281660686
      support: 3218.9348360009344
    - if: {lasting_colour_change: broadly low, pattern_surge: strictly not high, fade_steadiness: strictly below medium, texture_evening: broadly not high}
      then: not_gradual
      confidence: 0.9840982424489951
      support: 3337.3516653530073
    - if: {band_surplus: strictly low, lasting_pattern_change: strictly not high}
      then: not_gradual
      confidence: 0.9907212968449676
      support: 2258.0595659664327
    - if: {colour_haste: strictly not extremely high, colour_change_for_motion: strictly at most medium, fade_steadiness: strictly low}
      then: not_gradual
      confidence: 0.9700920987218197
      support: 1985.8297390227735
    - if: {lasting_colour_change: strictly not very high, colour_haste: strictly not very high, detail_lost: strictly high, fade_steadiness: strictly not high}
      then: not_gradual
      confidence: 0.974022428704507
      support: 1970.8690189130086
    - if: {detail_lost: strictly low, detail_lost_surplus: strictly not high, foreign_layout: strictly not extremely low, contrast_dip: strictly not high}
      then: not_gradual
      confidence: 0.9448593773952565
      support: 1891.6219507249637
    variables:
      seconds:
        strictly not high: {falling: [1.178, 1.44]}
      lasting_colour_change:
        strictly not very high: {falling: [0.61, 0.738]}
        broadly low: {falling: [0.102, 0.383]}
      colour_haste:
        strictly not very high: {falling: [2.412, 2.711]}
        strictly not extremely high: {falling: [3.08, 4.46]}
        at most medium: {falling: [1.04, 2.12]}
        strictly above medium: {rising: [0.9701, 1.0512]}
        strictly fairly high: {rising: [1.2874, 1.3498]}
      colour_spike:
        strictly not very high: {falling: [5.72, 8.0]}
      colour_detour:
        strictly at most medium: {falling: [1.338, 1.701]}
        strictly not extremely high: {falling: [5.159, 5.944]}
        broadly low: {falling: [0.987, 1.571]}
        broadly below medium: {falling: [1.02, 2.9]}
        strictly not low: {rising: [1.0966, 1.1403]}
        strictly at least medium: {rising: [1.1816, 1.2628]}
        strictly above medium: {rising: [1.2669, 1.3221]}
      foreign_colour:
        strictly not very high: {falling: [0.491, 0.673]}
        broadly at most medium: {falling: [0.089, 0.854]}
        strictly not low: {rising: [0.1089, 0.1209]}
        strictly at least medium: {rising: [0.1493, 0.1656]}
        strictly fairly high: {rising: [0.2951, 0.318]}
      outlying_colour:
        strictly not extremely low: {rising: [0.0, 0.121]}
      colour_change_for_motion:
        strictly at most medium: {falling: [0.0264, 0.0376]}
        strictly not high: {falling: [0.04393, 0.047]}
        broadly very low: {falling: [0.0022, 0.0243]}
        strictly not low: {rising: [0.00666, 0.00875]}
        strictly at least medium: {rising: [0.01085, 0.01357]}
        strictly above medium: {rising: [0.01102, 0.01823]}
        strictly fairly high: {rising: [0.01926, 0.02732]}
      band_surplus:
        strictly low: {falling: [-20.0, -6.6]}
        strictly at least medium: {rising: [-9.56, -3.41]}
        strictly above medium: {rising: [2.31, 5.26]}
      lasting_pattern_change:
        strictly not high: {falling: [1.3272, 1.3498]}
        strictly not very low: {rising: [0.9508, 1.0468]}
        strictly not low: {rising: [1.0634, 1.1204]}
      pattern_surge:
        strictly not high: {falling: [1.04, 1.248]}
        strictly not low: {rising: [0.8595, 0.8743]}
        strictly above medium: {rising: [0.93864, 0.94846]}
      texture_change:
        strictly not high: {falling: [0.84, 1.025]}
        broadly low: {falling: [0.453, 0.949]}
        strictly at least medium: {rising: [0.5962, 0.6283]}
        strictly above medium: {rising: [0.6976, 0.7364]}
      detail_lost:
        strictly low: {falling: [0.346, 0.503]}
        strictly not extremely high: {falling: [0.9323, 0.9667]}
        strictly not extremely low: {rising: [0.1243, 0.1737]}
        strictly high: {rising: [0.8072, 0.8405]}
      detail_lost_surplus:
        strictly not high: {falling: [0.0931, 0.1253]}
        strictly not extremely high: {falling: [0.2511, 0.3123]}
      residue_surge:
        strictly at least medium: {rising: [0.9817, 1.0776]}
        strictly above medium: {rising: [1.3309, 1.3794]}
      speed_surplus:
        strictly not extremely high: {falling: [1.915, 2.41]}
        strictly not very low: {rising: [-1.649, -0.944]}
      faded_share:
        strictly not low: {rising: [0.8261, 0.8693]}
      fade_surplus:
        below medium: {falling: [2.7, 23.7]}
        strictly at least medium: {rising: [4.34, 8.76]}
      fade_steadiness:
        strictly low: {falling: [0.651, 0.7161]}
        strictly below medium: {falling: [0.916, 1.056]}
        strictly not high: {falling: [1.208, 1.85]}
        strictly not very low: {rising: [0.5245, 0.6123]}
      abruptness:
        strictly not extremely low: {rising: [0.2085, 0.2836]}
        strictly not low: {rising: [0.544, 0.654]}
        above medium: {rising: [0.656, 0.977]}
      share_of_two_steps:
        strictly not high: {falling: [0.792, 0.919]}
        broadly high: {rising: [0.405, 1.0]}
      foreign_layout:
        strictly not extremely low: {rising: [0.0375, 0.131]}
      contrast_dip:
        strictly at most medium: {falling: [0.101, 0.238]}
        strictly not high: {falling: [0.205, 0.451]}
        strictly above medium: {rising: [0.034, 0.164]}
        strictly fairly high: {rising: [0.12, 0.22]}
      texture_evening:
        strictly at most medium: {falling: [0.0345, 0.0852]}
        broadly not high: {falling: [-0.052, 0.491]}
        strictly not extremely low: {rising: [-0.514, -0.377]}
        not very low: {rising: [-0.477, -0.034]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.1959788359925587
      no_logo: 0.8040211640074413
    calibration:
      sharpness: 0.007796695245867937
      power: 1.0
    rules:
    - if: {colour_haste: strictly at least medium, colour_brought: strictly above medium, colour_change_for_motion: strictly not very low, contrast_dip: strictly not extremely high}
      then: logo
      confidence: 0.639750268783892
      support: 155.41507062452285
    - if: {seconds: strictly not high, outlying_colour: strictly above medium, share_of_two_steps: strictly not high, contrast_dip: strictly not extremely high}
      then: logo
      confidence: 0.5405572482593675
      support: 159.34436106085235
    - if: {seconds: strictly not high, colour_surge: strictly not low, outlying_colour: strictly above medium, contrast_dip: strictly not extremely high}
      then: logo
      confidence: 0.5589185053048653
      support: 149.76228731916197
    - if: {seconds: strictly not high, colour_surge: strictly not low, outlying_colour: strictly above medium, colour_brought: strictly not extremely high}
      then: logo
      confidence: 0.5493452181075412
      support: 146.15344019340787
    - if: {foreign_colour: strictly fairly high, pattern_surge: strictly not extremely low, share_of_two_steps: strictly at most medium, texture_evening: strictly at most medium}
      then: logo
      confidence: 0.672403547815571
      support: 124.00698117401328
    - if: {colour_brought: strictly above medium, detail_lost: strictly at most medium, fade_steadiness: strictly at most medium, texture_evening: strictly not extremely high}
      then: logo
      confidence: 0.573262580026776
      support: 134.63002871906372
    - if: {outlying_colour: at least medium, band_surplus: strictly not low, faded_share: strictly not low, contrast_dip: strictly not extremely high}
      then: logo
      confidence: 0.44116365271495844
      support: 159.47896680559063
    - if: {outlying_colour: broadly not high, colour_brought: strictly at most medium, texture_change: strictly not extremely high}
      then: no_logo
      confidence: 0.9703943290369044
      support: 578.8463095781008
    - if: {seconds: strictly not high, colour_brought: strictly below medium, detail_lost: strictly at most medium}
      then: no_logo
      confidence: 0.9967860853545606
      support: 401.1770167076944
    - if: {pattern_surge: not extremely high, residue_surplus: strictly not high, share_of_two_steps: strictly fairly high}
      then: no_logo
      confidence: 0.9947737734992087
      support: 265.5216217274909
    - if: {seconds: strictly at least medium, colour_haste: strictly not very low, foreign_colour: strictly not very high, detail_lost: fairly high}
      then: no_logo
      confidence: 0.878923206464129
      support: 181.485217528749
    - if: {seconds: above medium, colour_spike: strictly at least medium, detail_lost: strictly above medium}
      then: no_logo
      confidence: 0.8569933715297281
      support: 191.25958288518646
    - if: {colour_spike: strictly fairly high, outlying_colour: strictly not extremely high, pattern_surge: not extremely high, detail_lost_surplus: strictly not high}
      then: no_logo
      confidence: 0.8772985187716336
      support: 216.5530593876492
    - if: {pattern_surge: not extremely high, detail_lost: strictly above medium, detail_lost_surplus: below medium, contrast_dip: strictly not extremely low}
      then: no_logo
      confidence: 0.8598547484128463
      support: 190.58979718518364
    - if: {colour_haste: strictly at most medium, foreign_colour: strictly not high, detail_lost: strictly above medium, fade_steadiness: strictly below medium}
      then: no_logo
      confidence: 0.9183798970181128
      support: 194.9212241908871
    - if: {colour_spike: strictly high, outlying_colour: strictly not extremely high}
      then: no_logo
      confidence: 0.8365722836213125
      support: 148.28665007424925
    variables:
      seconds:
        strictly not high: {falling: [0.961, 1.392]}
        strictly at least medium: {rising: [0.364, 0.558]}
        above medium: {rising: [0.363, 0.976]}
      colour_surge:
        strictly not low: {rising: [1.25, 1.63]}
      colour_haste:
        strictly at most medium: {falling: [2.929, 3.389]}
        strictly not very low: {rising: [1.04, 1.205]}
        strictly at least medium: {rising: [1.731, 1.95]}
      colour_spike:
        strictly at least medium: {rising: [2.91, 3.692]}
        strictly fairly high: {rising: [4.41, 6.99]}
        strictly high: {rising: [6.59, 8.89]}
      foreign_colour:
        strictly not high: {falling: [0.619, 0.726]}
        strictly not very high: {falling: [0.738, 0.845]}
        strictly fairly high: {rising: [0.4609, 0.5355]}
      outlying_colour:
        strictly not extremely high: {falling: [54.34, 57.63]}
        broadly not high: {falling: [0.2, 89.3]}
        strictly above medium: {rising: [3.6, 6.62]}
        at least medium: {rising: [0.22, 7.55]}
      colour_brought:
        strictly below medium: {falling: [0.079, 0.29]}
        strictly at most medium: {falling: [0.155, 0.501]}
        strictly not extremely high: {falling: [0.755, 0.863]}
        strictly above medium: {rising: [0.128, 0.24]}
      colour_change_for_motion:
        strictly not very low: {rising: [0.00425, 0.00679]}
      band_surplus:
        strictly not low: {rising: [8.9, 16.71]}
      pattern_surge:
        not extremely high: {falling: [2.53, 11.39]}
        strictly not extremely low: {rising: [0.8245, 0.8885]}
      texture_change:
        strictly not extremely high: {falling: [1.581, 1.892]}
      detail_lost:
        strictly at most medium: {falling: [0.8469, 0.8877]}
        strictly above medium: {rising: [0.635, 0.816]}
        fairly high: {rising: [0.749, 0.906]}
      detail_lost_surplus:
        strictly not high: {falling: [0.2353, 0.2954]}
        below medium: {falling: [0.007, 0.192]}
      residue_surplus:
        strictly not high: {falling: [16.75, 23.04]}
      faded_share:
        strictly not low: {rising: [0.874, 0.93]}
      fade_steadiness:
        strictly below medium: {falling: [1.212, 1.408]}
        strictly at most medium: {falling: [1.49, 1.626]}
      share_of_two_steps:
        strictly at most medium: {falling: [0.8498, 0.9062]}
        strictly not high: {falling: [0.9234, 0.9821]}
        strictly fairly high: {rising: [0.794, 0.918]}
      contrast_dip:
        strictly not extremely high: {falling: [2.573, 3.079]}
        strictly not extremely low: {rising: [-1.384, -1.067]}
      texture_evening:
        strictly at most medium: {falling: [0.151, 0.2207]}
        strictly not extremely high: {falling: [0.3918, 0.4793]}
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
    bias: -5.5289
    weights:
      coarseness: '-0.1963'
      colour_variety: '0.004256'
      commonest_colour: '0.06738'
      corner_bend: '-0.07121'
      cut_off_figure: '-0.002076'
      dark_share: '-0.1904'
      edge_tilt: '1.054'
      even_texture: '-0.02062'
      face_count: '-0.03727'
      figure_sizes: -0.03784 0.03467 0.1437 0.01979 0.09823 0.1717 -0.06615 -0.09554 -0.04789 -0.01276 -0.03925 -0.04556 0.02201 0.3068 0.4785 -0.2874 -0.5466 0.001162 -0.02834 -0.06282 -0.07316 -0.03155 0.0007426 0.01133
      fine_detail: '0.06164'
      flat_share: '0.01659'
      grass_at_bottom: '0.1509'
      grass_at_top: '-0.0728'
      grass_in_centre: '0.2414'
      grass_roughness: '0.06595'
      grass_share: '0.19'
      grass_tone: -0.4091 0.02045 -0.179
      grass_underfoot: '0.0568'
      largest_face: '-0.0174'
      open_grass: '0.2044'
      patches: -0.01035 0.03904 0.03688 0.02904 -0.0711 -0.02571 -0.02393 -0.06252
      pitch_share: '0.1513'
      player_count: '0.1143'
      player_thickness: '-0.1043'
      saturation: '-0.05907'
      shallow_focus: '0.04235'
      skin_share: '0.065'
      tallest_player: '-0.09545'
      texture_layout: 0.07516 0.07043 0.053 0.07573 0.06097 0.03851 0.004552 0.05528 0.04567 0.008874 -0.03906 0.0006501 0.03407 0.02457 -0.01222 -0.0825 0.3219 0.2252 0.01687 0.07303 0.08487 -0.006051 0.104 -0.01877 0.03731 -0.02072 -0.01827 -0.01012 -0.0837 0.2614 -0.06823 0.01131 -0.05065 -0.02173 -0.1065 -0.04635 -0.08905 -0.06828 -0.1099 -0.0708 -0.1267 -0.1203 -0.09507 -0.02168 -0.0996 -0.1328 -0.1772 -0.1601 0.06049 -0.2192 -0.3143 -0.007933 -0.003878 -0.09492 -0.08597 -0.02437 0.07114 0.05344 -0.04176 0.8174 0.06019 0.04322 -0.02023 0.05786 0.006458 -0.02432 -0.05888 0.03283 -0.01582 -0.04132 -0.06108 -0.04689 0.03172 -0.03154 -0.04205 -0.04303 -0.186 -0.1218 -0.07949 0.01641 -0.1854 -0.01846 0.03422 -0.0224 -0.05847 -0.02901 0.04575 0.0394 -0.004312 0.4629 0.04184 0.06481 0.01161 0.01583 0.0275 0.01954 -0.009042 0.05005 0.0006327 0.02979 0.01512 -0.00387 0.03336 0.06953 0.04608 0.0292 0.004966 0.03971 -0.1223 0.08349 -0.1097 -0.0201 0.06879 0.04741 -0.05385 -0.03042 0.01084 0.0108 -0.002766 -0.002144 0.04042 0.07144 0.009021 0.06563 -0.0161 -0.006832 -0.04893 0.01285 -0.03023 -0.01753 -0.06216 -0.0696 -0.01942 0.01563 -0.03699 -0.08254 -0.01757 -0.03297 1.102e-05 -0.07466 -0.2336 -0.01296 0.03352 -0.06245 -0.06831 -0.04238 0.05031 0.03695 -0.01888 0.3415
      texture_mix: 0.2612 0.9124 -0.1271 0.5217 0.3505 0.09237 1.046 0.8017 0.7029 0.08124 0.04292 0.6925 0.453 1.707 0.004036 0.2266 -0.2968 -0.3996 -1.017 -0.004794 -0.1237 -0.2587 -0.2731 -0.2919 0.08496 -0.1597 0.1308 0.0921 0.09292 0.5066 0.2026 0.1265 0.9626 -0.7404 -0.2875 -0.1392 -0.3225 -1.256 -0.377 0.8525 -0.3304 -0.3011 0.009647 0.6959 0.06466 -0.2535 -0.2189 0.6107 -0.4287 -0.5512 -0.3644 -0.05768 -1.543 0.09737 0.05201 -1.054 -0.5765 -0.04539 0.1029 -0.7421 -0.177 -0.1911 -0.3764 -0.3049 0.06006 0.2266 -0.2879 -0.3614 0.2828 0.6486 0.0294 0.5649 0.2433 -0.4493 0.2954 -0.8192 -0.07736 0.0185 -1.203 -0.9334 -0.006462 -0.04607 -0.7892 -0.5118 0.6721 -1.167 -0.6981 -0.5823 -1.037 -0.5764 -0.3796 -0.2848 0.4296 0.4241 0.7327 0.2348 0.12 -0.4992 0.8106 0.0967 -0.1217 -0.1753 -0.6103 -0.1509 0.02331 -0.6821 0.8106 0.9754 0.1512 -0.5645 1.134 0.2356 -0.1873 -1.126 0.3839 -0.2038 -0.3339 -0.469 0.05917 -0.09957 -1.231 0.2431 1.319 1.273 -0.4621 0.3007 0.6926 0.01232 -0.7677 0.07691 0.3393 -0.6122 -0.5433 -0.2677 -0.1633 0.07541 -0.07638 0.7212 0.6459 0.6948 0.3719 0.9344 0.5129 0.3642 -0.3477 -0.4772 -0.8805 1.393 -1.373 -0.7697 -0.3526 -0.07057 0.05933 -0.3838 1.367 1.049 0.9056 0.02184 1.233 0.1108 0.5325 -0.4672 -0.108 -0.9097 0.8539 -1.502 -0.1025 -1.119 0.02106 -0.1391 -0.06385 -0.4532 -0.06585 -0.2268 -0.09155 -0.8086 0.6572 0.5059 -0.4883 -0.9628 1.643 -0.1937 0.2133 0.2017 1.167 0.2025 0.01886 0.03032 -0.4078 -0.07322 1.817 0.09737 1.095 -0.1598 2.413 -0.5051 1.161 -0.7223 2.008 2.033 1.947 -0.9765 0.59 -0.121 -0.1526 -0.1946 0.776 0.4586 0.2197 -0.171 1.473 1.867 1.6 2.407 1.005 1.445 1.298 1.453 -0.7919 0.1283 -0.02344 1.363 -1.199 0.02457 1.915 0.02097 0.9085 1.093 0.2788 0.3771 -0.1298 -0.4868 0.06781 -0.2915 -0.6245 0.1478 0.7141 -0.06336 0.09955 0.074 0.05853 -0.4938 -0.5581 -0.4729 -0.3331 -0.4708 -0.5028 -0.01018 -0.3204 0.1696 0.02024 -0.2773 -0.09049 0.8055 -0.5642 -0.4442 0.02895 0.1488 0.3127 -0.5644 0.583 -0.3021 -0.3816 -0.1734 0.2866 -0.6119 -0.1761 -0.7617 -0.2967 0.4033 -0.2085 0.08543 -0.27 0.4457 0.08972 -0.02339 0.5976 -0.2359 0.4201 -0.1561 0.149 -0.4557 0.4212 -0.7243 -0.4811 -0.2746 0.6114 -0.548 -0.8245 -0.6789 -0.2514 -0.1925 0.1357 -0.05104 0.1906 0.0602 0.1088 0.1018 -0.1707 -0.01739 -1.144 0.9548 0.758 -0.3015 -1.302 0.8081 0.5305 -0.15 -1.822 0.2978 -0.6731 0.05462 -0.7732 0.05967 -0.5263 0.1083 0.4388 0.5921 -0.04568 0.4325 0.223 -0.008818 0.4435 0.5785 -0.01115 -0.1087 -0.1485 -0.05498 0.03506 -0.2496 -0.0955 0.01171 0.0006447 -0.5043 -0.006988 0.1028 0.3118 0.2151 -0.1435 0.3251 0.8597 0.1081 -0.1288 0.2582 0.5475 0.9254 -0.186 0.3265 -0.04908 0.01645 0.00842 -0.2823 -0.3883 -0.684 -0.8438 0.2387 -0.5963 -0.7773 -0.8167 0.8941 -0.7535 -0.27 -0.7366 1.067 0.4433 0.2638 -0.02371 -0.687 -0.1823 -0.4018 0.4878 0.01783 0.1716 0.165 0.05582 -0.06339 -0.2075 0.02637 -0.3025 -0.678 -0.5738 -0.1665 -0.789 -0.9459 -0.7618 -0.7027 -0.1223 -0.4005 -0.3692 -0.6411 0.27 -0.05689 -0.3137 0.1116 -0.6769 -0.559 0.3651 -0.4659 -0.4633 0.0367 -0.3973 -0.2629 -0.2019 -0.05567 0.1552 0.02288 -0.5841 -0.08989 0.9689 0.916 -0.1363 -1.325 1.258 0.4981 -1.759 -0.1569 -0.7996 -0.1117 -2.17 -0.8873 -1.085 -0.6803 0.319 -0.2194 0.8036 -0.0816 -1.234 -0.2499 -0.3949 -0.2433 0.1641 0.4558 0.1439 -0.003411 -0.00895 1.397 0.01791 0.2082 0.8667 1.861 -0.1475 0.5411 0.3127 0.009343 -0.9655 -0.1205 -0.3621 0.1386 0.2626 0.8924 0.1303 -0.7173 -0.6518 0.259 -1.976 -2.936 0.2871 1.168 2.012 -0.3292 -0.962 0.7929 0.446 -0.3501 0.07653 0.5452 0.02023 -0.5616 0.09834 -0.522 -0.1516 -0.03612 0.0216 -1.866 0.2665 0.6043 -0.1436 -0.5682 0.2778 0.4214 0.3486 -1.048 -0.4548 -0.4491 0.4523 -0.3546 0.1975 -0.01478 0.09867 0.3282 0.2491 -0.04861 0.01542 -0.4036 -0.5226 -0.1607 -0.9543 0.04444 -0.6783 -0.7804 0.2249 1.158 0.9355 0.2887 -0.02528 -0.0728 -0.0909 0.04269 0.1163 0.6009 0.2214 0.4835 0.3916 0.04154 0.3025 -0.3141 0.3597 0.2258 0.3898 0.08007 0.286 0.5474 -0.6386 0.1707 0.4127 1.067 0.6905 0.3333
      tones: -0.005905 -0.07195 -0.32 -0.004138 -0.1801 0.02667
      typical_player: '-0.1426'
  penalty_area:
    bias: -4.2521
    weights:
      corner_bend: '0.04058'
      edge_tilt: '-0.2842'
      grass_at_bottom: '0.0674'
      grass_at_top: '0.175'
      grass_in_centre: '-0.1177'
      grass_roughness: '-0.07564'
      grass_share: '0.002909'
      grass_tone: 0.3456 0.2186 -0.1354
      grass_underfoot: '0.117'
      open_grass: '-0.05188'
      pitch_share: '-0.188'
      box_lines: '0.2949'
      halfway_line: '-0.2544'
      perspective: 0.1015 0.07118 0.03791 0.009853 -0.001095 0.009853 0.03791 0.07118 0.1015 -0.5204 -0.7839 -0.9433 -0.6891 0.6891 0.9433 0.7839 0.5204 -0.01779 0.217 -0.06963 0.1581 -0.3197 0.2305 0.3253 -0.3594 0.3253 0.2305 -0.3197 0.1581 -0.06963 0.217 -0.01779 0.3064 -0.01401 0.2703 -0.1954 -0.1007 -0.2231 -0.8116 -0.09568 0.1272 -0.3367 -0.3367 0.1272 -0.09568 -0.8116 -0.2231 -0.1007 -0.1954 0.2703 -0.01401 0.3064 0.02717 -0.08708 0.115 0.1516 0.06516 -0.06861 -0.1304 -0.315 0.1145 -0.06747 -0.06747 0.1145 -0.315 -0.1304 -0.06861 0.06516 0.1516 0.115 -0.08708 0.02717 -0.1509 0.1611 0.4844 0.1439 0.1086 -0.03646 0.07602 -0.03748 0.0388 -0.00127 -0.00127 0.0388 -0.03748 0.07602 -0.03646 0.1086 0.1439 0.4844 0.1611 -0.1509 -0.4528 -0.3972 -0.1071 0.07658 0 0.07658 -0.1071 -0.3972 -0.4528 0.5509 0.04865 -0.1616 -0.06205 -0.06205 -0.1616 0.04865 0.5509 0.7852 -1.025 0.8217 0.5651 2.47 2.621 1.409 0 1.409 2.621 2.47 0.5651 0.8217 -1.025 0.7852 -0.5811 -0.1715 -0.1861 0.2937 0.6082 0.5205 0.7183 1.211 1.413 -0.04464 -0.04464 1.413 1.211 0.7183 0.5205 0.6082 0.2937 -0.1861 -0.1715 -0.5811 0.1895 -0.212 -0.08346 -0.1273 -0.1313 -0.261 0.128 -0.1898 1.018 0.2081 0.2081 1.018 -0.1898 0.128 -0.261 -0.1313 -0.1273 -0.08346 -0.212 0.1895 -1.401 0.1134 0.9971 0.2469 0.3139 0.3833 0.8443 -0.05452 0.2109 -0.527 -0.527 0.2109 -0.05452 0.8443 0.3833 0.3139 0.2469 0.9971 0.1134 -1.401 0.09876 0.09238 0.0636 0.01824 -0.001095 0.0009521 0.008181 0.0389 0.08339 -0.4403 -0.4942 -0.5692 -0.2431 0.05602 0.176 0.2954 0.1405 0.01036 0.3642 0.1001 0.2177 -0.7615 0.1347 0.3354 -0.3594 0.1806 0.2378 0.7154 -0.4489 -0.6486 -0.07832 -0.04218 0.3301 0.1582 0.4533 -0.06362 0.02659 -0.04361 -0.5788 -0.08652 0.03072 0.04485 -0.4501 0.1859 -0.02428 -0.6913 -0.3129 -0.5156 -0.4018 -0.4119 -0.2283 0.2096 0.05007 -0.04764 0.1044 0.1466 0.04916 0.001838 -0.06988 -0.2117 -0.02476 0.04034 -0.1612 0.2058 -0.2368 -0.09582 -0.1159 -0.007201 -0.04985 0.07121 -0.1156 0.0001709 -0.1623 0.3611 0.5449 0.08321 -0.1215 -0.3007 0.03898 -0.004957 -0.02733 0.01216 -0.0155 0.09801 -0.06306 0.09685 0.2243 0.2792 0.09496 -0.1073 -0.1333 -0.1127
      pitch_lines: '0.1798'
      slanted_boards: '0.1847'
  near_players:
    bias: 8.0405
    weights:
      coarseness: '0.2049'
      colour_variety: '0.007149'
      commonest_colour: '-0.1223'
      corner_bend: '0.02731'
      cut_off_figure: '0.02335'
      dark_share: '0.09583'
      edge_tilt: '-0.2082'
      even_texture: '0.008506'
      face_count: '0.01955'
      figure_sizes: 0.04613 -0.03245 -0.1259 0.001169 -0.0614 -0.135 0.08353 0.104 0.07928 0.0319 0.0108 0.01799 -0.0392 -0.2364 -0.4563 0.1646 0.4724 0.01874 0.03695 0.05883 0.06538 0.03315 0.001432 -0.01015
      fine_detail: '-0.08358'
      flat_share: '-0.05762'
      grass_at_bottom: '0.0379'
      grass_at_top: '0.07363'
      grass_in_centre: '-0.1203'
      grass_roughness: '0.007311'
      grass_share: '-0.03642'
      grass_tone: -0.1339 -8.035e-05 0.1049
      grass_underfoot: '0.122'
      largest_face: '0.00909'
      open_grass: '0.005763'
      patches: -0.09657 -0.09481 -0.08172 -0.06405 0.007049 -0.001133 0.001943 0.02515
      pitch_share: '-0.01475'
      player_count: '-0.08105'
      player_thickness: '0.1251'
      saturation: '-0.04692'
      shallow_focus: '-0.1059'
      skin_share: '-0.08743'
      tallest_player: '0.1015'
      texture_layout: -0.1141 -0.07811 -0.06765 -0.1035 -0.09495 -0.04775 -0.0332 -0.07576 -0.08754 -0.01862 0.001369 -0.03848 -0.0971 -0.007846 0.01492 0.0257 -0.3806 -0.2822 -0.02252 -0.1057 -0.0868 -0.003434 -0.07824 0.0361 -0.01966 0.009771 0.01845 0.01452 0.05768 0.2009 0.07651 0.03684 0.08144 0.03488 0.1138 0.07655 0.09774 0.09514 0.1116 0.0898 0.1193 0.1238 0.08534 0.09857 0.1455 0.1287 0.1303 0.137 -0.03742 0.1239 0.1131 -0.01534 0.01117 0.04451 0.0232 0.01254 -0.04106 -0.03033 0.03422 -0.7618 -0.05908 -0.01205 0.0249 -0.06809 0.002222 0.05343 0.06617 0.0032 0.0258 0.06168 0.05908 0.06208 -0.01387 0.05912 0.06182 0.04987 0.144 0.1128 0.08915 -0.02282 -0.02666 -0.007877 -0.01323 -0.03575 0.03757 0.01542 0.001271 0.007722 0.02497 -0.1235 -0.09412 -0.05078 -0.0193 -0.06117 -0.05871 0.0003287 0.008424 -0.03966 -0.03159 0.0005341 -0.008908 0.01062 -0.06289 -0.03756 -0.04869 -0.02482 -0.0652 -0.05297 0.112 -0.09589 -0.09625 -0.01041 -0.049 -0.07123 0.02763 0.03609 0.0326 0.02688 0.01825 0.2686 -0.03585 -0.0228 0.01628 -0.06897 0.02371 0.04127 0.05808 0.01665 0.03498 0.04426 0.06008 0.06823 0.009671 0.0434 0.064 0.07804 -0.06188 -0.00517 0.009617 -0.009754 0.02345 -0.01352 -0.02453 0.02141 0.01071 0.02325 -0.01149 -0.003111 0.02031 -0.189
      texture_mix: -0.06844 -0.8551 0.1943 -0.4059 0.02239 0.09683 -0.729 -0.3755 -0.2284 0.07539 0.1472 -0.5392 -0.2269 -1.33 0.1649 -0.3326 0.2736 0.5868 0.5953 0.215 0.162 0.2347 0.239 0.2831 0.1204 0.2353 0.005587 0.06077 -0.266 -0.09634 0.3212 -0.01937 -0.3226 0.5284 0.227 0.1122 0.4354 0.6511 -0.0298 -0.6987 0.2648 0.5116 0.2918 -0.0187 0.114 0.2828 0.1266 -1.052 -0.2478 0.5897 0.1943 0.279 1.045 0.393 0.09769 0.6514 0.2444 0.01355 0.06611 0.4148 0.1816 0.1022 0.4091 0.2299 0.1089 0.09978 0.2147 -0.1155 -0.3804 -0.5192 0.05778 -0.2731 0.1818 0.1293 0.1646 0.5875 0.1111 0.0535 1.129 0.267 -0.9737 -0.1908 0.7176 0.6046 -1.035 0.4887 0.4409 1.015 1.279 1.047 0.3993 0.1619 -0.2503 -1.021 -0.4232 0.2546 -0.189 -0.09547 0.0438 -0.09051 -0.03821 0.1781 0.7906 0.3398 -0.0362 0.7286 -0.5869 -0.5325 0.07466 0.5928 -0.8255 -0.5644 0.2064 0.8381 -0.08587 0.2056 0.3715 0.2681 0.1161 0.1585 0.9979 -0.1665 -1.015 -0.7023 0.5936 -0.05065 -0.3338 -0.08119 1.158 -0.3842 -0.2337 0.3006 0.6101 0.2495 0.2154 0.1237 -0.2652 -1.3 -0.9464 -0.8776 -0.5363 -1.416 -0.5312 -0.8762 0.3744 0.5108 1.063 -1.019 1.244 0.6321 0.8222 -0.06463 -0.04119 0.5244 -1.546 -0.9639 -0.7052 0.05749 -1.721 -0.286 -0.5484 0.1653 -0.08512 0.7185 -0.554 1.147 0.2082 1.031 -0.1627 0.1442 0.05247 0.6436 -0.08631 0.1175 0.2989 0.8645 -0.8495 -0.6749 0.455 0.6835 -1.339 -0.0903 -0.254 -0.1564 -0.5351 -0.02025 0.05583 -0.07465 0.1452 0.04863 -0.7878 0.6374 0.06412 0.5224 -1.468 0.04767 -1.819 0.645 -1.803 -1.45 -0.9124 0.2756 -1.038 0.4184 0.435 0.3497 -0.05757 0.06003 0.01307 0.09057 -0.5024 -1.353 -0.8325 -1.702 0.7876 -0.3057 -0.2073 -0.7834 2.202 0.2086 0.3825 -0.6723 1.897 0.2017 -0.9154 0.3036 -0.8438 -0.9347 -0.1793 -0.3238 0.1438 0.1611 -0.1269 0.0968 0.3784 -0.4921 -0.6006 -0.09328 -0.4482 0.00789 0.1149 0.4773 0.4188 0.2564 0.5696 0.7353 0.5525 -0.0697 0.2258 -0.1132 -0.002131 0.04356 0.03699 -0.4646 0.02018 -0.008885 -0.3186 -0.0704 -0.4175 0.1263 -0.08373 0.1024 -0.2049 -0.3484 -0.17 -0.1233 -0.2703 0.1562 -0.2589 -0.1361 0.3272 -0.1281 0.09525 -0.337 -0.159 0.00598 -0.4591 0.2119 -0.2309 0.1035 0.06181 0.5984 0.006406 0.8161 0.3778 0.4668 -0.233 0.5922 0.1029 0.2803 0.1089 0.1471 -0.3436 -0.1529 -0.132 -0.02619 -0.03584 -0.06649 0.1388 0.02129 1.056 -1.011 -0.3152 0.112 1.292 -1.134 -0.232 -0.06144 1.959 -0.903 0.5421 0.1567 1.053 -0.5113 0.3259 0.5081 -0.383 -0.6344 0.06162 -0.3056 -0.04466 -0.09545 -0.3587 -0.2664 0.02519 0.004628 -0.07572 -0.133 -0.1154 0.08302 -0.05593 -0.103 -0.225 0.04355 0.03524 -0.1549 -0.4448 -0.1919 0.06434 -0.2699 -0.5375 0.0002285 0.1077 -0.2188 -0.2109 -0.6469 0.1441 -0.09864 0.1118 -0.1647 0.01719 0.01244 0.1276 0.2213 0.3662 -0.3691 0.3078 0.1832 0.3145 -0.8892 0.4971 -0.2293 0.464 -1.074 -0.3431 -0.5439 -0.2059 0.3997 0.01583 0.327 -0.2092 -0.2895 -0.08049 -0.1135 -0.2026 -0.1591 0.1775 0.01841 0.3305 0.5293 0.4209 0.2103 0.6309 0.7354 0.5773 0.5059 0.2774 0.4325 0.5036 0.4638 -0.02147 0.04866 0.4125 0.03173 0.2407 0.1761 -0.2948 0.3392 0.2334 -0.07104 0.3092 0.08607 0.05335 0.1525 -0.08742 -0.004784 0.254 0.3233 -0.3136 -0.4861 0.1693 1.177 -0.1383 0.1237 1.453 0.0662 1.055 0.512 1.891 0.7856 1.056 0.7674 -0.07732 0.4355 -0.6587 0.4057 1.076 0.1034 0.5429 0.3776 0.1934 -0.1335 -0.2096 0.02951 0.02574 -0.5093 0.1633 0.02971 -0.4881 0.1195 0.5424 -0.2333 0.02018 1.299 1.475 0.5507 0.9495 -0.2906 -0.3144 -1.236 1.098 0.8491 0.4264 0.598 0.3555 3.502 -0.693 -0.8065 -2.011 0.1439 1.173 -0.4815 -0.04099 -0.1196 -0.01066 -0.4906 0.14 0.3325 -0.255 0.7083 0.5288 0.3082 0.09406 1.648 0.02612 -0.311 0.1884 0.467 -0.2065 -0.351 -0.155 0.8894 0.5367 0.3284 -0.5196 0.1107 -0.2165 0.1136 -0.2645 -0.4326 -0.2346 0.4103 0.173 0.611 0.2884 0.1155 0.7041 -0.4275 0.4276 0.8851 0.0003049 -1.405 -0.6896 -0.2763 0.06024 -0.4101 -0.09131 -0.09008 0.03346 -0.2653 0.1119 -0.4098 -0.06234 0.145 -0.05336 0.6809 -0.3068 -0.07982 -0.01692 0.0349 -0.1078 -0.2951 0.3096 -0.336 -0.434 -0.9917 -0.4638 -0.2123
      tones: 0.01816 -0.009479 -0.003086 0.003641 0.02943 0.0325
      typical_player: '0.1409'
      box_lines: '-0.01994'
      halfway_line: '-0.2629'
      perspective: 0.07714 0.05943 0.04348 0.04609 0.04569 0.04609 0.04348 0.05943 0.07714 -0.04007 -0.03881 0.08578 0.06576 -0.06576 -0.08578 0.03881 0.04007 0.08046 -0.02787 -0.1164 -0.2405 -0.2214 -0.3812 -0.09033 -0.2744 -0.09033 -0.3812 -0.2214 -0.2405 -0.1164 -0.02787 0.08046 -0.04031 -0.06825 -0.07115 -0.09578 -0.223 -0.07217 -0.1192 -0.3954 -0.2116 -0.203 -0.203 -0.2116 -0.3954 -0.1192 -0.07217 -0.223 -0.09578 -0.07115 -0.06825 -0.04031 0.06097 0.04351 0.02076 0.012 -0.07131 -0.1295 -0.08625 -0.05199 0.006108 -0.07034 -0.07034 0.006108 -0.05199 -0.08625 -0.1295 -0.07131 0.012 0.02076 0.04351 0.06097 -0.005784 -0.01057 0.005723 0.09462 0.1122 0.1604 0.1124 0.1273 0.1237 0.0805 0.0805 0.1237 0.1273 0.1124 0.1604 0.1122 0.09462 0.005723 -0.01057 -0.005784 -0.1419 -0.17 -0.3484 -0.3691 0 -0.3691 -0.3484 -0.17 -0.1419 -0.06569 -0.1991 -0.1727 -0.1819 -0.1819 -0.1727 -0.1991 -0.06569 0.3321 0.4078 0.03721 -0.03467 0.1463 -0.1368 0.2949 0 0.2949 -0.1368 0.1463 -0.03467 0.03721 0.4078 0.3321 -0.1219 0.296 -0.1049 -0.06814 -0.01798 0.0294 0.3396 -0.1577 -0.3041 -0.4864 -0.4864 -0.3041 -0.1577 0.3396 0.0294 -0.01798 -0.06814 -0.1049 0.296 -0.1219 0.2894 -0.05068 0.02361 0.03457 0.002657 -0.08938 -0.1307 -0.1751 -0.04832 0.2766 0.2766 -0.04832 -0.1751 -0.1307 -0.08938 0.002657 0.03457 0.02361 -0.05068 0.2894 -0.203 -0.1874 -0.2712 -0.2 -0.2461 0.01555 0.04901 0.05093 0.2028 0.1737 0.1737 0.2028 0.05093 0.04901 0.01555 -0.2461 -0.2 -0.2712 -0.1874 -0.203 0.03088 0.01746 0.02411 0.03865 0.04569 0.05089 0.05838 0.09222 0.1053 0.01442 0.08527 0.132 0.09106 0.07149 0.08317 0.176 0.0693 0.008607 0.04561 -0.04412 -0.1064 -0.3298 -0.3411 0.02543 -0.2744 -0.1854 -0.1787 0.1661 -0.2619 -0.1854 -0.1072 0.1244 -0.07182 -0.06706 -0.05188 -0.04805 -0.1035 -0.001924 -0.2121 -0.2324 -0.07601 -0.1586 -0.1598 -0.2797 -0.3968 0.1071 -0.1215 -0.2377 -0.09132 -0.06227 -0.03833 0.007101 0.04717 0.01284 0.003157 0.006469 -0.02629 -0.07435 -0.1013 -0.05457 0.01877 -0.07034 -0.06062 -0.008353 -0.01981 0.003365 -0.06354 -0.08048 0.01149 0.04001 0.07061 0.07227 -0.007195 -0.0245 -0.04885 -0.01568 0.04339 0.1402 0.09882 0.08004 0.1045 0.08492 0.06625 0.122 0.148 0.1006 0.1363 0.1243 0.1741 0.09905 0.009644 -0.003296
      pitch_lines: '-0.03098'
      slanted_boards: '-0.02152'
  subject_size:
    bias: 8.284
    weights:
      coarseness: '-0.004388'
      colour_variety: '0.009237'
      commonest_colour: '0.07815'
      corner_bend: '0.1095'
      cut_off_figure: '0.01538'
      dark_share: '0.3097'
      edge_tilt: '0.3967'
      even_texture: '0.0452'
      face_count: '-0.06932'
      figure_sizes: -0.1104 -0.1371 -0.08287 0.05174 -0.06663 -0.06661 0.007744 -0.0975 0.01909 0.00924 0.006742 0.02973 -0.004549 -0.0284 0.06672 -0.006988 -0.1076 0.003249 0.01336 0.02293 0.03254 0.05114 0.1039 0.1128
      fine_detail: '-0.0373'
      flat_share: '-0.06693'
      grass_at_bottom: '-0.09268'
      grass_at_top: '0.07067'
      grass_in_centre: '-0.003986'
      grass_roughness: '-0.04659'
      grass_share: '-0.01108'
      grass_tone: 0.3566 -0.02852 0.0241
      grass_underfoot: '-0.2704'
      largest_face: '0.03114'
      open_grass: '-0.1182'
      patches: 0.1281 0.06526 0.02078 -0.05747 0.0921 0.06603 0.03059 0.03849
      pitch_share: '-0.02826'
      player_count: '-0.03909'
      player_thickness: '0.08385'
      saturation: '0.1694'
      shallow_focus: '0.1476'
      skin_share: '0.1098'
      tallest_player: '-0.005131'
      texture_layout: -0.02368 -0.051 -0.04901 -0.03063 -0.00601 -0.03342 -0.02249 -0.04506 0.033 -0.01278 -0.01047 -0.009121 0.09071 -0.05091 0.0101 -0.02446 -0.1018 -0.06062 0.00424 0.08193 -0.02265 0.05138 -0.03334 0.01661 -0.01731 0.04928 0.01773 0.009753 -0.05416 0.2989 -0.128 -0.1122 -0.1241 -0.1128 -0.1248 -0.07284 -0.07101 -0.1245 -0.0994 -0.01923 -0.05903 -0.05647 -0.1344 -0.0001874 -0.09181 -0.08809 -0.2421 -0.1458 -0.02789 -0.1007 -0.05972 0.01315 -0.01319 0.08353 -0.02253 0.06836 0.004007 -0.005139 -0.02602 -0.2047 0.007965 0.005329 0.01092 0.05425 -0.02974 -0.02529 0.004473 -0.0124 -0.02233 -0.03761 -0.0006748 -0.02496 0.0001076 -0.05152 -0.009106 -0.02041 -0.2447 -0.1814 -0.02915 -0.326 -0.04403 0.03996 -0.06224 0.09071 -0.03646 -0.006833 -0.01087 -0.01256 0.0333 0.01119 0.1685 0.01119 0.05991 0.1118 0.1701 -0.04056 0.03318 0.0685 0.1633 -0.05903 0.01237 0.03083 0.177 -0.04878 0.08881 0.04521 0.02094 0.04651 -0.08052 -0.2444 0.1532 0.0241 -0.03081 0.1459 0.02296 -0.03769 -0.05738 -0.03265 0.08769 0.09924 -0.01618 -0.1016 -0.08586 -0.03623 -0.01548 -0.09717 -0.04487 -0.07929 0.02131 -0.06566 -0.01592 -0.02428 0.05862 -0.02186 0.05498 0.002205 -0.2107 -0.1046 -0.006097 -0.1034 0.009674 0.02994 -0.01687 0.07823 0.02328 0.02597 -0.01355 -0.00848 0.04091 -0.2111
      texture_mix: 0.1425 0.0835 0.1078 -0.3596 -0.1392 0.3296 0.01065 -0.06404 -0.5278 0.3794 0.1815 -0.2536 -0.1663 -0.2748 0.114 0.07616 0.06937 -0.3971 -1.249 -0.2262 0.1296 -0.4358 0.06823 0.3239 -0.6104 -0.1351 -0.07286 0.2032 -0.5289 -0.3253 -0.251 -0.02391 -0.8341 -0.4688 -0.1398 0.3008 0.1798 -0.1497 -0.04056 0.008273 0.275 -0.2016 -0.419 0.0397 -0.1463 1.485 0.1512 -0.2465 0.543 -0.5858 0.2049 -0.604 0.3129 -0.6506 -0.06006 0.3055 0.8395 0.4227 1.223 -0.1827 -0.07109 0.2399 -0.2057 -0.1519 -0.07245 0.05236 -0.2569 -0.2161 0.328 0.1775 -1.483 -0.1527 -0.7092 0.3749 -0.678 -0.2355 -0.2502 0.04974 0.5323 -0.5588 -0.4691 -0.5225 0.5557 -0.6803 -0.1577 0.01414 0.07553 -0.06885 0.2666 0.3034 0.05902 -0.008494 0.1372 -0.8684 -0.117 -0.3856 0.3866 -0.9213 -0.4677 -0.9214 0.0875 -0.4292 -0.06534 0.135 0.2141 0.2796 -0.7667 0.1864 -0.1621 0.9063 -0.3976 0.08749 -0.1992 0.8697 -0.1897 0.3455 -0.1447 0.1722 -0.005202 0.1444 -0.5471 0.7053 -0.1587 0.5313 -1.324 -0.3725 -0.05145 -0.5276 -0.887 0.05472 0.1731 -0.02032 0.03969 0.09097 0.05113 0.04117 -0.5359 -0.37 -0.2342 0.7438 -1.028 -0.6062 0.2972 0.497 -0.6334 -1.139 0.8911 -0.2747 0.04171 -0.4675 -0.1387 0.2977 0.1129 -0.1556 -0.6297 -0.1129 0.7221 -0.8816 -0.4626 0.02731 0.7546 -0.6054 -0.3973 0.6263 -0.02048 0.5167 -0.07517 0.6329 0.5966 0.2612 0.1268 -0.609 -0.1219 -0.5487 -0.6261 -0.4258 -0.3199 -0.3385 -0.6374 -0.4777 -1.356 -0.4555 -0.05355 0.2401 -0.1085 -0.03118 0.1602 0.5747 0.4561 0.021 -1.818 -1.448 1.093 -0.11 -1.89 -0.6766 3.591 -1.108 1.01 0.7784 0.8525 -1.918 -0.261 0.2369 0.04672 -0.5947 -0.1865 0.1727 0.3505 0.05201 0.8273 1.305 -1.18 0.1174 -0.8899 -0.8148 -3.829 -2.286 -0.5301 -0.0797 -1.202 -0.9025 -1.119 -0.7215 0.3165 -0.2068 0.5312 0.2708 -0.02123 -0.04046 -0.1081 0.2689 0.6341 0.2436 0.3938 0.4687 0.3797 0.2652 0.6847 0.3494 -0.4132 0.3347 -0.6666 -0.4214 -0.5421 -0.6171 -0.7219 -0.302 -0.2996 0.04527 -0.02798 0.1382 0.009376 0.1178 -0.01977 -0.4904 -1.324 0.9977 1.228 0.2647 -0.6634 1.251 0.6751 0.2218 -0.4658 1.173 0.8042 0.6383 1.317 -0.7136 -0.5351 0.4916 0.2638 -0.7452 0.1292 0.05892 0.2376 0.4835 -0.6977 0.5049 -0.3101 -0.4549 -1.459 0.2715 0.2029 -0.117 -0.3711 0.1499 0.7711 0.845 -0.02573 0.4982 0.05295 0.06276 -0.109 -0.05644 -0.1292 -0.1259 -0.5259 0.01645 0.1897 0.8575 0.03414 1.113 -0.8359 -0.1722 -0.49 0.1191 -0.3037 -0.8173 -0.2416 -0.9044 -0.1161 0.3933 0.02814 -0.2197 0.3255 -0.524 -0.0384 -0.9309 0.6034 -0.1575 -0.6491 -0.02 -0.01234 0.06968 0.1051 0.433 0.3 0.09124 0.1375 0.5189 0.4831 0.2049 0.1094 0.4141 0.2655 0.5256 0.7337 0.779 0.1946 0.4069 0.2141 0.02949 1.606 -0.3415 -0.2018 -0.1108 -0.696 -0.3051 -0.02562 0.05289 0.2533 0.4597 0.3218 -0.06705 0.3097 0.6574 0.6276 -0.4785 0.1157 0.4882 -0.05603 -0.1644 -0.7037 -0.2176 -0.3714 0.1506 0.08775 0.01936 0.2015 0.2058 -0.182 -0.1616 0.1187 0.1608 0.197 -0.01732 -0.1791 -0.01846 0.1204 0.1354 -0.1648 -0.2107 0.4132 0.2144 0.256 -0.5611 0.4904 -0.286 -0.2021 -0.3512 0.2103 0.4687 0.09305 -0.2399 0.1714 -0.7393 -0.1774 0.03876 -0.1368 0.1566 0.114 0.9359 -0.05827 -0.02165 -0.5646 0.2827 -0.6378 0.3026 -0.7342 -0.4761 -0.9202 -0.9287 -0.3266 0.003795 -0.139 -0.4369 1.326 0.3825 0.7618 0.5435 -0.5531 -0.4043 0.01046 1.117 0.7279 -0.2437 0.3268 0.07999 -0.1232 -0.1283 -0.08341 0.04761 0.001487 0.3936 -0.2633 -0.4172 -0.428 0.5688 -0.2308 -0.3376 -0.4216 0.1602 1.016 0.4112 -0.7659 -0.1631 1.083 0.5133 0.1487 -0.3599 0.2072 0.5594 0.2109 -1.201 1.066 -0.5326 -0.0143 0.04074 0.2031 -0.1936 -0.3831 -0.1625 -0.01411 0.7408 -0.05214 -0.259 0.2236 0.187 -0.9686 -0.4797 -0.506 -0.3416 -0.6262 -0.09161 -0.1232 -0.484 -0.1353 -0.02915 -0.2212 -0.3936 -0.19 -0.2816 -0.08734 -0.694 -0.02317 -0.338 0.2799 -0.09913 -0.2487 -0.6896 -0.2133 0.1262 0.6704 0.07766 0.02247 0.7152 1.155 -1.015 -0.1457 1.667 0.72 -0.1483 -0.1866 1.621 0.01606 0.7183 -0.5542 0.1387 -0.8362 -0.305 0.5824 0.2254 -0.2706 -0.5628 -0.1138 -0.3498 -0.6122 -0.2651 -0.4016 0.03935 0.515 -0.1084 -1.089 0.5074 0.8095 -0.4224
      tones: -0.04022 -0.2236 -0.04977 0.08695 0.2191 0.01853
      typical_player: '0.0006515'
      box_lines: '-0.06364'
      halfway_line: '0.04652'
      perspective: -0.004466 0.01362 0.00955 0.003188 0.01102 0.003188 0.00955 0.01362 -0.004466 0.1039 0.05368 0.008923 0.2867 -0.2867 -0.008923 -0.05368 -0.1039 -0.05923 -0.002154 -0.05796 -0.1039 0.004314 0.2827 0.2267 0.07786 0.2267 0.2827 0.004314 -0.1039 -0.05796 -0.002154 -0.05923 -0.04281 0.006856 0.005076 -0.03356 -0.04927 -0.1211 -0.03716 0.09378 0.1601 0.03581 0.03581 0.1601 0.09378 -0.03716 -0.1211 -0.04927 -0.03356 0.005076 0.006856 -0.04281 0.00854 0.003085 -0.02572 -0.04779 -0.07227 -0.08431 -0.0425 0.01296 0.03969 0.04973 0.04973 0.03969 0.01296 -0.0425 -0.08431 -0.07227 -0.04779 -0.02572 0.003085 0.00854 -0.02736 -0.08458 0.117 0.1387 0.1674 0.1839 0.1957 0.1836 0.1622 0.02414 0.02414 0.1622 0.1836 0.1957 0.1839 0.1674 0.1387 0.117 -0.08458 -0.02736 -0.06528 0.2224 0.254 0.3192 0 0.3192 0.254 0.2224 -0.06528 -0.003119 0.0869 -0.01636 0.1403 0.1403 -0.01636 0.0869 -0.003119 -0.1374 0.1683 -0.07403 -0.0309 -0.1978 0.3276 0.5466 0 0.5466 0.3276 -0.1978 -0.0309 -0.07403 0.1683 -0.1374 -0.4656 0.05845 -0.05202 -0.03516 -0.036 -0.2451 -0.2434 0.123 0.7556 0.02595 0.02595 0.7556 0.123 -0.2434 -0.2451 -0.036 -0.03516 -0.05202 0.05845 -0.4656 0.1094 0.103 0.04256 -0.02282 -0.0819 -0.03589 0.06854 0.084 -0.001091 -0.092 -0.092 -0.001091 0.084 0.06854 -0.03589 -0.0819 -0.02282 0.04256 0.103 0.1094 -0.2909 -0.04075 -0.09144 0.0371 0.2459 0.3154 -0.1247 -0.03292 0.3058 0.2772 0.2772 0.3058 -0.03292 -0.1247 0.3154 0.2459 0.0371 -0.09144 -0.04075 -0.2909 0.03064 0.0342 0.02222 -0.0004801 0.01102 0.006658 -0.004161 -0.009103 -0.03686 -0.0003943 -0.01136 -0.01493 -0.007639 -0.1465 -0.02676 -0.08669 -0.135 -0.01069 0.07841 0.003554 -0.06036 0.04799 0.0943 0.1404 0.07786 0.2324 0.4202 -0.07251 -0.05255 -0.2008 -0.1033 -0.08635 -0.0485 0.05563 0.04087 -0.008454 -0.02463 -0.09908 0.0156 -0.02357 0.08847 0.08511 -0.006195 0.1749 0.2804 -0.1008 -0.04433 -0.0427 -0.08445 -0.08963 -0.05885 -0.0264 0.0005055 0.002505 -0.006267 -0.00745 -0.01661 -0.03481 -0.01333 0.01688 -0.01585 0.04384 0.04849 0.07834 0.001719 -0.04268 -0.06845 -0.1138 -0.1007 -0.04549 0.003133 0.01685 -0.04499 -0.1228 0.02745 0.09106 0.1375 0.1159 0.1658 0.1604 0.1451 0.02549 0.01984 0.1518 0.1665 0.1815 0.1988 0.1148 0.07416 0.1631 -0.003966 -0.004113
      pitch_lines: '-0.02538'
      slanted_boards: '0.06379'
  crowd_texture:
    bias: -19.8249
    weights:
      coarseness: '-0.07597'
      colour_variety: '-0.0329'
      commonest_colour: '-0.006051'
      corner_bend: '-0.02'
      cut_off_figure: '-0.02005'
      dark_share: '0.03001'
      edge_tilt: '0.7171'
      even_texture: '0.01756'
      face_count: '0.05965'
      figure_sizes: 0.04177 0.01567 0.01404 0.01071 -0.001106 -0.002798 -0.02844 -0.02019 -0.02145 -0.02362 -0.03016 -0.04058 0.0253 0.006738 -0.02394 0.07703 -0.1355 -0.006002 -0.004427 -0.003196 0.0001637 0.009131 0.003847 -0.03774
      fine_detail: '0.03043'
      flat_share: '0.002242'
      grass_at_bottom: '-0.06092'
      grass_at_top: '-0.1303'
      grass_in_centre: '-0.001671'
      grass_roughness: '-0.02133'
      grass_share: '-0.0796'
      grass_tone: -0.1167 -0.07243 0.2279
      grass_underfoot: '-0.1167'
      largest_face: '-0.02337'
      open_grass: '-0.06464'
      patches: -0.01431 -0.03218 -0.04193 -0.02181 -0.01484 -0.01296 0.007175 0.0008353
      pitch_share: '-0.05132'
      player_count: '0.002699'
      player_thickness: '-0.05621'
      saturation: '-0.2008'
      shallow_focus: '-0.1413'
      skin_share: '0.2045'
      tallest_player: '-0.02859'
      texture_layout: -0.002741 -0.05069 -0.09601 -0.008413 -0.01262 -0.08817 -0.1396 -0.003937 0.01209 -0.1236 -0.1385 -0.04768 0.1741 -0.09722 -0.03755 -0.05623 0.1579 0.1909 -0.08926 0.1735 0.1592 0.02098 -0.01177 -0.02223 0.02283 0.0931 -0.03275 -0.02916 -0.09623 -0.2642 0.1262 0.08005 0.02432 0.06262 0.1267 0.06959 0.008418 0.1377 0.1121 0.02985 -0.0288 0.07505 0.1287 -0.03168 -0.102 0.01251 -0.1109 -0.09182 -0.1367 0.05089 0.05591 -0.06579 0.05121 0.09205 -0.2414 -0.01902 -0.000398 0.004456 0.04167 -0.07714 0.07585 0.09222 0.0296 0.01601 0.0569 0.0947 0.03878 0.05139 0.03302 0.08959 0.06307 0.01351 0.02292 0.09055 0.059 -0.0199 0.1257 0.1036 0.1035 0.1601 0.08936 -0.0603 0.2028 -0.01706 0.1748 0.01676 -0.009696 -0.002568 0.03256 -0.2781 0.09266 0.08762 0.02334 0.03738 0.06765 0.0717 -0.003619 0.08975 0.003677 0.04114 -0.01558 0.03876 -0.04427 0.0157 0.004203 -0.04939 0.1405 0.1195 0.1779 0.1953 0.1875 -0.07453 0.1658 -0.0671 0.2783 0.02955 -0.03004 -0.02363 -0.09394 -0.2144 0.03328 0.02066 -0.02931 -0.07196 0.0222 0.0106 -0.04089 -0.023 -0.007804 -0.02652 -0.05499 -0.04752 0.0008246 -0.08546 -0.1142 -0.102 -0.1382 -0.09412 -0.008281 0.05724 0.1336 -0.09689 0.138 -0.006987 -0.01145 0.006862 -0.01002 -0.002192 0.01389 -0.1292
      texture_mix: -0.5782 0.4309 -0.3857 0.5307 0.04692 -0.7966 0.2755 0.3298 -0.3452 -0.3848 -0.5206 0.5326 0.4843 1.289 -0.7083 -0.2316 -0.3913 1.413 0.6485 0.3217 -0.4927 -0.104 0.3986 -0.5852 0.4807 0.6417 -0.1577 -0.2998 1.986 0.8782 0.2533 0.368 0.8006 0.3942 -0.5515 -0.2372 -0.4471 0.6739 -0.2526 2.564 -0.5086 -0.393 0.6426 0.544 -0.136 -0.3264 -0.5409 2.153 -0.2184 0.1216 -0.2134 0.2385 -1.593 -0.2326 0.0304 -1.109 0.2588 -0.2844 1.103 0.4085 0.1058 -0.3704 0.4849 0.4141 -0.4857 -0.1438 0.08067 0.07817 -0.268 0.4169 2.12 0.3251 0.2003 -0.4124 0.2361 0.2742 -0.1523 -0.2425 -0.4835 -0.0175 -1.121 0.2038 -0.936 0.7047 -2.198 0.9545 -0.5164 0.1843 -0.1996 -0.7948 -0.2771 0.1468 -1.163 -0.4359 0.2005 1.77 -0.3411 0.9972 -0.6239 0.5216 0.202 -0.2857 -0.02748 -0.4033 0.1838 -0.6861 -1.354 -0.9667 -0.2859 0.1417 -0.3784 -0.8031 1.247 0.4064 -0.3482 -0.2517 0.8086 0.1625 -0.4562 -0.1335 0.1601 -1.061 -2.41 -0.2813 0.1934 -0.4952 -1.44 -0.3334 0.5768 0.1893 -1.665 -0.2728 0.01186 0.2813 -0.2885 -0.1596 -0.5799 1.19 0.1303 0.1245 -0.9746 0.3071 0.09422 -0.7711 -0.8172 0.3319 1.04 -0.405 -0.2628 1.23 1.582 0.198 -0.3875 0.3156 2.277 0.6593 0.4559 -0.726 1.242 0.01687 -0.6689 -1.354 0.0224 0.1175 -1.529 0.08039 0.9547 0.6419 0.08574 -0.3971 -0.2619 0.0186 0.7465 0.478 -0.5114 0.05292 1.561 0.9458 0.4077 -0.6569 1.234 0.9117 1.209 0.3628 -0.7903 -0.4917 0.1786 -0.9047 -1.007 0.001111 2.263 2.665 1.895 2.314 1.071 2.027 1.1 2.303 -1.09 -0.239 0.777 0.762 -0.01479 0.4634 -0.5201 -2.319 1.073 1.127 -0.489 0.04126 -0.6356 1.668 0.5006 2.965 -1.8 0.1854 -0.2408 0.4379 0.6114 -0.6956 -0.3546 -0.7014 -0.5371 1.357 0.8095 -0.1995 1.135 1.083 0.622 0.04334 -0.2356 -0.4645 0.1543 0.0916 -0.4945 -0.5539 0.1354 0.08849 -1.007 0.3598 0.1438 0.1676 0.001246 -0.5341 -0.3035 0.0623 -0.8836 -0.1374 -0.4271 -0.1448 0.2972 0.3936 -0.1366 -0.01682 1.125 1.196 1.255 -0.5052 0.855 0.5511 1.133 -1.302 0.3294 -0.134 0.4568 -0.8636 -0.6745 0.01851 -0.7123 -0.3767 -0.8494 0.1879 -0.3549 0.4152 0.2227 -0.01295 -1.025 -0.834 -0.504 -0.1424 -1.252 -0.9353 -0.2633 0.02377 -1.025 -0.3035 0.02103 1.384 0.04594 0.6736 0.6397 0.7163 -0.7849 -0.7034 -0.01746 -0.3932 0.8422 -0.1547 0.4373 -0.0583 -0.5251 0.02641 -0.3208 -1.439 -0.618 0.7472 0.1286 -0.1738 -1.522 -0.3757 -1.286 0.7324 -0.2159 -1.425 -1.576 0.2466 1.093 1.516 -0.1273 0.2752 -2.038 0.07125 0.1811 -0.1013 -0.03326 -0.3489 0.0796 -0.04471 0.7466 -0.127 0.06914 0.06086 -0.03471 -0.5143 0.2515 -0.1775 -0.2792 -0.3592 -0.0009659 0.7848 0.1337 -0.1145 -0.1855 -1.27 0.6156 1.055 -0.7249 -2.209 0.5303 0.2627 -0.009043 0.4001 0.03191 -0.1154 -0.0627 0.7884 0.246 0.1152 0.02918 0.506 0.2931 0.2311 -0.009377 -0.1629 0.765 0.2267 -0.02079 -0.1603 -0.1166 0.02193 0.9008 0.3282 -0.2515 0.212 -0.2285 0.4581 0.3053 -0.04384 0.2984 0.115 0.1699 0.304 0.478 -0.04628 -0.1316 0.2946 0.6084 0.2557 -0.2582 0.2441 -0.3093 0.4992 -0.1807 0.1382 -0.1227 -0.3588 -0.02932 0.08411 0.1503 -0.156 -0.3553 -0.2161 0.2997 0.07232 0.02589 0.01386 -0.241 -0.1935 -0.5978 -0.05586 -0.5545 -0.6278 -0.5257 -0.63 -0.9307 -0.2602 0.279 -0.4892 -1.023 -0.785 -0.87 -0.5274 -0.6023 -0.5785 0.0338 -0.3557 -0.209 0.06253 -0.06044 -0.1803 -0.6172 -1.023 0.05211 0.03928 -0.001394 0.7563 -0.1765 -0.3885 -0.06168 0.835 -0.004021 -0.6815 0.07105 -0.4939 0.1277 0.2083 0.57 0.5947 -0.2708 0.7922 -0.2301 0.4986 0.4009 0.2331 -0.7777 -0.3241 0.2104 0.05987 0.105 -0.2513 -0.1257 -0.01942 0.00845 0.1918 -0.009104 0.04183 0.5054 -0.1294 -0.5229 -0.6346 0.6877 0.08803 -1.13 -0.1213 1.073 0.4673 -0.2522 -0.9485 0.2587 -0.1881 -0.1549 -0.7405 -0.6679 0.2894 -0.2365 -0.3583 -0.4638 0.5932 0.07794 -0.9088 -0.9436 -0.2171 -0.01124 0.09998 0.04186 0.004165 -0.1824 -0.2323 -2.289 1.369 -0.0378 -0.7544 -1.257 2.345 0.4021 -0.2319 0.1723 -0.2202 -0.007287 0.8343 0.4872 -0.05035 0.1221 0.3023 -0.4061 -0.1612 -0.7339 -0.2958 0.3494 0.3738 -0.105 0.341 0.1212 0.3649 -0.1703 0.03168 -0.3735 0.6394
      tones: -0.07726 0.2369 0.2209 -0.00276 0.005117 -0.3021
      typical_player: '-0.0335'
  dugout:
    bias: 2.7376
    weights:
      coarseness: '0.1566'
      colour_variety: '0.01641'
      commonest_colour: '0.02896'
      corner_bend: '-0.04663'
      cut_off_figure: '-0.01848'
      dark_share: '0.1174'
      edge_tilt: '-0.1602'
      even_texture: '0.1258'
      face_count: '0.00747'
      figure_sizes: -0.05668 -0.04337 -0.07102 0.007735 -0.005479 0.01032 0.01091 -0.01902 0.02535 -0.01956 0.005332 0.01429 0.03068 -0.003652 -0.05827 0.1423 0.07409 0.003559 0.006079 0.01321 0.01659 0.01564 0.01247 -0.0006859
      fine_detail: '0.03159'
      flat_share: '-0.1284'
      grass_at_bottom: '-0.08069'
      grass_at_top: '0.06514'
      grass_in_centre: '-0.0005555'
      grass_roughness: '0.04875'
      grass_share: '-0.02609'
      grass_tone: 0.003901 -0.2428 0.002871
      grass_underfoot: '-0.08654'
      largest_face: '0.02855'
      open_grass: '-0.1999'
      patches: 0.02351 -8.465e-05 -0.004937 0.02234 0.02035 0.01111 0.01157 0.0164
      pitch_share: '-0.03033'
      player_count: '-0.004647'
      player_thickness: '0.01891'
      saturation: '-0.1375'
      shallow_focus: '-0.8276'
      skin_share: '-0.02159'
      tallest_player: '-0.01808'
      texture_layout: -0.004582 0.03753 -0.005514 0.02895 -0.06106 0.02407 -0.01505 0.05895 -0.1012 0.05626 0.01498 0.06241 -0.06593 0.1256 0.08424 0.124 -0.005842 -0.02462 0.1592 0.2768 -0.09729 0.002608 0.02548 -0.1059 0.005531 0.1112 0.01641 0.00826 0.06341 -0.05933 0.03312 0.1216 0.04684 0.0375 0.02595 0.1298 0.1113 0.08299 0.06057 0.1901 0.1656 0.1755 0.09048 0.2735 0.16 0.2247 0.04532 -0.004118 -0.1199 0.1678 0.06726 -0.05496 -0.007545 0.06802 -0.1647 -0.05427 -0.005447 -0.006253 -0.0389 -0.07402 0.06822 0.001009 0.001587 0.003649 0.05493 -0.06275 -0.0001258 0.004722 0.06834 -0.05468 0.03787 0.01554 0.07508 -0.005297 0.03839 0.06129 -0.2457 -0.2455 -0.1966 -0.1973 0.1465 -0.0293 -0.115 0.2298 -0.2779 -0.04262 -0.02177 -0.01693 0.0746 -0.3002 0.09017 0.002713 -0.03042 -0.03847 0.115 -0.01187 -0.001773 -0.006564 0.1387 0.006726 0.004311 0.01466 0.153 0.01812 -0.006916 0.06045 0.06308 -0.03709 -0.1648 -0.2566 0.1857 -0.01882 -0.08707 0.1766 -0.1268 -0.01688 -0.01363 -0.01505 0.0195 -0.1272 -0.09772 -0.1079 -0.1642 -0.1601 -0.09993 -0.1405 -0.1141 -0.1634 -0.02348 -0.08178 -0.0283 -0.08274 0.1008 0.04705 0.08964 0.06721 -0.4574 -0.3927 -0.1769 0.1989 0.0697 -0.07238 -0.07803 0.1747 -0.2656 0.05105 -0.00819 0.0009771 0.0247 -0.4092
      texture_mix: -0.08854 -0.595 -0.06595 -0.487 0.0218 0.5353 -0.9173 0.3574 0.1381 -0.3926 0.3354 -0.4313 0.3752 -1.578 0.3098 -0.8309 0.0717 0.03928 -0.6587 -0.4041 0.5046 0.1548 0.1729 0.5631 0.405 0.3557 0.2106 0.7084 -0.6201 -0.2708 1.247 0.3531 -0.8247 0.2976 0.4066 -0.3578 0.3479 -0.2235 -0.6978 -1.033 0.5069 -0.2278 0.3572 -1.027 0.1766 -0.6901 0.4505 -1.612 0.4546 -0.5196 0.3851 -0.07999 -0.1204 -0.05638 0.3709 -0.2021 0.1352 0.4155 1.099 -0.5053 0.1659 0.4337 -0.6021 0.06928 0.03382 0.3036 -0.4574 0.6783 2.553 1.193 -0.982 1.401 1.784 -0.1848 -0.5552 -0.9094 0.3404 -0.2396 1.097 0.283 -0.5781 0.727 0.3873 -1.113 -0.6507 -0.8316 0.1362 -0.8493 -0.2783 -1.492 0.05931 0.1882 0.941 1.508 0.8812 0.04662 0.1114 -0.09007 2.255 -0.05857 0.08766 0.4596 0.2131 -0.02523 -0.06154 -0.4632 0.9774 -0.4394 2.267 -1.945 0.1872 0.4152 -0.1359 -0.842 -0.2535 0.6578 -0.7129 -0.246 -0.001206 -0.133 0.3024 1.17 0.6707 -0.07235 -0.007695 1.188 1.279 -1.303 -0.7081 0.6138 1.781 -1.001 -0.573 0.1428 0.204 -0.3569 0.01802 -0.3807 0.01985 -0.5765 -0.6637 -0.6334 -0.477 -0.5266 -0.6424 -1.06 1.076 0.9253 0.9021 2.008 1.589 3.802 0.03208 0.6251 -1.207 0.1779 -0.4996 0.1372 -0.5795 -0.1181 -0.1821 -0.4756 -1.452 -0.2385 0.3064 0.3409 0.8648 0.5834 2.03 0.2784 0.1359 -1.262 0.3915 -0.675 -0.498 -1.588 0.3241 -1.122 -0.7541 -1.291 1.15 0.09962 -0.9878 -0.5712 0.793 0.5278 -0.1873 0.8224 0.2625 0.135 1.058 -1.209 -1.69 -1.42 0.8078 -0.7734 -2.476 0.3603 1.201 -1.158 1.395 -2.144 -1.099 -1.843 -0.5733 -0.3186 -0.1719 0.5792 0.3168 -0.1706 1.833 0.5693 -0.9102 0.1273 1.613 0.4707 0.2141 -1.219 0.05764 -0.2409 -0.3992 -3.292 -1.605 -0.6506 0.3827 -1.272 0.03088 -1.072 -0.4171 -0.04812 -0.2322 0.09478 0.2903 -0.1649 -0.3847 -0.2557 0.3737 0.3774 0.6828 -0.9253 0.1438 0.002438 1.249 -1.5 -0.05459 0.4758 0.43 0.2134 0.1244 0.2707 0.5327 -0.04546 0.08125 -0.2256 -0.1002 -1.027 -0.7446 -0.5061 0.3123 -1.179 -0.9153 -0.1807 -0.4869 -0.8215 0.1409 -0.06282 -0.2125 -0.6031 -0.08609 0.2912 0.9902 -0.08458 0.5806 -0.09164 0.7087 0.02158 1.156 -0.5543 -0.7143 0.7789 0.9518 -1.49 -1.372 0.6651 1.423 -1.213 -1.358 -0.3405 0.3788 -0.1642 -1.016 -0.3406 0.6282 0.4192 -0.3382 -0.07873 2.026 0.3869 -0.3773 0.02033 -0.1718 -0.05075 0.04411 0.4932 -1.068 0.4828 -0.03776 -0.1405 -1.372 0.3983 -0.584 -0.272 -0.6342 1.092 0.334 0.1962 0.6412 0.1151 -0.2099 -0.8702 0.06944 0.3588 0.06682 1.2 0.01923 -0.1723 -0.1156 -0.1854 -0.5737 0.4447 0.326 0.01443 -0.621 0.842 0.1903 0.003066 -0.1655 -0.2807 -0.3485 -0.4188 0.2255 -0.1667 0.373 -0.3256 0.8459 -1.632 -0.4117 -0.1631 0.5838 0.244 0.004575 -0.0653 0.2865 0.8511 0.2708 -0.2681 0.3549 1.018 0.01261 -0.7026 0.693 0.9695 -0.5279 -0.07853 0.1709 0.4048 0.3158 -0.02779 0.1388 0.17 -0.06416 0.07287 -0.127 -0.4172 -0.464 0.2151 -0.03415 0.05639 -0.2284 -0.4241 0.2299 0.09208 -0.3067 -0.5898 0.4295 -0.1115 -0.296 -0.7651 0.7078 0.1408 0.1732 0.2112 0.525 0.7833 -0.06378 -0.07119 -0.07879 0.1651 0.6651 -0.189 -0.02315 -0.09284 0.4478 0.7446 -0.07903 -0.01854 -0.1901 -1.117 0.9536 0.3183 -0.5123 -1.289 0.2357 0.3158 -0.601 -1.672 -0.1317 0.3466 0.1595 -0.9046 0.2962 0.5762 -0.23 -0.459 -0.3625 -1.531 0.4867 -0.1553 0.07194 0.0728 -0.07855 0.8909 0.03199 0.08834 -0.0002455 -0.9526 -0.1582 -0.04393 0.02143 -0.7457 -0.6233 -0.2004 0.03276 0.9152 0.08964 -0.07899 -0.5321 -1.03 0.1675 0.1941 -0.4889 0.3525 0.6816 -1.074 -2.708 -0.003414 -0.05754 0.9662 -2.179 0.4022 -0.6614 0.188 0.2987 -0.4129 0.02126 -0.08613 -1.082 -0.1533 -0.3577 1.137 -2.259 0.2273 -1.369 1.611 -1.424 0.1957 -0.7857 0.3465 -0.5225 -0.1492 -0.2047 0.1445 -0.2698 -0.5384 -0.4043 -0.2816 -0.2679 0.03393 1.175 -0.05057 -0.4674 -0.4147 -0.1415 0.3714 -0.4214 0.05541 1.151 -0.3385 0.4993 -0.7872 1.531 0.9638 1.226 0.06805 -0.3389 1.311 1.009 2.196 -1.29 0.5278 0.1831 0.3613 2.529 1.45 -0.04837 -1.402 0.01932 1.036 -0.4207 -0.2418 1.545 0.1338 0.3225 -0.5259 0.07399 0.8113 -0.3939 0.201
      tones: -0.0644 0.1023 0.1277 0.05329 0.1596 -0.04444
      typical_player: '-0.02459'
  drawn:
    bias: -7.7713
    weights:
      coarseness: '-0.08949'
      colour_variety: '-0.01731'
      commonest_colour: '-0.1908'
      corner_bend: '0.05663'
      cut_off_figure: '-0.04396'
      dark_share: '0.07024'
      edge_tilt: '0.1851'
      even_texture: '-0.02287'
      face_count: '-0.0559'
      figure_sizes: -0.009201 -0.009155 -0.013 -0.002588 -0.01025 -0.0004401 -0.01946 0.007237 -0.002868 -0.04673 -0.02148 -0.02541 0.01501 -0.04134 0.02181 0.116 -0.05971 -0.005271 -0.0007911 0.006108 0.008376 0.0128 0.01346 -0.008335
      fine_detail: '-0.04644'
      flat_share: '0.6386'
      grass_at_bottom: '-0.03577'
      grass_at_top: '0.0379'
      grass_in_centre: '0.01647'
      grass_roughness: '-0.02568'
      grass_share: '-0.005672'
      grass_tone: 0.2446 0.02821 -0.0081
      grass_underfoot: '-0.003319'
      largest_face: '-0.02267'
      open_grass: '-0.03101'
      patches: 0.05398 0.06847 0.06407 0.04105 0.05133 0.04775 0.02701 -0.004528
      pitch_share: '-0.003003'
      player_count: '0.0004909'
      player_thickness: '-0.001598'
      saturation: '0.1803'
      shallow_focus: '0.4348'
      skin_share: '-0.1644'
      tallest_player: '-0.007611'
      texture_layout: -0.06125 -0.1217 -0.107 -0.07189 -0.077 -0.1275 -0.1075 -0.0951 -0.09483 -0.1056 -0.113 -0.1346 -0.1086 -0.0404 -0.1087 -0.1703 -0.09358 -0.1124 0.03575 -0.1284 0.2429 0.01695 -0.03353 0.01077 0.003733 0.1514 0.009498 0.003445 -0.06201 0.2118 0.004372 -0.003779 0.05079 0.06132 -0.01015 -0.0329 0.04241 0.07497 -0.03701 -0.04435 0.0241 0.01726 -0.07769 -0.03064 -0.05081 -0.01236 0.07042 -0.002687 0.04447 -0.09392 0.1388 0.03312 -0.03398 -0.03163 0.03378 0.03917 -0.001137 0.005162 0.04891 0.05526 -0.08174 -0.02685 -0.01441 -0.02741 -0.08088 -0.04656 -0.02631 -0.03705 -0.07421 -0.05946 -0.06525 -0.08514 -0.07443 -0.03526 -0.1219 -0.1036 -0.2167 -0.1933 -0.01642 -0.1293 0.1595 0.04861 -0.02989 0.04503 -0.1163 0.04361 -0.008253 -0.008427 -0.007038 -0.0003787 -0.1053 -0.1319 -0.1068 -0.1249 -0.102 -0.1383 -0.08853 -0.1267 -0.08419 -0.1394 -0.09285 -0.1471 -0.08745 -0.1091 -0.1064 -0.1508 -0.3684 -0.3029 -0.1031 -0.1628 0.1989 0.06058 -0.03813 0.109 -0.1478 0.07461 -0.01021 -0.01468 -0.08506 0.04687 -0.01281 0.01762 0.05684 0.04541 -0.01258 0.01111 0.05735 0.07981 -0.03879 0.007453 0.03012 0.02438 -0.07783 0.05076 -0.02764 -0.01207 0.01874 -0.05134 0.06949 -0.07179 0.1433 0.04192 -0.03684 -0.06115 0.01746 0.02302 0.00229 0.001067 -0.004475 0.08172
      texture_mix: 0.1514 -0.4516 0.3639 0.2562 -0.4527 0.4822 0.1178 -0.1045 1.044 -0.1092 0.2267 -0.6073 -0.05132 0.6874 0.2862 -0.1759 0.3064 -1.53 0.6622 -0.3794 0.3952 0.4598 -0.9352 0.2115 1.572 0.3976 -0.2616 0.2499 -0.01326 -1.25 0.4573 0.1438 0.1861 0.2066 0.8933 -0.2218 -0.1295 -1.865 -1.073 -0.6927 0.2498 -0.3463 0.8379 -0.5119 0.2865 -0.00193 0.4547 -0.7492 1.315 -0.6469 0.3842 -0.8916 1.032 -0.3003 0.3536 0.1864 -0.6917 0.4378 0.4798 0.3637 -0.4675 0.3227 0.8007 0.1354 -0.1041 0.1164 -0.1139 -1.732 0.168 0.1112 0.4233 0.146 0.6068 0.1683 0.6148 0.9371 0.4183 -0.06768 -0.828 -1.137 -0.5342 -0.73 -0.2088 0.1842 0.2752 -1.195 0.2776 0.6229 0.5203 -0.6331 0.1314 -0.2441 -0.4195 -0.2438 -0.3362 0.03742 0.02741 -0.3847 -0.6058 0.2523 0.2397 -0.4352 -0.2301 0.2581 0.08399 -0.2867 0.8983 1.711 -0.3365 0.01293 0.7589 1.556 -0.5242 -0.63 -0.1156 0.2669 0.3644 -0.2556 0.04857 0.06706 -0.09121 -0.7858 0.2492 -0.2702 0.1285 0.3526 -0.1627 -0.34 0.2445 -0.6367 0.5707 -0.2974 -0.03249 0.418 -0.03632 0.0191 0.3299 0.1016 0.04197 0.4867 0.2058 0.5328 0.02325 0.6857 -1.336 -0.8952 -1.532 -0.03017 -0.03093 -1.134 -0.0003031 0.2088 0.03755 -1.051 -1.242 -1.018 -0.7837 -0.06278 0.379 -0.04119 -0.1369 0.2671 0.5533 0.1555 0.306 -0.1338 -0.3216 0.2964 -0.2092 -0.1692 -0.01399 0.2219 0.1731 -0.5933 -0.09524 0.1898 0.04723 -0.5732 0.1945 0.3666 -0.6776 -0.1206 0.2634 0.4591 -0.2455 0.9664 -0.05183 -0.2022 -0.2658 -0.04425 -0.5995 -1.62 -0.586 -0.06711 -0.2267 -1.486 -0.9778 0.1775 -0.08494 -0.7082 -1.153 0.05039 -1.469 -0.8854 -1.03 -0.5664 0.3579 0.2509 0.2816 0.1455 0.6577 0.3483 -0.3937 -0.05078 0.4176 0.6148 -0.9659 0.3169 -0.7612 0.3012 -0.4746 -0.1233 0.4411 -0.1141 0.1955 0.6241 0.5192 0.4545 -0.148 -0.3423 0.1741 0.2701 -0.08705 -0.3119 0.03127 0.2844 -0.2595 -0.07547 0.523 0.3891 0.1803 0.427 0.5984 -0.2581 -0.1285 -0.2771 0.1758 0.234 0.2602 -0.397 0.3535 -0.1256 -0.05354 -0.3041 -0.5835 -0.1053 0.1272 -0.4348 -0.6252 -0.07936 0.206 -0.3969 -0.7829 -0.2005 -0.1338 0.2666 0.2502 0.1944 0.6267 0.1129 -0.09713 0.08916 -0.3346 0.1507 -0.153 -0.02768 0.03924 0.1689 0.1106 0.119 -0.1808 0.05617 -0.1136 -0.7874 -0.3753 0.09698 -0.4535 -0.7455 -0.0578 0.1803 -0.07413 -0.4661 -0.07814 -0.04288 0.1803 -0.2547 1.085 -0.03363 0.2779 -0.01957 0.4792 0.4828 0.334 -0.02427 0.3524 0.2678 0.04825 -0.271 0.649 0.5846 0.2852 0.2712 0.09507 0.3522 0.1579 -0.18 -0.2313 -0.3921 -0.04771 0.1856 -0.6426 -0.2717 0.1334 -0.1663 -0.0272 -0.2031 -0.411 -0.2603 -0.7829 0.2961 -0.1683 0.1898 -0.7781 0.8138 -0.143 0.1368 0.3927 0.4777 -0.558 -0.1786 0.2218 -0.4371 -0.1967 -0.1684 -0.2585 0.7252 0.1618 0.6786 0.582 -1.128 -0.005255 0.1231 0.03862 0.05363 0.0192 0.2822 0.2245 0.2336 0.1859 0.3987 0.3972 0.397 0.2927 0.4939 0.5896 0.4484 0.08247 -0.1064 -0.08906 0.0583 -0.1273 0.1131 -0.06731 0.01779 -0.0196 0.1559 -0.707 -0.007116 0.2862 0.3628 0.2917 0.2074 0.3519 0.3402 0.3278 0.2362 0.4329 0.3015 0.3199 0.08825 0.4764 0.6261 0.5097 0.3401 0.3412 0.3262 0.01911 0.04168 0.1032 0.03554 0.04168 0.01233 0.04139 -1.485 0.0165 0.000419 -0.2405 -0.5732 0.1262 0.1069 -0.1314 -0.225 0.1304 0.2798 -0.1004 -0.1637 0.253 0.5077 -0.09537 -0.2362 0.2242 -0.1171 0.2911 0.4866 0.2456 0.955 -0.1973 0.4718 0.1909 -0.2848 -0.1126 -0.6367 -0.02974 -0.02994 -0.005177 0.1773 -0.1413 -0.1493 0.02134 0.5895 0.2618 0.01137 0.09677 0.79 0.9751 -0.283 0.9206 0.6791 0.09527 -0.2135 -0.2357 0.04939 0.2226 -0.5898 2.542 1.059 0.2924 -0.5513 0.4797 -0.2822 0.5821 -0.1811 -0.1255 -0.1595 0.001958 -0.8109 1.325 1.076 0.4694 -1.113 1.362 0.8287 1.126 -0.1944 0.1714 0.4833 0.7746 0.1425 0.1609 -0.06643 0.259 -0.3408 -0.3055 -0.009339 -0.4117 0.1491 -0.02983 -0.08419 0.1546 -0.1082 -0.6366 -0.1078 -0.1305 -0.07805 -0.004175 0.08154 -0.4453 -0.3355 -0.1749 0.4086 -0.6581 -0.4256 -0.1232 -0.6447 0.05076 -0.4174 -0.1875 0.092 0.3003 -1.136 -0.5579 -0.1568 -0.2082 -0.07432 -0.4331 0.05093 0.09987 0.03418 0.06633 1.039 -0.09643 0.7767 -0.4918 -0.1752 0.2476 0.4478 -0.2707 -0.3464
      tones: 0.03052 -0.2178 0.3727 -0.01462 0.04599 0.005312
      typical_player: '-0.009887'
  outside_stadium:
    bias: -28.0676
    weights:
      coarseness: '-0.02437'
      colour_variety: '0.0547'
      commonest_colour: '-0.2863'
      corner_bend: '0.04536'
      cut_off_figure: '-0.01771'
      dark_share: '-0.1953'
      edge_tilt: '-0.5045'
      even_texture: '-0.1323'
      face_count: '-0.01029'
      figure_sizes: 0.02668 0.049 0.06862 -0.003527 0.0153 0.05095 -0.006342 0.04739 0.0004632 -0.01519 0.1071 0.1234 0.08466 0.03071 0.08295 0.3333 0.1057 -0.00834 0.001934 0.01025 0.01135 0.001874 -0.02443 -0.04456
      fine_detail: '-0.01109'
      flat_share: '0.5512'
      grass_at_bottom: '-0.1468'
      grass_at_top: '0.1257'
      grass_in_centre: '-0.1286'
      grass_roughness: '0.004643'
      grass_share: '-0.07596'
      grass_tone: 0.1359 -0.1446 -0.1744
      grass_underfoot: '-0.2204'
      largest_face: '0.007508'
      open_grass: '-0.1627'
      patches: 0.1081 0.1191 0.1005 0.05197 0.07226 0.07195 0.05293 0.09403
      pitch_share: '-0.1221'
      player_count: '0.04074'
      player_thickness: '-0.01922'
      saturation: '0.2869'
      shallow_focus: '-0.1057'
      skin_share: '-0.004522'
      tallest_player: '-0.008034'
      texture_layout: 0.06818 -0.01889 0.00943 0.01516 0.06028 -0.03494 0.007888 0.06872 0.03492 -0.08648 -0.01247 0.003139 0.0672 -0.1299 -0.01612 -0.1091 0.1719 0.1714 0.1956 -0.09049 0.1771 0.06672 -0.1193 -0.06096 0.3435 0.03614 0.03157 0.001608 0.1209 -0.1476 -0.007629 -0.06719 -0.06358 -0.01093 -0.002743 -0.05038 -0.03952 0.03375 -0.0003419 -0.03893 -0.00746 0.017 0.05468 -0.0967 -0.0179 0.02829 0.1477 0.1155 0.1003 0.2202 0.4706 0.03577 0.08143 -0.02372 0.294 0.04247 -0.02531 -0.02301 0.1379 -0.2142 -0.04314 -0.02805 -0.0712 -0.01745 -0.02616 0.01344 -0.03696 -0.002709 0.007852 0.03768 0.01091 0.01512 0.05451 0.02367 0.01322 0.0135 -0.1113 -0.09506 -0.1044 0.2502 0.4473 0.04552 0.06602 0.06079 -0.138 -0.006087 -0.03135 -0.03448 0.128 0.3965 -0.02403 -0.05726 -0.07318 -0.09002 -0.01576 -0.0367 -0.074 -0.06167 -0.0003116 -0.05731 -0.05765 -0.0808 0.05726 -0.01401 -0.008973 -0.08838 -0.2604 -0.2395 0.0526 -0.08653 0.4579 0.119 0.06357 -0.1707 -0.2104 -0.04487 -0.04906 -0.06399 0.03824 0.2583 -0.0117 -0.06401 -0.05268 -0.007166 -0.006483 -0.05576 -0.04785 0.02108 -0.001483 -0.07462 -0.0456 -0.01479 0.02355 -0.1208 -0.06934 -0.07356 -0.0379 -0.05231 0.03888 0.2092 0.4294 0.08099 0.04072 0.002623 0.1524 -0.008508 -0.03436 -0.02483 0.08906 0.2098
      texture_mix: -0.08703 -0.06378 -0.02151 0.4215 -0.7682 -0.1122 0.6816 -1.237 -0.01128 -0.6439 -0.1403 0.4846 0.341 2.582 -0.7265 -0.9211 0.1304 -0.4483 0.781 -0.5448 -0.2543 -0.6672 0.5176 0.08741 0.7858 0.0282 0.01761 -0.4888 1.753 -0.2217 0.5139 -0.3976 1.116 -0.1566 0.7353 -0.5268 -0.2031 0.01986 -0.8392 1.115 -0.3455 0.3757 0.1759 0.69 -0.6011 -0.7012 0.2774 -0.4333 -1.063 -0.3047 -0.01181 0.3362 -0.09877 0.06789 -0.07662 0.4301 0.8327 -0.5443 -1.242 0.05924 0.808 -0.2769 -0.984 0.4496 0.1521 -0.4345 1.642 1.709 2.524 -0.02344 1.722 0.6975 1.015 0.143 -0.004988 0.5693 0.333 -0.2271 0.5856 -0.2879 0.5138 1.171 0.6571 -1.672 0.7364 0.7508 0.7289 -0.2268 -0.2073 0.03675 -0.561 0.8914 0.4026 -0.3602 0.6098 0.6571 0.2193 0.1427 -0.06979 -0.6376 0.3439 0.6139 -0.4541 0.2844 0.2419 1.642 0.9956 -0.01861 1.084 0.1675 -0.1074 -1.086 -0.6524 -0.7938 0.1798 0.1191 -0.2612 0.007486 -0.04574 -0.2826 0.2552 0.6888 -0.6353 -0.864 1.15 1.078 -0.3754 0.6674 0.09785 2.149 1.023 0.9441 -0.6638 0.5489 -0.173 0.0748 1.249 0.784 2.133 -0.966 2.1 2.635 3.071 0.5704 -0.7067 0.02789 -0.08373 -1.988 -1.341 -1.191 -1.783 -2.077 0.1604 0.4341 0.2332 1.057 0.0642 1.188 1.117 0.9345 1.218 0.5447 1.828 0.6776 0.3149 -0.7767 0.6149 -0.3347 -0.3389 -0.4025 -0.306 -0.3895 -1.309 -0.6768 -1.709 -0.04383 -1.077 -0.1799 -2.501 -0.6133 -1.355 -0.693 -1.012 -0.8929 -0.9596 -0.8256 -0.6846 0.04674 0.4552 -0.04874 -2.932 -1.963 -1.071 -1.396 -2.594 -0.5457 0.6094 -0.1642 -1.149 1.073 -0.2746 0.1788 2.576 -1.075 -1.08 -0.1347 -1.437 -1.403 -0.3351 -0.06374 -2.891 -2.689 -2.776 -3.496 -2.946 -2.71 -1.287 -2.427 -2.58 -2.293 -2.768 0.03482 -1.513 1.278 0.2441 0.7202 -0.007947 -0.04674 -0.4295 1.035 -0.0744 -0.1753 -0.2264 0.2675 -0.43 0.4823 0.1463 1.534 -0.3619 1.711 0.9963 1.769 0.4225 0.4021 1.072 -0.06683 0.2743 -0.5784 -0.3278 0.02581 -0.2695 0.1373 -0.08701 -0.757 -0.8442 0.1765 -0.03077 -1.077 -0.9395 0.869 -1.385 -0.2209 -0.3313 2.678 0.2493 0.3146 -0.9707 0.3522 1.57 0.1977 0.1133 -0.3395 -0.2267 0.4058 0.1048 -0.009755 0.3401 0.3929 0.316 0.3369 0.933 0.7991 0.9166 0.9609 1.13 -0.02598 0.7394 0.4648 0.6312 -1.067 -0.1062 0.1382 0.6809 0.9012 -0.1211 0.5365 -0.5151 -0.1886 0.6782 -0.0447 0.5375 -0.3302 -0.608 -1.319 0.9663 0.001728 -0.05569 -1.308 0.5568 0.763 0.1287 -0.2914 -0.6672 -0.6713 -0.2755 -0.1607 0.136 0.4672 -0.3085 0.8925 -0.9072 0.3405 0.1198 -0.5577 -0.06033 0.03531 0.5052 0.1729 0.4884 0.01744 0.1036 0.1662 0.04377 0.7012 -0.1758 0.3148 0.5378 0.5449 0.4622 0.4504 0.7772 0.486 0.9199 -0.5119 -0.7852 0.8628 0.2688 -0.08485 -0.1434 0.05415 -0.04291 0.6863 0.5201 0.6354 0.7209 0.69 0.564 0.4964 0.46 0.9859 0.2402 -0.134 0.2783 0.7173 0.2228 -0.3164 0.2654 0.249 0.09626 0.07574 -0.1459 0.7934 -0.5194 -0.5729 0.2252 0.3064 0.6015 0.009715 0.1029 0.3318 0.3329 0.3452 0.098 0.2585 0.006989 0.1371 -0.03668 0.08927 -0.4135 -0.1203 0.1378 0.3452 -0.08973 0.2661 0.6854 0.3988 -0.003167 0.9829 0.5471 -0.1857 0.03846 0.2527 0.0959 0.8834 -0.1369 0.01072 -0.1368 1.065 0.8729 0.6784 -0.732 0.5284 0.03337 0.6171 -0.303 -0.2678 0.8807 -0.5988 -0.1251 -0.6205 0.6637 0.5485 -0.548 -0.4814 -0.7054 -0.1412 -0.6652 0.7297 -0.0616 0.03672 -0.05947 -0.2207 0.09554 -0.2032 0.004394 0.5947 -0.3248 -1.002 -0.3984 0.5964 0.01421 -0.4287 0.1511 -0.7786 -0.9201 -1.641 0.1404 -0.2632 -1.4 -1.385 -2.569 -0.0693 0.1425 -1.39 3.764 0.3685 0.6499 -0.4309 0.8714 1.746 -1.794 -0.4345 -0.4543 -0.03767 -0.02841 -0.2219 0.6159 -0.2957 0.9053 -1.288 0.8172 -1.089 0.1553 -0.4249 0.4448 -0.3801 0.1626 0.03647 0.2736 -0.2437 -0.1002 0.1891 -0.2812 -0.08517 0.5219 0.1472 0.03745 0.2919 0.2959 -0.9804 0.345 -0.5713 -0.254 -0.07707 0.7108 -0.08896 0.1806 1.38 -0.5168 -0.6963 -0.1655 0.6229 0.1062 0.1154 -0.4396 -1.481 0.8598 -0.1833 0.3196 -0.4937 0.3278 0.4804 -0.6555 -0.2062 -0.7351 -0.796 0.3057 -0.07793 -0.4625 -0.9219 0.02201 -0.4347 1.131 -0.9158 -0.5184 -1.263 -1.406 -0.5031
      tones: 0.177 0.1951 0.8137 -0.1679 0.02835 -0.2426
      typical_player: '-0.01841'
  on_pitch:
    bias: 14.5328
    weights:
      coarseness: '-0.02587'
      colour_variety: '0.007156'
      commonest_colour: '0.03131'
      corner_bend: '-0.06134'
      cut_off_figure: '0.04091'
      dark_share: '0.0485'
      edge_tilt: '-0.16'
      even_texture: '0.01509'
      face_count: '0.03534'
      figure_sizes: 0.03187 0.01931 -0.03076 -0.005238 -0.009097 -0.0278 0.0142 -0.003652 -0.001723 0.0401 -0.04154 -0.05426 -0.06876 -0.03833 -0.109 -0.252 -0.001789 0.0006269 -0.009809 -0.01522 -0.01645 -0.02152 -0.02447 -0.02023
      fine_detail: '0.01149'
      flat_share: '-0.1945'
      grass_at_bottom: '0.1452'
      grass_at_top: '-0.1097'
      grass_in_centre: '0.04318'
      grass_roughness: '0.0253'
      grass_share: '0.05065'
      grass_tone: -0.4985 0.1122 -0.1118
      grass_underfoot: '0.1812'
      largest_face: '-0.01127'
      open_grass: '0.1715'
      patches: -0.1252 -0.1106 -0.09308 -0.05071 -0.09397 -0.07741 -0.06138 -0.06956
      pitch_share: '0.05051'
      player_count: '-0.008606'
      player_thickness: '-0.002634'
      saturation: '-0.09855'
      shallow_focus: '-0.07556'
      skin_share: '-0.004281'
      tallest_player: '0.02113'
      texture_layout: -0.01423 0.04256 0.03883 0.004415 -0.006806 0.05572 0.03892 0.01263 -0.02579 0.05893 0.03477 0.01349 -0.07966 0.07148 0.04479 0.02622 -0.05056 -0.03232 -0.1001 0.05103 -0.06789 0.007318 0.0758 0.03962 -0.1605 -0.06781 -0.02756 -0.01622 -0.1592 -0.2657 0.04605 0.06058 0.05246 0.03266 0.04781 0.03426 0.01774 0.03197 0.03879 -0.01825 -0.02282 -0.008023 0.02225 -0.02779 0.004194 -0.05984 0.03443 0.05674 -0.09153 -0.02632 -0.3406 -0.005507 0.01625 0.01453 -0.2464 -0.06718 0.01017 0.005928 -0.06963 0.06296 0.0003407 0.02133 0.02374 -0.01112 0.006366 0.02971 0.02209 0.01382 -0.00585 0.009508 0.00776 0.006966 -0.03191 -0.01438 0.02414 -0.007035 0.09033 0.09963 0.04018 -0.04535 -0.3837 -0.04691 0.03135 -0.06175 0.06004 -0.02411 0.0315 0.03114 -0.03464 -0.1823 -0.04835 0.01973 0.02147 -0.01435 -0.0322 0.05519 0.04515 0.01459 -0.02684 0.09317 0.06612 0.06858 -0.05313 0.07043 0.04096 0.06485 0.04139 0.08198 0.05082 0.01433 -0.4379 -0.06429 -0.02889 -0.03617 0.07536 0.009583 0.04714 0.04307 -0.0003117 -0.148 0.01274 0.04716 0.03651 -0.002051 0.01801 0.03898 0.01862 0.005711 0.0127 0.003812 -0.006925 -0.01173 -0.01913 -0.02908 -0.001853 -0.03713 0.04253 0.07558 -0.07593 0.02122 -0.3985 -0.02457 0.02881 0.02318 -0.1391 -0.04424 0.0183 0.01269 -0.03805 -0.08671
      texture_mix: 0.1952 0.07916 0.05022 -0.3144 0.5835 0.1304 -0.07151 0.8413 0.22 0.435 0.1055 -0.1226 -0.2116 -1.102 0.4677 0.1914 -0.1134 0.5746 0.3616 0.3253 -0.03326 0.04596 0.05685 -0.07386 -0.4085 -0.01934 0.1746 0.2805 -0.609 0.5598 0.2759 -0.02952 0.07552 0.2587 -0.3188 0.1911 -0.03748 0.1216 -0.4172 0.1565 -0.151 -0.1478 -0.3388 0.3882 0.464 0.02379 -0.3022 -0.1674 0.05242 0.4992 -0.3573 0.3643 -0.3333 0.4512 0.03553 -0.5577 -0.4546 -0.3442 0.03017 -0.07848 -0.2728 -0.3537 -0.1337 -0.01803 0.08793 0.4626 -0.5732 -0.8087 -0.4589 -0.6406 -0.3252 -0.1334 0.3934 -0.612 0.36 -0.6038 -0.3662 0.2154 -0.003562 -0.2405 -1.02 -0.08477 -0.2106 0.4962 -0.1807 0.0009944 -0.4031 0.1707 0.2689 0.4249 0.2909 -0.3867 0.05059 -0.04961 0.09013 -0.03484 -0.0589 0.5476 0.8762 0.3553 -0.4467 0.3299 0.3586 -0.1045 -0.1497 -0.7136 -0.1862 0.04943 -0.08902 -0.5619 0.2473 0.2685 1.402 0.08932 -0.00404 -0.2787 0.1333 -0.04145 0.01975 0.03559 -0.376 -0.05215 0.09762 -0.5131 -0.44 0.6864 1.023 -0.4611 0.5668 -0.2149 0.329 -0.6887 0.2108 -0.5395 -0.1283 0.1311 -0.4162 -0.5556 -0.8933 -0.3895 -0.1097 -0.8273 -0.6287 -0.7799 1.418 0.7126 0.2968 0.3313 0.3459 0.3132 0.3348 -0.3065 0.1105 0.3947 0.08498 -0.3896 0.09555 0.0742 -1.198 -0.7812 -0.3686 0.2466 -0.5383 -0.5095 -0.1266 0.2566 -0.1396 -0.2692 -0.1569 0.2398 0.08391 0.3296 0.4414 0.4033 0.8422 -0.06938 0.5779 0.3655 0.7638 -0.149 1.299 0.7958 0.7894 0.3322 0.9292 0.8494 0.6561 0.09151 -0.01179 -0.007701 1.863 1.724 0.4732 0.8919 2.213 0.3029 -1.088 -0.03231 1.112 0.7538 1.808 0.1692 -0.5486 1.358 0.03953 0.5431 0.688 0.4706 0.2153 0.009752 1.36 1.474 2.749 1.14 2.248 2.445 3.036 2.027 2.257 2.541 2.174 1.321 0.7869 0.7879 0.6201 0.6176 -0.2675 0.04028 0.06391 -0.1524 0.05934 -0.1018 -0.2924 -0.1712 -0.2781 -0.2683 -0.2598 -0.2932 -0.6228 0.05501 -0.008068 -0.2444 -0.2712 -0.01919 -0.1875 -0.2096 -0.1908 0.1274 0.1116 0.05628 0.1076 -0.2977 0.008908 0.8806 0.2266 -0.3501 0.3242 0.3506 -0.1939 -0.9038 0.2933 -0.4075 -0.04649 -1.647 -0.6813 -0.7124 0.1838 -0.8381 -0.9737 0.4256 0.3512 -0.299 -0.07867 -0.07955 -0.1273 -0.02097 0.148 -0.3622 -0.1092 -0.2751 0.1588 -0.1535 0.03164 -0.2015 -0.216 -0.03175 -0.2357 0.1847 -0.6347 -0.1723 -0.353 -0.0295 -0.3433 -0.2053 0.02214 -0.01826 0.139 -0.004441 -0.0703 0.01469 -0.5373 -0.3984 0.1873 -0.1544 -0.3655 -0.05488 0.6111 0.44 0.2518 -0.06988 0.7386 1.041 0.2437 0.1425 0.374 1.074 0.3069 0.3271 0.1274 0.1994 1.11 -0.1597 -0.03164 0.2422 0.02971 -0.1309 -0.2134 -0.1787 -0.1468 -0.1515 -0.1212 -0.2073 -0.134 -0.4259 -0.07315 -0.3139 -0.4283 -0.1113 -0.1773 -0.09365 -0.4655 0.5067 0.06842 0.3958 0.1885 -0.04259 -0.02461 0.3365 -0.4325 0.1002 0.05213 -0.532 -0.5625 -0.6997 -0.571 -0.6729 -0.6502 -0.7615 -0.7492 -0.721 -0.2819 -0.3572 -0.4262 -0.6932 0.09103 -0.08019 -0.2373 -0.4016 -0.3095 -0.1456 0.03806 -0.6394 0.2691 0.0913 -0.1391 -0.3912 -0.2816 0.04153 -0.2465 -0.4844 -0.431 -0.3176 -0.369 -0.5304 -0.4402 -0.449 -0.2902 -0.2963 0.04752 -0.246 -0.2617 -0.3237 -0.07537 -0.3193 -0.399 -0.3508 0.002002 -0.2051 -0.5226 0.07017 -0.1452 -0.2047 -0.2668 -0.106 0.06884 0.004408 0.1318 0.08436 -0.2989 -0.2511 0.4708 0.2431 0.2986 0.1379 0.3981 0.1651 -0.4303 0.1548 0.2099 0.06997 -0.5391 -0.2017 0.1471 0.1352 0.5616 -0.02258 0.0009497 -0.2578 -0.06766 -0.003363 0.3388 0.5343 -0.03966 0.06034 -0.005086 0.304 0.1358 0.2776 0.3029 0.6916 0.152 0.179 0.02303 0.9896 0.9676 1.173 -0.1434 0.06437 0.4201 0.594 1.484 -0.2488 -0.2074 0.8428 -2.148 0.1157 -0.4462 -0.4104 -1.172 -0.6432 0.7744 0.2421 0.4805 -0.06002 0.01973 0.02761 -0.344 0.05042 -0.2969 0.442 -0.4756 0.3016 -0.2067 0.1335 -0.1093 0.2283 -0.1365 0.1117 -0.2131 0.1658 0.1788 0.01072 0.2151 -0.06186 -0.2521 -0.4283 -0.1115 0.113 -0.2003 0.4675 0.1122 0.6868 0.3308 0.4158 -0.4081 -0.03163 -0.5565 -0.6389 0.007922 0.1374 0.04915 -0.591 0.3117 0.6163 0.01678 0.3109 -0.135 -0.04228 0.1565 0.538 0.1271 0.1986 0.07948 0.05093 0.71 -0.04291 -0.1243 0.1162 0.2314 -0.2389 -0.1546 0.3044 -0.06989 0.4097 0.2112 0.2335 0.3315 0.2504
      tones: -0.1083 -0.008641 -0.6165 -0.007914 -0.143 0.1102
      typical_player: '0.02917'
      box_lines: '0.0551'
      halfway_line: '0.006122'
      perspective: -0.04504 -0.0181 -0.006585 0.004723 0.006091 0.004723 -0.006585 -0.0181 -0.04504 0.01264 0.0436 0.1097 -0.0209 0.0209 -0.1097 -0.0436 -0.01264 0.1183 0.002976 0.09421 0.08433 -0.09364 -0.03382 -0.1707 -0.009517 -0.1707 -0.03382 -0.09364 0.08433 0.09421 0.002976 0.1183 0.04041 -0.02878 -0.04499 0.05767 0.04523 0.007443 -0.288 -0.1855 -0.004911 -0.07559 -0.07559 -0.004911 -0.1855 -0.288 0.007443 0.04523 0.05767 -0.04499 -0.02878 0.04041 0.05589 0.06209 0.05695 0.0254 0.0004526 -0.02528 -0.03528 0.02963 -0.03645 -0.01681 -0.01681 -0.03645 0.02963 -0.03528 -0.02528 0.0004526 0.0254 0.05695 0.06209 0.05589 0.04342 0.006978 -0.1266 -0.1379 -0.1436 -0.02166 -0.0419 -0.03234 0.01238 -0.0123 -0.0123 0.01238 -0.03234 -0.0419 -0.02166 -0.1436 -0.1379 -0.1266 0.006978 0.04342 -0.1666 -0.2952 -0.3992 -0.2279 0 -0.2279 -0.3992 -0.2952 -0.1666 0.01457 0.02625 -0.00229 0.02431 0.02431 -0.00229 0.02625 0.01457 0.08755 0.1223 0.09005 -0.002468 0.2838 -0.08142 -0.1626 0 -0.1626 -0.08142 0.2838 -0.002468 0.09005 0.1223 0.08755 0.1277 0.1387 0.1034 0.07862 -0.02631 0.2243 0.1521 -0.1948 0.1242 0.2487 0.2487 0.1242 -0.1948 0.1521 0.2243 -0.02631 0.07862 0.1034 0.1387 0.1277 -0.1475 -0.06359 -0.05055 -0.009781 0.001447 0.02393 0.06675 0.2507 0.05109 0.244 0.244 0.05109 0.2507 0.06675 0.02393 0.001447 -0.009781 -0.05055 -0.06359 -0.1475 0.2178 -0.1771 -0.1434 0.01327 -0.07337 0.1731 0.1073 0.3653 0.2269 0.0805 0.0805 0.2269 0.3653 0.1073 0.1731 -0.07337 0.01327 -0.1434 -0.1771 0.2178 -0.09522 -0.0408 -0.02124 0.004277 0.006091 0.004901 0.00881 0.007438 0.01176 0.04703 0.02004 0.06521 -0.0363 -0.03106 -0.02164 -0.02738 0.04058 0.07172 0.00683 0.03977 0.03113 0.0418 -0.1047 -0.02351 -0.009517 -0.2686 0.1191 -0.2319 0.1179 0.1327 -0.003406 0.1121 0.03083 -0.03361 -0.02033 0.02461 0.01448 0.01904 -0.2029 -0.1997 0.03007 -0.06082 -0.0584 -0.04426 0.0286 -0.2493 -0.01882 0.08449 0.08208 -0.07094 -0.009339 0.04317 0.06017 0.05091 0.01849 -0.008672 -0.01667 -0.03608 -0.0236 0.03161 -0.006705 -0.01201 -0.01909 -0.0515 0.01078 -0.02025 0.03059 0.05458 0.09146 0.09274 0.0625 0.04758 0.07408 0.01673 -0.05563 -0.06296 -0.08178 0.02688 -0.03653 -0.02748 0.005565 -0.01388 -0.00915 0.01707 -0.03013 -0.03779 -0.06192 -0.1336 -0.1176 -0.1295 -0.006971 0.003735
      pitch_lines: '0.006059'
      slanted_boards: '-0.07041'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
