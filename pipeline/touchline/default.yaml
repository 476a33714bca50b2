# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.03768283301389348
    close_up: 0.1515312885180965
    crowd: 0.050700121686181404
    goal_area: 0.2972038996166135
    graphic: 0.03898707455754428
    medium: 0.1524037654678804
    midfield: 0.18704785750071573
    other: 0.08444315963907419
  calibration:
    sharpness: 0.00209063711072658
    power: 1.0
  rules:
  - if: {shallow_focus: strictly not high, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.31423246808542965
    support: 368.99131572647667
    lower_confidence: 0.3334889663568529
    lower_support: 355.905558368887
  - if: {shallow_focus: strictly not high, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.31423246808542965
    support: 368.99131572647667
    lower_confidence: 0.3334889663568529
    lower_support: 355.905558368887
  - if: {shallow_focus: strictly not high, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.31423246808542965
    support: 368.99131572647667
    lower_confidence: 0.3334889663568529
    lower_support: 355.905558368887
  - if: {shallow_focus: strictly not high, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.31423246808542965
    support: 368.99131572647667
    lower_confidence: 0.3334889663568529
    lower_support: 355.905558368887
  - if: {shallow_focus: strictly not very high, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2839042921539164
    support: 383.182938251228
    lower_confidence: 0.3010511731358262
    lower_support: 370.8048183461493
  - if: {colour_variety: strictly not very low, subject_size: strictly fairly high, dugout: strictly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.2772233446071326
    support: 384.8114530892505
    lower_confidence: 0.2898244906018754
    lower_support: 372.8676878769839
  - if: {coarseness: strictly above medium, shallow_focus: strictly not high, dugout: strictly high, drawn: strictly not extremely high}
    then: bench
    confidence: 0.281899585011329
    support: 365.01843203227793
    lower_confidence: 0.3014807414465082
    lower_support: 352.65541924077996
  - if: {colour_variety: strictly not very low, coarseness: strictly above medium, shallow_focus: strictly not high, dugout: strictly high}
    then: bench
    confidence: 0.2828735985653926
    support: 364.112402344099
    lower_confidence: 0.30220037700929137
    lower_support: 351.4978964191256
  - if: {largest_face: strictly above medium, coarseness: strictly at least medium, shallow_focus: strictly not very high, dugout: strictly high}
    then: bench
    confidence: 0.26423000000697167
    support: 367.1398216890699
    lower_confidence: 0.28025749778007947
    lower_support: 355.7456532744142
  - if: {largest_face: strictly above medium, dark_share: strictly above medium, subject_size: strictly fairly high, dugout: strictly fairly high}
    then: bench
    confidence: 0.25244338840611263
    support: 374.8924020445065
    lower_confidence: 0.26475981133104814
    lower_support: 364.68582620719866
  - if: {subject_size: strictly fairly high, crowd_texture: strictly not extremely high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.225280874513257
    support: 419.25613632194126
    lower_confidence: 0.23942141089458013
    lower_support: 408.05210291395446
  - if: {subject_size: strictly fairly high, crowd_texture: strictly not extremely high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.225280874513257
    support: 419.25613632194126
    lower_confidence: 0.23942141089458013
    lower_support: 408.05210291395446
  - if: {subject_size: strictly fairly high, crowd_texture: strictly not extremely high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.225280874513257
    support: 419.25613632194126
    lower_confidence: 0.23942141089458013
    lower_support: 408.05210291395446
  - if: {subject_size: strictly fairly high, crowd_texture: strictly not extremely high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.225280874513257
    support: 419.25613632194126
    lower_confidence: 0.23942141089458013
    lower_support: 408.05210291395446
  - if: {subject_size: strictly fairly high, crowd_texture: strictly not extremely high, dugout: strictly fairly high, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.225280874513257
    support: 419.25613632194126
    lower_confidence: 0.23942141089458013
    lower_support: 408.05210291395446
  - if: {near_players: strictly above medium, subject_size: above medium, drawn: strictly not very high, outside_stadium: strictly not very high}
    then: close_up
    confidence: 0.44485168955389515
    support: 1681.2168347524312
    lower_confidence: 0.5223911962729566
    lower_support: 1595.307372232974
  - if: {player_count: at most medium, near_players: strictly fairly high, dugout: [not extremely high, strictly not very low]}
    then: close_up
    confidence: 0.42733081005340323
    support: 1511.2610490235697
    lower_confidence: 0.4571889039068208
    lower_support: 1343.7771813507197
  - if: {grass_in_centre: strictly below medium, face_count: strictly not very high, largest_face: strictly above medium, shallow_focus: above medium}
    then: close_up
    confidence: 0.5144084774702494
    support: 1096.2437555479637
    lower_confidence: 0.5637396722462042
    lower_support: 968.0858742428717
  - if: {largest_face: at least medium, dark_share: not high, near_players: strictly high, dugout: strictly not very high}
    then: close_up
    confidence: 0.5133517724811011
    support: 1072.0184508310274
    lower_confidence: 0.5419794198938062
    lower_support: 860.3262362398201
  - if: {dark_share: strictly not high, saturation: strictly not low, player_thickness: strictly high, dugout: strictly not extremely high}
    then: close_up
    confidence: 0.45745995818398627
    support: 764.3808973900501
    lower_confidence: 0.5252874078109585
    lower_support: 710.2877941553052
  - if: {even_texture: strictly not high, penalty_area: strictly not very high, subject_size: strictly very high, drawn: strictly not very high}
    then: close_up
    confidence: 0.7064025694096244
    support: 646.3312449031182
    lower_confidence: 0.7356764170821949
    lower_support: 544.7268469078443
  - if: {grass_roughness: strictly not high, largest_face: strictly at least medium, saturation: strictly above medium, near_players: strictly fairly high}
    then: close_up
    confidence: 0.5367246818824706
    support: 673.3443920567429
    lower_confidence: 0.5779734712637163
    lower_support: 624.2720929193315
  - if: {grass_underfoot: strictly below medium, action: strictly high, penalty_area: strictly not low, subject_size: strictly fairly high}
    then: close_up
    confidence: 0.8219612814975187
    support: 390.6633187202411
    lower_confidence: 0.8419296514356046
    lower_support: 367.7903271583053
  - if: {corner_bend: strictly very high, largest_face: strictly fairly high, dark_share: strictly not extremely low, drawn: strictly not extremely low}
    then: close_up
    confidence: 0.6323882837037035
    support: 391.95722944113896
    lower_confidence: 0.6588811641140132
    lower_support: 364.52590690122935
  - if: {slanted_boards: strictly not high, crowd_texture: strictly very high, drawn: [strictly at most medium, strictly not extremely low]}
    then: crowd
    confidence: 0.7371166733162134
    support: 314.2178613279505
    lower_confidence: 0.7963480176507972
    lower_support: 296.1296038322995
  - if: {slanted_boards: strictly not very high, crowd_texture: strictly very high, drawn: [strictly at most medium, strictly not extremely low]}
    then: crowd
    confidence: 0.7157634108923828
    support: 320.4723083088979
    lower_confidence: 0.780787415872219
    lower_support: 303.48880106613854
  - if: {slanted_boards: strictly not very high, crowd_texture: strictly very high, drawn: [strictly at most medium, strictly not extremely low]}
    then: crowd
    confidence: 0.7157634108923828
    support: 320.4723083088979
    lower_confidence: 0.780787415872219
    lower_support: 303.48880106613854
  - if: {slanted_boards: strictly not very high, crowd_texture: strictly very high, drawn: [strictly at most medium, strictly not extremely low]}
    then: crowd
    confidence: 0.7157634108923828
    support: 320.4723083088979
    lower_confidence: 0.780787415872219
    lower_support: 303.48880106613854
  - if: {slanted_boards: strictly not very high, crowd_texture: strictly very high, drawn: [strictly at most medium, strictly not extremely low]}
    then: crowd
    confidence: 0.7157634108923828
    support: 320.4723083088979
    lower_confidence: 0.780787415872219
    lower_support: 303.48880106613854
  - if: {grass_at_bottom: strictly low, crowd_texture: strictly fairly high, outside_stadium: strictly not very high, on_pitch: strictly not very low}
    then: crowd
    confidence: 0.4081841000897479
    support: 483.383485521868
    lower_confidence: 0.4409500307265118
    lower_support: 426.90119313921707
  - if: {grass_underfoot: strictly low, typical_player: strictly below medium, crowd_texture: strictly fairly high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3848515577758533
    support: 494.0689436063913
    lower_confidence: 0.4022011385914211
    lower_support: 434.73138572787474
  - if: {grass_at_bottom: strictly low, coarseness: strictly not extremely high, crowd_texture: strictly fairly high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3943176149727355
    support: 484.61583016204503
    lower_confidence: 0.42438261955435186
    lower_support: 429.98901402670305
  - if: {grass_underfoot: strictly fairly low, subject_size: strictly not extremely high, crowd_texture: strictly fairly high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3150893345399176
    support: 554.6589384349363
    lower_confidence: 0.34273047164262854
    lower_support: 540.5365131844824
  - if: {grass_underfoot: strictly fairly low, saturation: strictly at most medium, crowd_texture: strictly fairly high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3065119234758001
    support: 558.1774168193176
    lower_confidence: 0.3290345582239067
    lower_support: 543.0322366194727
  - if: {grass_underfoot: strictly fairly low, shallow_focus: strictly not very high, crowd_texture: strictly fairly high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.30728060448841255
    support: 558.1205510712407
    lower_confidence: 0.33075261523306965
    lower_support: 546.0866100945824
  - if: {grass_underfoot: strictly fairly low, wide_angle: strictly not very low, crowd_texture: strictly fairly high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.30766011922426145
    support: 555.0850180282541
    lower_confidence: 0.33328462901357997
    lower_support: 538.1872971405319
  - if: {grass_underfoot: strictly fairly low, near_players: strictly above medium, crowd_texture: strictly fairly high, on_pitch: strictly not very low}
    then: crowd
    confidence: 0.3034245595784362
    support: 552.7397491191781
    lower_confidence: 0.3313864812147115
    lower_support: 529.1194288516103
  - if: {grass_underfoot: strictly low, crowd_texture: strictly above medium, dugout: strictly not very high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3451158092892497
    support: 473.6019790853035
    lower_confidence: 0.3656605649841457
    lower_support: 413.441475691204
  - if: {edge_tilt: strictly fairly high, corner_bend: strictly not high, wide_angle: fairly high}
    then: goal_area
    confidence: 0.9465594115890462
    support: 2153.3609115042486
    lower_confidence: 0.9691041809962646
    lower_support: 1588.834083153669
  - if: {edge_tilt: broadly at most medium, typical_player: strictly not high, wide_angle: strictly above medium, penalty_area: strictly not low}
    then: goal_area
    confidence: 0.6933603724769484
    support: 2782.9479313345173
    lower_confidence: 0.715366428540862
    lower_support: 2088.8132270465157
  - if: {edge_tilt: strictly not very high, typical_player: broadly below medium, wide_angle: strictly above medium, penalty_area: at least medium}
    then: goal_area
    confidence: 0.8077892219732622
    support: 2219.9953820387777
    lower_confidence: 0.8664976554450943
    lower_support: 1521.089371511251
  - if: {grass_at_top: strictly at least medium, corner_bend: strictly fairly high, wide_angle: high}
    then: goal_area
    confidence: 0.9633551729703576
    support: 1541.47316702849
    lower_confidence: 0.9737028055558712
    lower_support: 1201.5068403037537
  - if: {grass_at_top: not low, pitch_lines: broadly high, wide_angle: strictly above medium, crowd_texture: at most medium}
    then: goal_area
    confidence: 0.6312422926986041
    support: 2150.793137025806
    lower_confidence: 0.6691878588293315
    lower_support: 1459.5112769650652
  - if: {grass_at_bottom: strictly not high, commonest_colour: strictly not high, coarseness: fairly low, wide_angle: strictly at least medium}
    then: goal_area
    confidence: 0.561835705112824
    support: 1434.4687901932527
    lower_confidence: 0.6076188311783239
    lower_support: 1081.5488094118157
  - if: {grass_in_centre: strictly high, edge_tilt: strictly not very high, corner_bend: strictly fairly high, coarseness: strictly not low}
    then: goal_area
    confidence: 0.9354426121549868
    support: 750.8867366227654
    lower_confidence: 0.947166062931321
    lower_support: 646.9144995005767
  - if: {halfway_line: strictly not very high, shallow_focus: strictly above medium, flat_share: strictly below medium, subject_size: strictly fairly low}
    then: goal_area
    confidence: 0.6236730985377087
    support: 1076.8921619131895
    lower_confidence: 0.6502847593795653
    lower_support: 883.2965497640838
  - if: {open_grass: strictly high, colour_variety: strictly at most medium, slanted_boards: strictly not extremely low, drawn: not extremely low}
    then: goal_area
    confidence: 0.47707199000739725
    support: 1199.5354121788396
    lower_confidence: 0.4663782522757878
    lower_support: 985.1434816528975
  - if: {slanted_boards: strictly fairly low, even_texture: strictly extremely low, near_players: strictly at least medium, outside_stadium: strictly fairly high}
    then: graphic
    confidence: 0.8884764986432158
    support: 358.790124318721
    lower_confidence: 0.895857866541286
    lower_support: 320.9698370570853
  - if: {slanted_boards: strictly below medium, fine_detail: strictly low, even_texture: strictly extremely low, flat_share: strictly fairly high}
    then: graphic
    confidence: 0.8716792908928552
    support: 360.41271394010016
    lower_confidence: 0.8915736977496637
    lower_support: 320.9659839611959
  - if: {slanted_boards: strictly below medium, even_texture: strictly extremely low, near_players: strictly not low, outside_stadium: strictly fairly high}
    then: graphic
    confidence: 0.8506264560652954
    support: 362.9412582761037
    lower_confidence: 0.8661197965770829
    lower_support: 323.8151091263238
  - if: {box_lines: strictly fairly low, even_texture: strictly below medium, penalty_area: strictly below medium, drawn: strictly very high}
    then: graphic
    confidence: 0.6719527396690314
    support: 402.3948069988993
    lower_confidence: 0.7625616425684788
    lower_support: 388.7675919158283
  - if: {skin_share: strictly not high, box_lines: strictly low, crowd_texture: strictly not extremely high, drawn: strictly very high}
    then: graphic
    confidence: 0.7034312225339413
    support: 381.6886843542799
    lower_confidence: 0.7820198481988007
    lower_support: 371.6042214475515
  - if: {box_lines: strictly fairly low, penalty_area: strictly below medium, near_players: strictly not low, drawn: strictly very high}
    then: graphic
    confidence: 0.6301863265319603
    support: 402.472105933465
    lower_confidence: 0.7425626322294909
    lower_support: 388.6931435203401
  - if: {cut_off_figure: fairly low, penalty_area: strictly below medium, near_players: strictly at least medium, drawn: strictly very high}
    then: graphic
    confidence: 0.6397082561700904
    support: 391.3968149402571
    lower_confidence: 0.7396225611062847
    lower_support: 343.2274002274068
  - if: {box_lines: strictly low, even_texture: strictly below medium, crowd_texture: strictly not high, drawn: strictly very high}
    then: graphic
    confidence: 0.733646353662716
    support: 351.148554897947
    lower_confidence: 0.8201415839276438
    lower_support: 336.59796265524545
  - if: {saturation: strictly at least medium, box_lines: strictly low, drawn: strictly high, outside_stadium: strictly high}
    then: graphic
    confidence: 0.658745797562265
    support: 359.2320678741949
    lower_confidence: 0.702690532580614
    lower_support: 353.7060393714584
  - if: {skin_share: strictly at most medium, flat_share: strictly high, drawn: strictly high, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.6351192866489651
    support: 390.4703632874737
    lower_confidence: 0.6812353376641551
    lower_support: 381.22305194367937
  - if: {even_texture: strictly not extremely low, near_players: strictly above medium, subject_size: strictly at most medium, crowd_texture: strictly not extremely high}
    then: medium
    confidence: 0.6201262997581674
    support: 1737.0755295132199
    lower_confidence: 0.7421300476110229
    lower_support: 1661.3171530501727
  - if: {near_players: [not extremely high, strictly above medium], subject_size: below medium, outside_stadium: at most medium}
    then: medium
    confidence: 0.6771117806020609
    support: 1410.9700733547897
    lower_confidence: 0.7935368395679757
    lower_support: 1090.3560378717561
  - if: {grass_underfoot: strictly at least medium, player_thickness: strictly not high, halfway_line: broadly fairly low, near_players: strictly above medium}
    then: medium
    confidence: 0.6782240489845598
    support: 1263.5164644527779
    lower_confidence: 0.7674490091072356
    lower_support: 960.5533071435855
  - if: {edge_tilt: strictly not high, dark_share: strictly not high, near_players: strictly fairly high, subject_size: strictly not high}
    then: medium
    confidence: 0.634288756781435
    support: 1176.3486468836538
    lower_confidence: 0.6664125069769197
    lower_support: 1034.462828479239
  - if: {grass_underfoot: broadly high, halfway_line: at most medium, near_players: strictly above medium, subject_size: broadly very low}
    then: medium
    confidence: 0.760019433599583
    support: 1131.0551560837173
    lower_confidence: 0.848056998157685
    lower_support: 812.0150106591118
  - if: {coarseness: strictly not low, wide_angle: strictly at most medium, subject_size: strictly at most medium, on_pitch: strictly above medium}
    then: medium
    confidence: 0.5914724102040788
    support: 737.1734804251397
    lower_confidence: 0.7042310887300176
    lower_support: 626.0543347465245
  - if: {shallow_focus: strictly not extremely low, wide_angle: strictly above medium, penalty_area: strictly below medium, on_pitch: strictly not low}
    then: midfield
    confidence: 0.7834797302703934
    support: 2117.171707743214
    lower_confidence: 0.8444882025226846
    lower_support: 2064.239342746534
  - if: {pitch_lines: strictly not high, shallow_focus: strictly not very low, wide_angle: strictly above medium, subject_size: not very low}
    then: midfield
    confidence: 0.5078428075432663
    support: 1806.2631662728622
    lower_confidence: 0.5535964862238335
    lower_support: 1629.0528897138256
  - if: {grass_in_centre: strictly above medium, edge_tilt: strictly at least medium, corner_bend: strictly below medium, largest_face: strictly at most medium}
    then: midfield
    confidence: 0.7278629828775374
    support: 1261.7887497789152
    lower_confidence: 0.7463042781874742
    lower_support: 1042.080040622688
  - if: {coarseness: not high, even_texture: strictly not extremely low, wide_angle: strictly above medium, near_players: strictly below medium}
    then: midfield
    confidence: 0.3785386443008537
    support: 2118.248656362078
    lower_confidence: 0.38067898190270427
    lower_support: 2016.9933823579029
  - if: {player_thickness: strictly at most medium, box_lines: strictly above medium, flat_share: fairly low, subject_size: strictly not low}
    then: midfield
    confidence: 0.5394398155590011
    support: 1253.0639162674627
    lower_confidence: 0.5539310831904266
    lower_support: 1063.8483704016148
  - if: {dark_share: strictly fairly low, typical_player: strictly at most medium, slanted_boards: strictly below medium, even_texture: strictly not low}
    then: midfield
    confidence: 0.6169197082255573
    support: 931.3011451858955
    lower_confidence: 0.6556025340259557
    lower_support: 793.2577647019459
  - if: {grass_roughness: above medium, edge_tilt: strictly at most medium, typical_player: strictly at most medium, near_players: strictly below medium}
    then: midfield
    confidence: 0.6664555701983685
    support: 1313.1076083772286
    lower_confidence: 0.6889431640015632
    lower_support: 960.2521347526115
  - if: {slanted_boards: strictly not low, penalty_area: strictly not very high, crowd_texture: strictly at least medium, outside_stadium: strictly high}
    then: other
    confidence: 0.5313277783458279
    support: 865.4376313040304
    lower_confidence: 0.5982648655125133
    lower_support: 819.7355499269527
  - if: {slanted_boards: strictly not low, fine_detail: strictly not very low, subject_size: strictly not high, outside_stadium: strictly high}
    then: other
    confidence: 0.6604528476134273
    support: 658.4804585631641
    lower_confidence: 0.7411944199755227
    lower_support: 584.732441591683
  - if: {dark_share: not high, near_players: strictly at most medium, subject_size: strictly above medium, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.5642231854841319
    support: 766.3901551955602
    lower_confidence: 0.6434811337043472
    lower_support: 676.403152315466
  - if: {skin_share: strictly not extremely low, slanted_boards: strictly not low, wide_angle: at most medium, outside_stadium: strictly high}
    then: other
    confidence: 0.5187692509391125
    support: 807.0994342840839
    lower_confidence: 0.5904137317435035
    lower_support: 736.5666460513681
  - if: {near_players: strictly at most medium, subject_size: strictly above medium, dugout: strictly not very high, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.5287356877723799
    support: 789.2931120631888
    lower_confidence: 0.5968843022836373
    lower_support: 731.9190029706787
  - if: {dark_share: strictly at most medium, slanted_boards: strictly not low, crowd_texture: strictly at least medium, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.45557692136319944
    support: 801.773299176772
    lower_confidence: 0.4804005213521117
    lower_support: 775.7847509919169
  - if: {wide_angle: strictly not low, penalty_area: strictly not very high, crowd_texture: strictly at least medium, outside_stadium: strictly fairly high}
    then: other
    confidence: 0.37266697108419383
    support: 888.1397243217052
    lower_confidence: 0.3986176820657611
    lower_support: 856.2722360558801
  - if: {dark_share: strictly not extremely low, flat_share: strictly not extremely high, outside_stadium: strictly fairly high, away_from_pitch: strictly very high}
    then: other
    confidence: 0.6645819985039759
    support: 385.988356416353
    lower_confidence: 0.6757652137643362
    lower_support: 380.89046958207416
  - if: {slanted_boards: strictly not very low, wide_angle: strictly not very low, away_from_pitch: strictly very high}
    then: other
    confidence: 0.587290943276691
    support: 410.01799434507035
    lower_confidence: 0.609041344164815
    lower_support: 408.1989358518874
  - if: {dark_share: strictly not extremely low, crowd_texture: strictly not low, outside_stadium: strictly fairly high, away_from_pitch: strictly high}
    then: other
    confidence: 0.5673749105519909
    support: 386.25926430849483
    lower_confidence: 0.6203989333732495
    lower_support: 382.76814146903376
  variables:
    grass_at_top:
      strictly at least medium: {upper: {rising: [0.0048, 0.0288]}, lower: {rising: [0.009600000000000001, 0.0336]}}
      not low: {upper: {rising: [-0.0024200000000000003, 0.02178]}, lower: {rising: [0.0024200000000000003, 0.026619999999999998]}}
    grass_in_centre:
      strictly below medium: {upper: {falling: [0.5013, 0.7543]}, lower: {falling: [0.4507, 0.7037]}}
      strictly above medium: {upper: {rising: [0.6165799999999999, 0.6647799999999999]}, lower: {rising: [0.62622, 0.67442]}}
      strictly high: {upper: {rising: [0.9221499999999999, 0.95865]}, lower: {rising: [0.92945, 0.9659500000000001]}}
    grass_at_bottom:
      strictly low: {upper: {falling: [0.024399999999999998, 0.2084]}, lower: {falling: [-0.0124, 0.1716]}}
      strictly not high: {upper: {falling: [0.991484, 0.9975240000000001]}, lower: {falling: [0.9902759999999999, 0.996316]}}
    grass_underfoot:
      strictly low: {upper: {falling: [0.019100000000000002, 0.2001]}, lower: {falling: [-0.0171, 0.1639]}}
      strictly fairly low: {upper: {falling: [0.5586, 0.7846]}, lower: {falling: [0.5134000000000001, 0.7394000000000001]}}
      strictly below medium: {upper: {falling: [0.809, 0.999]}, lower: {falling: [0.771, 0.961]}}
      strictly at least medium: {upper: {rising: [0.4085, 0.7535000000000001]}, lower: {rising: [0.47750000000000004, 0.8225]}}
      broadly high: {upper: {rising: [0.21899999999999997, 0.929]}, lower: {rising: [0.361, 1.071]}}
    open_grass:
      strictly high: {upper: {rising: [0.95183, 0.96353]}, lower: {rising: [0.95417, 0.96587]}}
    grass_roughness:
      strictly not high: {upper: {falling: [2.71683, 2.8141299999999996]}, lower: {falling: [2.6973700000000003, 2.79467]}}
      above medium: {upper: {rising: [1.6987999999999999, 2.4208]}, lower: {rising: [1.8432, 2.5652]}}
    edge_tilt:
      strictly at most medium: {upper: {falling: [0.07222999999999999, 0.12253]}, lower: {falling: [0.062169999999999996, 0.11246999999999999]}}
      strictly not high: {upper: {falling: [0.17007, 0.23077]}, lower: {falling: [0.15793000000000001, 0.21863000000000002]}}
      strictly not very high: {upper: {falling: [0.2152, 0.3572]}, lower: {falling: [0.18680000000000002, 0.32880000000000004]}}
      broadly at most medium: {upper: {falling: [0.0497, 0.5467]}, lower: {falling: [-0.0497, 0.4473]}}
      strictly at least medium: {upper: {rising: [0.0002499999999999998, 0.01775]}, lower: {rising: [0.0037500000000000003, 0.02125]}}
      strictly fairly high: {upper: {rising: [0.045689999999999995, 0.12579]}, lower: {rising: [0.06171, 0.14181]}}
    corner_bend:
      strictly below medium: {upper: {falling: [0.060969999999999996, 0.12667]}, lower: {falling: [0.04783, 0.11352999999999999]}}
      strictly not high: {upper: {falling: [0.2411, 0.5721]}, lower: {falling: [0.17489999999999997, 0.5059]}}
      strictly fairly high: {upper: {rising: [0.13351, 0.21541]}, lower: {rising: [0.14989, 0.23179]}}
      strictly very high: {upper: {rising: [0.4534, 1.0293999999999999]}, lower: {rising: [0.5686, 1.1446]}}
    skin_share:
      strictly at most medium: {upper: {falling: [0.25073, 0.33103]}, lower: {falling: [0.23467, 0.31497]}}
      strictly not high: {upper: {falling: [0.3162, 0.41819999999999996]}, lower: {falling: [0.2958, 0.3978]}}
      strictly not extremely low: {upper: {rising: [-0.0007920000000000001, 0.007128]}, lower: {rising: [0.0007920000000000001, 0.008712]}}
    face_count:
      strictly not very high: {upper: {falling: [3.277, 3.557]}, lower: {falling: [3.221, 3.501]}}
    largest_face:
      strictly at most medium: {upper: {falling: [5.231, 6.541]}, lower: {falling: [4.968999999999999, 6.279]}}
      strictly at least medium: {upper: {rising: [2.9450000000000003, 4.095]}, lower: {rising: [3.175, 4.325]}}
      strictly above medium: {upper: {rising: [4.114199999999999, 4.5622]}, lower: {rising: [4.2038, 4.651800000000001]}}
      strictly fairly high: {upper: {rising: [5.2087, 5.6317]}, lower: {rising: [5.2933, 5.7163]}}
      at least medium: {upper: {rising: [1.8820000000000001, 4.2620000000000005]}, lower: {rising: [2.358, 4.7379999999999995]}}
    dark_share:
      strictly fairly low: {upper: {falling: [0.00894, 0.02734]}, lower: {falling: [0.005260000000000001, 0.023659999999999997]}}
      strictly at most medium: {upper: {falling: [0.05989, 0.13079000000000002]}, lower: {falling: [0.04571, 0.11661]}}
      strictly not high: {upper: {falling: [0.1755, 0.3005]}, lower: {falling: [0.15050000000000002, 0.27549999999999997]}}
      not high: {upper: {falling: [0.08130000000000001, 0.4943]}, lower: {falling: [-0.0013000000000000025, 0.4117]}}
      strictly not extremely low: {upper: {rising: [-1.2600000000000002e-07, 1.134e-06]}, lower: {rising: [1.2600000000000002e-07, 1.386e-06]}}
      strictly above medium: {upper: {rising: [0.02883, 0.07952999999999999]}, lower: {rising: [0.03897, 0.08967]}}
    saturation:
      strictly at most medium: {upper: {falling: [0.488, 0.598]}, lower: {falling: [0.46599999999999997, 0.576]}}
      strictly not low: {upper: {rising: [0.25721000000000005, 0.28411]}, lower: {rising: [0.26259, 0.28949]}}
      strictly at least medium: {upper: {rising: [0.32698, 0.39518000000000003]}, lower: {rising: [0.34062, 0.40882]}}
      strictly above medium: {upper: {rising: [0.42551, 0.45341]}, lower: {rising: [0.43109000000000003, 0.45899]}}
    colour_variety:
      strictly at most medium: {upper: {falling: [2.8868, 3.1948000000000003]}, lower: {falling: [2.8251999999999997, 3.1332]}}
      strictly not very low: {upper: {rising: [1.3831, 1.7121000000000002]}, lower: {rising: [1.4488999999999999, 1.7779]}}
    commonest_colour:
      strictly not high: {upper: {falling: [0.45988, 0.5426799999999999]}, lower: {falling: [0.44332, 0.52612]}}
    action:
      strictly high: {upper: {rising: [-1.4694, -1.1454]}, lower: {rising: [-1.4046, -1.0806]}}
    typical_player:
      strictly below medium: {upper: {falling: [-2.1318, -1.8898]}, lower: {falling: [-2.1802, -1.9382]}}
      strictly at most medium: {upper: {falling: [-1.8531, -1.5141]}, lower: {falling: [-1.9209, -1.5819]}}
      strictly not high: {upper: {falling: [-1.5915, -0.8165]}, lower: {falling: [-1.7465000000000002, -0.9715]}}
      broadly below medium: {upper: {falling: [-3.178, 0.14200000000000002]}, lower: {falling: [-3.8419999999999996, -0.522]}}
    player_count:
      at most medium: {upper: {falling: [1.853, 2.883]}, lower: {falling: [1.647, 2.6769999999999996]}}
    player_thickness:
      strictly at most medium: {upper: {falling: [-2.4794, -2.3333999999999997]}, lower: {falling: [-2.5086000000000004, -2.3626]}}
      strictly not high: {upper: {falling: [-2.2131, -1.5041]}, lower: {falling: [-2.3548999999999998, -1.6459]}}
      strictly high: {upper: {rising: [-2.3834, -1.8294]}, lower: {rising: [-2.2725999999999997, -1.7186000000000001]}}
    cut_off_figure:
      fairly low: {upper: {falling: [-3.4608, -2.9988]}, lower: {falling: [-3.5532000000000004, -3.0911999999999997]}}
    pitch_lines:
      strictly not high: {upper: {falling: [2.0987, 2.5957]}, lower: {falling: [1.9992999999999999, 2.4962999999999997]}}
      broadly high: {upper: {rising: [-0.3520000000000001, 3.468]}, lower: {rising: [0.41200000000000003, 4.232]}}
    halfway_line:
      strictly not very high: {upper: {falling: [0.5185, 0.9335]}, lower: {falling: [0.4355, 0.8505]}}
      at most medium: {upper: {falling: [0.15189999999999998, 0.6209]}, lower: {falling: [0.0581, 0.5270999999999999]}}
      broadly fairly low: {upper: {falling: [0.043000000000000003, 0.473]}, lower: {falling: [-0.043000000000000003, 0.387]}}
    box_lines:
      strictly low: {upper: {falling: [0.01122, 0.05042]}, lower: {falling: [0.00338, 0.04258]}}
      strictly fairly low: {upper: {falling: [0.09058000000000001, 0.16238]}, lower: {falling: [0.07622, 0.14802]}}
      strictly above medium: {upper: {rising: [0.17779, 0.24389]}, lower: {rising: [0.19101, 0.25711]}}
    slanted_boards:
      strictly fairly low: {upper: {falling: [0.8694, 1.1034000000000002]}, lower: {falling: [0.8226, 1.0566]}}
      strictly below medium: {upper: {falling: [0.9488, 1.3668]}, lower: {falling: [0.8652000000000001, 1.2832]}}
      strictly not high: {upper: {falling: [1.7486000000000002, 1.9846000000000001]}, lower: {falling: [1.7014, 1.9374]}}
      strictly not very high: {upper: {falling: [2.0181, 2.2391]}, lower: {falling: [1.9739, 2.1949]}}
      strictly not extremely low: {upper: {rising: [0.0774, 0.2934]}, lower: {rising: [0.12060000000000001, 0.3366]}}
      strictly not very low: {upper: {rising: [0.3308, 0.4928]}, lower: {rising: [0.36319999999999997, 0.5252]}}
      strictly not low: {upper: {rising: [0.5093000000000001, 0.6762999999999999]}, lower: {rising: [0.5427, 0.7097]}}
    fine_detail:
      strictly low: {upper: {falling: [-2.8923, -2.7353]}, lower: {falling: [-2.9236999999999997, -2.7666999999999997]}}
      strictly not very low: {upper: {rising: [-3.0703, -2.8773]}, lower: {rising: [-3.0317000000000003, -2.8387000000000002]}}
    coarseness:
      strictly not extremely high: {upper: {falling: [0.82823, 0.88353]}, lower: {falling: [0.81717, 0.87247]}}
      fairly low: {upper: {falling: [0.0058, 0.4038]}, lower: {falling: [-0.0738, 0.3242]}}
      not high: {upper: {falling: [0.41500000000000004, 0.8350000000000001]}, lower: {falling: [0.33099999999999996, 0.751]}}
      strictly not low: {upper: {rising: [0.0017099999999999988, 0.052610000000000004]}, lower: {rising: [0.011890000000000001, 0.06279]}}
      strictly at least medium: {upper: {rising: [0.1106, 0.2346]}, lower: {rising: [0.1354, 0.2594]}}
      strictly above medium: {upper: {rising: [0.29743, 0.36113]}, lower: {rising: [0.31017, 0.37387]}}
    shallow_focus:
      strictly not high: {upper: {falling: [0.16071000000000002, 0.19580999999999998]}, lower: {falling: [0.15369, 0.18879]}}
      strictly not very high: {upper: {falling: [0.26439, 0.35729]}, lower: {falling: [0.24581, 0.33870999999999996]}}
      strictly not extremely low: {upper: {rising: [-0.26886, -0.18325999999999998]}, lower: {rising: [-0.25173999999999996, -0.16614]}}
      strictly not very low: {upper: {rising: [-0.15641000000000002, -0.09330999999999999]}, lower: {rising: [-0.14379, -0.08069]}}
      strictly above medium: {upper: {rising: [-0.02416, 0.03344]}, lower: {rising: [-0.012639999999999998, 0.04496]}}
      above medium: {upper: {rising: [-0.0529, 0.0961]}, lower: {rising: [-0.0231, 0.1259]}}
    even_texture:
      strictly extremely low: {upper: {falling: [-3.50442, -3.48262]}, lower: {falling: [-3.5087800000000002, -3.48698]}}
      strictly below medium: {upper: {falling: [-3.1155, -2.9905]}, lower: {falling: [-3.1405000000000003, -3.0155000000000003]}}
      strictly not high: {upper: {falling: [-2.7819, -2.6109]}, lower: {falling: [-2.8161, -2.6451000000000002]}}
      strictly not extremely low: {upper: {rising: [-3.5087800000000002, -3.48698]}, lower: {rising: [-3.50442, -3.48262]}}
      strictly not low: {upper: {rising: [-3.3773, -3.2443]}, lower: {rising: [-3.3507, -3.2177]}}
    flat_share:
      strictly below medium: {upper: {falling: [0.001519, 0.006109]}, lower: {falling: [0.000601, 0.0051909999999999994]}}
      strictly not extremely high: {upper: {falling: [0.3991, 0.7901]}, lower: {falling: [0.32089999999999996, 0.7119]}}
      fairly low: {upper: {falling: [0.00022500000000000002, 0.002375]}, lower: {falling: [-0.00020500000000000002, 0.0019450000000000001]}}
      strictly fairly high: {upper: {rising: [0.00567, 0.01797]}, lower: {rising: [0.00813, 0.020429999999999997]}}
      strictly high: {upper: {rising: [0.038970000000000005, 0.10027]}, lower: {rising: [0.05123, 0.11252999999999999]}}
    wide_angle:
      strictly at most medium: {upper: {falling: [0.778, 0.958]}, lower: {falling: [0.742, 0.9219999999999999]}}
      at most medium: {upper: {falling: [0.3529, 1.0419]}, lower: {falling: [0.21509999999999996, 0.9041]}}
      strictly not very low: {upper: {rising: [0.004667, 0.011797]}, lower: {rising: [0.006093, 0.013223]}}
      strictly not low: {upper: {rising: [0.015540000000000002, 0.03614]}, lower: {rising: [0.01966, 0.04026]}}
      strictly at least medium: {upper: {rising: [0.03269999999999999, 0.22569999999999998]}, lower: {rising: [0.0713, 0.2643]}}
      strictly above medium: {upper: {rising: [0.1669, 0.6279]}, lower: {rising: [0.2591, 0.7201000000000001]}}
      fairly high: {upper: {rising: [0.181, 0.911]}, lower: {rising: [0.327, 1.057]}}
      high: {upper: {rising: [0.87664, 0.97424]}, lower: {rising: [0.89616, 0.99376]}}
    penalty_area:
      strictly below medium: {upper: {falling: [0.444, 0.7140000000000001]}, lower: {falling: [0.38999999999999996, 0.66]}}
      strictly not very high: {upper: {falling: [0.9357, 0.9687]}, lower: {falling: [0.9291, 0.9621000000000001]}}
      strictly not low: {upper: {rising: [0.08709999999999998, 0.2361]}, lower: {rising: [0.1169, 0.2659]}}
      at least medium: {upper: {rising: [0.1525, 0.5775]}, lower: {rising: [0.23750000000000002, 0.6625]}}
    near_players:
      strictly below medium: {upper: {falling: [0.3279, 0.46690000000000004]}, lower: {falling: [0.3001, 0.4391]}}
      strictly at most medium: {upper: {falling: [0.7688, 0.9468000000000001]}, lower: {falling: [0.7332, 0.9112]}}
      not extremely high: {upper: {falling: [0.97458, 0.99938]}, lower: {falling: [0.9696199999999999, 0.99442]}}
      strictly not low: {upper: {rising: [0.024620000000000003, 0.046419999999999996]}, lower: {rising: [0.02898, 0.05078]}}
      strictly at least medium: {upper: {rising: [0.025390000000000003, 0.09449]}, lower: {rising: [0.03921, 0.10831]}}
      strictly above medium: {upper: {rising: [0.08580000000000002, 0.5678]}, lower: {rising: [0.1822, 0.6642]}}
      strictly fairly high: {upper: {rising: [0.7202999999999999, 0.9173]}, lower: {rising: [0.7597, 0.9567000000000001]}}
      strictly high: {upper: {rising: [0.90156, 0.95896]}, lower: {rising: [0.91304, 0.97044]}}
    subject_size:
      strictly fairly low: {upper: {falling: [0.061439999999999995, 0.11484]}, lower: {falling: [0.05076, 0.10416]}}
      strictly at most medium: {upper: {falling: [0.38260000000000005, 0.8386]}, lower: {falling: [0.2914, 0.7474000000000001]}}
      strictly not high: {upper: {falling: [0.7283999999999999, 0.8924]}, lower: {falling: [0.6956, 0.8596]}}
      strictly not extremely high: {upper: {falling: [0.96183, 0.98013]}, lower: {falling: [0.95817, 0.97647]}}
      below medium: {upper: {falling: [0.132, 0.862]}, lower: {falling: [-0.013999999999999999, 0.7160000000000001]}}
      broadly very low: {upper: {falling: [0.044500000000000005, 0.4295]}, lower: {falling: [-0.03250000000000001, 0.35250000000000004]}}
      strictly not low: {upper: {rising: [0.0315748, 0.0324368]}, lower: {rising: [0.0317472, 0.032609200000000005]}}
      strictly above medium: {upper: {rising: [0.0981, 0.2671]}, lower: {rising: [0.13190000000000002, 0.30089999999999995]}}
      strictly fairly high: {upper: {rising: [0.4742, 0.6122]}, lower: {rising: [0.5018, 0.6398]}}
      strictly very high: {upper: {rising: [0.88707, 0.95537]}, lower: {rising: [0.90073, 0.9690300000000001]}}
      not very low: {upper: {rising: [0.00476, 0.03716]}, lower: {rising: [0.01124, 0.04364]}}
      above medium: {upper: {rising: [-0.024499999999999994, 0.5405]}, lower: {rising: [0.0885, 0.6535]}}
    crowd_texture:
      strictly not high: {upper: {falling: [0.3166, 0.48260000000000003]}, lower: {falling: [0.2834, 0.4494]}}
      strictly not extremely high: {upper: {falling: [0.6924, 0.8164]}, lower: {falling: [0.6676000000000001, 0.7916000000000001]}}
      at most medium: {upper: {falling: [0.16920000000000002, 0.5212]}, lower: {falling: [0.0988, 0.4508]}}
      strictly not low: {upper: {rising: [0.06725, 0.09275]}, lower: {rising: [0.07235, 0.09784999999999999]}}
      strictly at least medium: {upper: {rising: [0.08119000000000001, 0.11929000000000001]}, lower: {rising: [0.08881, 0.12691]}}
      strictly above medium: {upper: {rising: [0.14008, 0.20328000000000002]}, lower: {rising: [0.15272, 0.21592]}}
      strictly fairly high: {upper: {rising: [0.18303, 0.26073]}, lower: {rising: [0.19857, 0.27627]}}
      strictly very high: {upper: {rising: [0.488, 0.6779999999999999]}, lower: {rising: [0.526, 0.716]}}
    dugout:
      strictly not very high: {upper: {falling: [0.5050399999999999, 0.6044400000000001]}, lower: {falling: [0.48516, 0.58456]}}
      strictly not extremely high: {upper: {falling: [0.5792999999999999, 0.6823]}, lower: {falling: [0.5587, 0.6617000000000001]}}
      not extremely high: {upper: {falling: [0.4734, 0.7874]}, lower: {falling: [0.4106, 0.7246]}}
      strictly not very low: {upper: {rising: [0.040170000000000004, 0.05147]}, lower: {rising: [0.04243, 0.05373]}}
      strictly fairly high: {upper: {rising: [0.18711, 0.25301]}, lower: {rising: [0.20029000000000002, 0.26619]}}
      strictly high: {upper: {rising: [0.27821999999999997, 0.34102]}, lower: {rising: [0.29078, 0.35358]}}
    drawn:
      strictly at most medium: {upper: {falling: [0.03799, 0.05389]}, lower: {falling: [0.03481, 0.05071]}}
      strictly not very high: {upper: {falling: [0.12057, 0.21427]}, lower: {falling: [0.10182999999999999, 0.19553]}}
      strictly not extremely high: {upper: {falling: [0.3865, 0.9815]}, lower: {falling: [0.2675, 0.8625]}}
      strictly not extremely low: {upper: {rising: [0.002692, 0.0038719999999999996]}, lower: {rising: [0.002928, 0.004108]}}
      strictly high: {upper: {rising: [0.07828, 0.11348000000000001]}, lower: {rising: [0.08532, 0.12052]}}
      strictly very high: {upper: {rising: [0.0911, 0.2701]}, lower: {rising: [0.1269, 0.30589999999999995]}}
      not extremely low: {upper: {rising: [0.0013089999999999998, 0.006119]}, lower: {rising: [0.002271, 0.007081]}}
    outside_stadium:
      strictly not very high: {upper: {falling: [0.536, 0.756]}, lower: {falling: [0.492, 0.712]}}
      at most medium: {upper: {falling: [0.0782, 0.3802]}, lower: {falling: [0.0178, 0.3198]}}
      strictly above medium: {upper: {rising: [0.03731, 0.07221]}, lower: {rising: [0.04429, 0.07919000000000001]}}
      strictly fairly high: {upper: {rising: [0.10136, 0.11976]}, lower: {rising: [0.10504, 0.12344]}}
      strictly high: {upper: {rising: [0.1448, 0.3968]}, lower: {rising: [0.1952, 0.4472]}}
    on_pitch:
      strictly not very low: {upper: {rising: [0.06699999999999999, 0.108]}, lower: {rising: [0.0752, 0.11620000000000001]}}
      strictly not low: {upper: {rising: [0.16299999999999998, 0.263]}, lower: {rising: [0.183, 0.28300000000000003]}}
      strictly above medium: {upper: {rising: [0.9285000000000001, 0.9644999999999999]}, lower: {rising: [0.9357, 0.9717]}}
    away_from_pitch:
      strictly high: {upper: {rising: [0.013149999999999998, 0.05865000000000001]}, lower: {rising: [0.022250000000000002, 0.06775]}}
      strictly very high: {upper: {rising: [0.07056, 0.11195999999999999]}, lower: {rising: [0.07884000000000001, 0.12024]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.49999999999999356
      same_shot: 0.49999999999996403
    calibration:
      sharpness: 0.002082363264753568
      power: 1.0
    rules:
    - if: {colour_change: fairly high, most_change_of_a_third: above medium, cell_change: at least medium}
      then: boundary
      confidence: 0.9318444074121307
      support: 1857.0907408475355
    - if: {colour_change: not very high, least_change_of_a_third: fairly high, most_change_of_a_third: fairly high, cell_change: not high}
      then: boundary
      confidence: 0.9643067446284463
      support: 1123.2051449828352
    - if: {least_change_of_a_third: high, most_change_of_a_third: high, cell_change: [not very high, fairly high]}
      then: boundary
      confidence: 0.9807455986192175
      support: 1049.8853454171021
    - if: {seconds_apart: not high, most_change_of_a_third: very high, cell_change: not very high}
      then: boundary
      confidence: 0.9955806638888451
      support: 667.1081777499774
    - if: {least_change_of_a_third: [at most medium, above medium], cell_change: [at most medium, not low]}
      then: boundary
      confidence: 0.7847068657716051
      support: 980.9219883401465
    - if: {colour_change: below medium, least_change_of_a_third: below medium, most_change_of_a_third: below medium}
      then: same_shot
      confidence: 0.9614396420445384
      support: 2573.443678039166
    - if: {most_change_of_a_third: at least medium, cell_change: fairly low}
      then: same_shot
      confidence: 0.9851768116530635
      support: 760.9300012044016
    - if: {seconds_apart: below medium, colour_change: at most medium, most_change_of_a_third: [at most medium, not low]}
      then: same_shot
      confidence: 0.8474719749484144
      support: 917.8242137233634
    - if: {seconds_apart: not very low, colour_change: above medium, most_change_of_a_third: fairly low}
      then: same_shot
      confidence: 0.813015564723985
      support: 543.5333986533979
    - if: {colour_change: not high, most_change_of_a_third: not high, cell_change: above medium}
      then: same_shot
      confidence: 0.3498609347219817
      support: 630.8551702226248
    variables:
      seconds_apart:
        below medium: {falling: [0.71, 2.0]}
        not high: {falling: [2.002, 2.0348]}
        not very low: {rising: [0.75999, 0.76758]}
      colour_change:
        below medium: {falling: [0.065, 0.431]}
        at most medium: {falling: [0.447, 0.572]}
        not high: {falling: [0.594, 0.708]}
        not very high: {falling: [0.577, 0.926]}
        above medium: {rising: [0.001, 0.586]}
        fairly high: {rising: [0.084, 0.97]}
      least_change_of_a_third:
        below medium: {falling: [0.097, 0.373]}
        at most medium: {falling: [0.265, 0.697]}
        above medium: {rising: [0.146, 0.296]}
        fairly high: {rising: [0.226, 0.697]}
        high: {rising: [0.073, 0.964]}
      most_change_of_a_third:
        fairly low: {falling: [0.346, 0.588]}
        below medium: {falling: [0.014, 0.932]}
        at most medium: {falling: [0.224, 0.912]}
        not high: {falling: [0.656, 0.972]}
        not low: {rising: [0.041, 0.268]}
        at least medium: {rising: [0.0, 0.552]}
        above medium: {rising: [0.314, 0.744]}
        fairly high: {rising: [0.411, 0.944]}
        high: {rising: [0.571, 1.0]}
        very high: {rising: [0.815, 0.93]}
      cell_change:
        fairly low: {falling: [12.33, 20.75]}
        at most medium: {falling: [51.0, 67.0]}
        not high: {falling: [7.0, 143.0]}
        not very high: {falling: [25.0, 152.0]}
        not low: {rising: [0.0, 39.1]}
        at least medium: {rising: [0.0, 73.1]}
        above medium: {rising: [0.0, 79.2]}
        fairly high: {rising: [33.9, 49.3]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.2735436117502992
      no_cut: 0.7264563882497008
    calibration:
      sharpness: 0.005639916013639494
      power: 1.0
    rules:
    - if: {colour_surplus: high, colour_spike: fairly high, detail_lost: above medium, residue_surplus: not very high}
      then: cut
      confidence: 0.9368505717647038
      support: 650.4216833230748
    - if: {colour_surge: not very high, pattern_surge: fairly high, residue_surge: at least medium, share_of_two_steps: not very high}
      then: cut
      confidence: 0.8023771174755376
      support: 746.0606805758365
    - if: {colour_surge: fairly high, colour_spike: fairly high, texture_change: above medium, fade_surplus: not high}
      then: cut
      confidence: 0.9483293993312618
      support: 594.6339084389294
    - if: {colour_surplus: not low, colour_change_for_motion: at most medium, residue_spike: fairly high, foreign_layout: at most medium}
      then: cut
      confidence: 0.8250781984372049
      support: 562.2260832096814
    - if: {colour_surplus: fairly high, pattern_surge: at most medium, fade_surplus: not very high, fade_steadiness: not high}
      then: cut
      confidence: 0.6118623003200152
      support: 367.708695009945
    - if: {colour_surplus: at least medium, residue_surplus: not very low, fade_surplus: not very high, contrast_dip: fairly high}
      then: cut
      confidence: 0.5675801084074402
      support: 378.73924054138
    - if: {fade_surplus: very low}
      then: no_cut
      confidence: 0.9591177392249985
      support: 926.3562524177199
    - if: {pattern_surge: at most medium, detail_lost: at most medium, faded_share: at most medium, contrast_dip: high}
      then: no_cut
      confidence: 0.9175731646165479
      support: 926.4358491194827
    - if: {texture_change: at most medium, detail_lost_surplus: very low}
      then: no_cut
      confidence: 0.9312628412728537
      support: 690.1965590335267
    - if: {colour_spike: low, band_surplus: low, texture_evening: low}
      then: no_cut
      confidence: 0.9846725796365523
      support: 797.6726889397395
    - if: {seconds: not very high, detail_lost_surplus: high, residue_spike: below medium, fade_surplus: not low}
      then: no_cut
      confidence: 0.9620806896089793
      support: 584.8699887345708
    - if: {pattern_surge: below medium, texture_change: not very high, residue_surplus: fairly high, abruptness: not low}
      then: no_cut
      confidence: 0.961780454999356
      support: 593.2048860138198
    - if: {colour_surge: above medium, detail_lost: fairly low}
      then: no_cut
      confidence: 0.9324316388850734
      support: 799.2813880106397
    - if: {colour_detour: very low, detail_lost_surplus: not high}
      then: no_cut
      confidence: 0.9806121162911859
      support: 502.6784762339992
    - if: {lasting_colour_change: not low, texture_change: below medium, detail_lost_surplus: at least medium, fade_surplus: fairly high}
      then: no_cut
      confidence: 0.7050568598081696
      support: 477.87391200160835
    - if: {pattern_surge: not high, residue_surge_on_both_sides: high}
      then: no_cut
      confidence: 0.6831725442544687
      support: 310.92762170702815
    variables:
      seconds:
        not very high: {falling: [0.1809, 0.2464]}
      lasting_colour_change:
        not low: {rising: [0.05, 0.0695]}
      colour_surplus:
        not low: {rising: [-0.179, -0.035]}
        at least medium: {rising: [-0.0269, 0.0061]}
        fairly high: {rising: [0.029, 0.239]}
        high: {rising: [-0.28, 0.77]}
      colour_surge:
        not very high: {falling: [0.8, 23.1]}
        above medium: {rising: [0.0, 2.75]}
        fairly high: {rising: [1.12, 3.1]}
      colour_spike:
        low: {falling: [0.04, 1.27]}
        fairly high: {rising: [1.24, 3.06]}
      colour_detour:
        very low: {falling: [0.473, 0.992]}
      colour_change_for_motion:
        at most medium: {falling: [0.011, 0.248]}
      band_surplus:
        low: {falling: [-83.0, 61.0]}
      pattern_surge:
        below medium: {falling: [0.9526, 0.9866]}
        at most medium: {falling: [0.955, 1.825]}
        not high: {falling: [1.232, 1.569]}
        fairly high: {rising: [1.02, 1.295]}
      texture_change:
        below medium: {falling: [0.379, 0.949]}
        at most medium: {falling: [0.501, 1.153]}
        not very high: {falling: [0.46, 2.78]}
        above medium: {rising: [0.429, 0.657]}
      detail_lost:
        fairly low: {falling: [0.173, 0.767]}
        at most medium: {falling: [0.621, 0.861]}
        above medium: {rising: [0.291, 1.02]}
      detail_lost_surplus:
        very low: {falling: [-0.435, 0.236]}
        not high: {falling: [0.27, 0.414]}
        at least medium: {rising: [-0.066, 0.143]}
        high: {rising: [-0.07, 0.641]}
      residue_surplus:
        not very high: {falling: [4.0, 180.0]}
        not very low: {rising: [0.375, 1.177]}
        fairly high: {rising: [-1.9, 48.5]}
      residue_surge:
        at least medium: {rising: [1.751, 2.286]}
      residue_surge_on_both_sides:
        high: {rising: [1.0, 24.6]}
      residue_spike:
        below medium: {falling: [0.87, 2.31]}
        fairly high: {rising: [1.5, 4.37]}
      faded_share:
        at most medium: {falling: [0.657, 1.18]}
      fade_surplus:
        very low: {falling: [-58.1, 26.2]}
        not high: {falling: [-2.7, 90.9]}
        not very high: {falling: [40.8, 73.1]}
        not low: {rising: [-50.3, 44.7]}
        fairly high: {rising: [-1.9, 27.6]}
      fade_steadiness:
        not high: {falling: [1.197, 1.388]}
      abruptness:
        not low: {rising: [0.736, 0.868]}
      share_of_two_steps:
        not very high: {falling: [0.9998291, 0.9999272]}
      foreign_layout:
        at most medium: {falling: [0.0, 0.607]}
      contrast_dip:
        fairly high: {rising: [-0.02, 0.488]}
        high: {rising: [-0.54, 1.05]}
      texture_evening:
        low: {falling: [-0.25, 0.157]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.11820266939225324
      not_gradual: 0.8817973306077468
    calibration:
      sharpness: 0.0022538050551483206
      power: 1.0
    rules:
    - if: {colour_detour: above medium, foreign_colour: fairly high, colour_change_for_motion: above medium}
      then: gradual
      confidence: 0.7662201522614914
      support: 788.2490498900783
    - if: {lasting_colour_change: fairly high, foreign_colour: at least medium, colour_change_for_motion: fairly high, texture_change: above medium}
      then: gradual
      confidence: 0.6745222693003949
      support: 702.3279005664579
    - if: {colour_surge: fairly high, colour_change_for_motion: above medium, lasting_pattern_change: at least medium, detail_lost: not very low}
      then: gradual
      confidence: 0.5426603455281314
      support: 797.1448092203061
    - if: {lasting_pattern_change: not very low, residue_surge: at least medium, abruptness: low, contrast_dip: fairly high}
      then: gradual
      confidence: 0.7636177965775279
      support: 567.6105031743357
    - if: {foreign_colour: above medium, band_surplus: above medium, texture_change: fairly high, residue_spike: not very low}
      then: gradual
      confidence: 0.47488275608490405
      support: 807.8342125552722
    - if: {lasting_colour_change: at least medium, colour_detour: not low, colour_change_for_motion: high, lasting_pattern_change: not very low}
      then: gradual
      confidence: 0.6013379762965502
      support: 606.6874913268739
    - if: {band_surplus: at least medium, texture_change: at least medium, detail_lost: not high, residue_surge: above medium}
      then: gradual
      confidence: 0.3223915576697634
      support: 938.3133965975632
    - if: {lasting_colour_change: fairly high, band_surplus: high, texture_change: high}
      then: gradual
      confidence: 0.7585067468910567
      support: 462.190461876017
    - if: {lasting_colour_change: not very low, foreign_colour: high, fade_steadiness: [not very high, not low]}
      then: gradual
      confidence: 0.5517575962087464
      support: 625.7831117041824
    - if: {colour_detour: fairly high, texture_change: not low, fade_surplus: at least medium, fade_steadiness: not low}
      then: gradual
      confidence: 0.3638133437421443
      support: 919.8568418057399
    - if: {lasting_pattern_change: not low, detail_lost: below medium, share_of_two_steps: not high, contrast_dip: fairly high}
      then: gradual
      confidence: 0.42614441551057536
      support: 665.117621406491
    - if: {colour_detour: above medium, colour_change_for_motion: not low, detail_lost: not high, share_of_two_steps: at most medium}
      then: gradual
      confidence: 0.27545574910569054
      support: 956.0267520563027
    - if: {colour_haste: very high, texture_change: not very low, detail_lost_surplus: fairly high, share_of_two_steps: not very high}
      then: gradual
      confidence: 0.7465654745825644
      support: 406.4766853083397
    - if: {colour_change_for_motion: not low, residue_spike: not very low, share_of_two_steps: not high, texture_evening: fairly high}
      then: gradual
      confidence: 0.3290760433785283
      support: 810.6037313872845
    - if: {colour_haste: at most medium, pattern_surge: high, speed_surplus: at least medium, foreign_layout: above medium}
      then: not_gradual
      confidence: 0.9657479093162212
      support: 2136.9605301235556
    - if: {colour_haste: not high, pattern_surge: extremely low}
      then: not_gradual
      confidence: 0.9726907331390248
      support: 2546.9101170777317
    - if: {colour_detour: below medium, abruptness: high, texture_evening: at least medium}
      then: not_gradual
      confidence: 0.9733516551759073
      support: 2249.2189858668185
    - if: {colour_spike: high, colour_detour: fairly low, speed_surplus: not high}
      then: not_gradual
      confidence: 0.949302380121226
      support: 1359.1127710049277
    - if: {colour_haste: not very high, colour_change_for_motion: fairly low, fade_steadiness: at most medium, share_of_two_steps: above medium}
      then: not_gradual
      confidence: 0.9818576300319256
      support: 1645.676681645185
    - if: {colour_surplus: very low, lasting_pattern_change: fairly low, abruptness: high}
      then: not_gradual
      confidence: 0.9797198634294498
      support: 1249.983668988449
    - if: {lasting_colour_change: at least medium, colour_surplus: not high, residue_surge_on_both_sides: below medium, faded_share: low}
      then: not_gradual
      confidence: 0.9637984044822465
      support: 1294.0758082109364
    - if: {colour_surge: not high, foreign_colour: not high, residue_surplus: fairly high, fade_steadiness: low}
      then: not_gradual
      confidence: 0.9621130699033015
      support: 1478.864932359283
    - if: {outlying_colour: not very low, colour_change_for_motion: low, foreign_layout: not very high, texture_evening: below medium}
      then: not_gradual
      confidence: 0.9943419349288349
      support: 1106.225422144224
    - if: {outlying_colour: at most medium, residue_spike: low, contrast_dip: low}
      then: not_gradual
      confidence: 0.9823531157591798
      support: 1575.0531593381772
    - if: {seconds: above medium, share_of_two_steps: high}
      then: not_gradual
      confidence: 0.9755557061172918
      support: 980.6944721159304
    - if: {fade_surplus: extremely low, abruptness: not low}
      then: not_gradual
      confidence: 0.9793668622599274
      support: 1244.4587749894142
    - if: {colour_spike: very high, foreign_colour: not very high, residue_surplus: at least medium, faded_share: not very high}
      then: not_gradual
      confidence: 0.8314352991291128
      support: 1126.5495361004766
    - if: {pattern_surge: extremely low, residue_surplus: high}
      then: not_gradual
      confidence: 0.9322491351943402
      support: 839.1639816214625
    - if: {colour_detour: [not high, high], fade_surplus: not low, contrast_dip: below medium}
      then: not_gradual
      confidence: 0.9449302351533231
      support: 1358.408834540704
    - if: {seconds: very high, colour_detour: not very high}
      then: not_gradual
      confidence: 0.9637273758601816
      support: 936.7203108490152
    variables:
      seconds:
        above medium: {rising: [0.356, 1.0]}
        very high: {rising: [1.4425, 1.5393]}
      lasting_colour_change:
        not very low: {rising: [0.1153, 0.1266]}
        at least medium: {rising: [0.1439, 0.1951]}
        fairly high: {rising: [0.2558, 0.3493]}
      colour_surplus:
        very low: {falling: [-0.547, 0.118]}
        not high: {falling: [0.191, 0.396]}
      colour_surge:
        not high: {falling: [0.85, 3.11]}
        fairly high: {rising: [1.399, 1.903]}
      colour_haste:
        at most medium: {falling: [0.855, 1.61]}
        not high: {falling: [1.413, 2.252]}
        not very high: {falling: [2.671, 3.404]}
        very high: {rising: [1.806, 2.711]}
      colour_spike:
        high: {rising: [0.26, 6.43]}
        very high: {rising: [1.63, 5.44]}
      colour_detour:
        fairly low: {falling: [0.927, 1.417]}
        below medium: {falling: [0.943, 1.788]}
        not high: {falling: [0.99, 2.34]}
        not very high: {falling: [1.57, 6.79]}
        not low: {rising: [1.0747, 1.1443]}
        above medium: {rising: [1.243, 1.361]}
        fairly high: {rising: [1.308, 1.493]}
        high: {rising: [0.99, 2.39]}
      foreign_colour:
        not high: {falling: [0.094, 0.892]}
        not very high: {falling: [0.6, 0.762]}
        at least medium: {rising: [0.142, 0.1878]}
        above medium: {rising: [0.116, 0.389]}
        fairly high: {rising: [0.2951, 0.3709]}
        high: {rising: [0.375, 0.476]}
      outlying_colour:
        at most medium: {falling: [6.87, 13.28]}
        not very low: {rising: [0.085, 0.427]}
      colour_change_for_motion:
        low: {falling: [0.00734, 0.00912]}
        fairly low: {falling: [0.0017, 0.0237]}
        not low: {rising: [0.00568, 0.00872]}
        above medium: {rising: [0.01284, 0.02082]}
        fairly high: {rising: [0.02638, 0.03469]}
        high: {rising: [0.0342, 0.0506]}
      band_surplus:
        at least medium: {rising: [-16.0, -4.8]}
        above medium: {rising: [-19.1, 25.1]}
        high: {rising: [20.0, 50.1]}
      lasting_pattern_change:
        fairly low: {falling: [0.922, 1.396]}
        not very low: {rising: [0.9324, 1.0247]}
        not low: {rising: [0.891, 1.209]}
        at least medium: {rising: [1.007, 1.277]}
      pattern_surge:
        extremely low: {falling: [0.472, 1.098]}
        high: {rising: [0.761, 1.411]}
      texture_change:
        not very low: {rising: [0.4751, 0.5011]}
        not low: {rising: [0.4945, 0.5656]}
        at least medium: {rising: [0.521, 0.769]}
        above medium: {rising: [0.6517, 0.7376]}
        fairly high: {rising: [0.707, 0.862]}
        high: {rising: [0.9, 0.9705]}
      detail_lost:
        below medium: {falling: [0.532, 0.84]}
        not high: {falling: [0.824, 0.8789]}
        not very low: {rising: [0.2331, 0.3012]}
      detail_lost_surplus:
        fairly high: {rising: [0.0507, 0.0703]}
      residue_surplus:
        at least medium: {rising: [-2.35, -0.16]}
        fairly high: {rising: [-14.9, 22.6]}
        high: {rising: [2.5, 6.1]}
      residue_surge:
        at least medium: {rising: [0.91, 1.117]}
        above medium: {rising: [1.066, 1.379]}
      residue_surge_on_both_sides:
        below medium: {falling: [0.01, 1.99]}
      residue_spike:
        low: {falling: [0.0, 1.71]}
        not very low: {rising: [0.372, 0.606]}
      speed_surplus:
        not high: {falling: [0.18, 1.7]}
        at least medium: {rising: [-2.0, 1.33]}
      faded_share:
        low: {falling: [0.7, 1.009]}
        not very high: {falling: [0.91, 3.86]}
      fade_surplus:
        extremely low: {falling: [-86.0, 20.0]}
        not low: {rising: [-4.29, 2.08]}
        at least medium: {rising: [1.31, 6.79]}
      fade_steadiness:
        low: {falling: [0.428, 0.916]}
        at most medium: {falling: [0.28, 1.83]}
        not very high: {falling: [1.86, 2.203]}
        not low: {rising: [0.5705, 0.6578]}
      abruptness:
        low: {falling: [0.565, 0.691]}
        not low: {rising: [0.373, 0.79]}
        high: {rising: [0.41, 2.03]}
      share_of_two_steps:
        at most medium: {falling: [0.721, 0.855]}
        not high: {falling: [0.841, 0.973]}
        not very high: {falling: [0.833, 0.997]}
        above medium: {rising: [0.395, 0.815]}
        high: {rising: [0.663, 1.0]}
      foreign_layout:
        not very high: {falling: [1.734, 1.975]}
        above medium: {rising: [0.1, 1.27]}
      contrast_dip:
        low: {falling: [-0.94, 0.44]}
        below medium: {falling: [-0.194, 0.301]}
        fairly high: {rising: [0.143, 0.2306]}
      texture_evening:
        below medium: {falling: [-0.305, 0.291]}
        at least medium: {rising: [-0.377, 0.282]}
        fairly high: {rising: [0.0564, 0.0754]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.1959788359925587
      no_logo: 0.8040211640074413
    calibration:
      sharpness: 0.022765703208697783
      power: 1.0
    rules:
    - if: {colour_spike: not very high, colour_brought: above medium, detail_lost: at most medium, texture_evening: not high}
      then: logo
      confidence: 0.6925284418347575
      support: 101.14554850135247
    - if: {colour_surge: not low, colour_brought: fairly high, texture_change: not very high, contrast_dip: not very high}
      then: logo
      confidence: 0.5320843606086417
      support: 119.7741067315406
    - if: {colour_haste: at least medium, colour_spike: not high, colour_detour: fairly high, contrast_dip: not very high}
      then: logo
      confidence: 0.6481085258330934
      support: 79.83901692162112
    - if: {seconds: not high, outlying_colour: above medium, residue_surplus: not high, fade_surplus: not very low}
      then: logo
      confidence: 0.46518556269142153
      support: 109.35628034635589
    - if: {seconds: at most medium, residue_surge_on_both_sides: at least medium, faded_share: fairly high, share_of_two_steps: not high}
      then: logo
      confidence: 0.636133532573769
      support: 74.25849898026694
    - if: {seconds: not high, colour_detour: not very low, share_of_two_steps: at most medium, texture_evening: low}
      then: logo
      confidence: 0.6401669011216939
      support: 58.78137352394959
    - if: {colour_surplus: not low, colour_brought: high, pattern_surge: not very low, fade_steadiness: not low}
      then: logo
      confidence: 0.715222221310643
      support: 53.59811899173129
    - if: {colour_surge: not very high, detail_lost_surplus: not low, fade_steadiness: high}
      then: no_logo
      confidence: 0.9484567679699556
      support: 220.6453173657037
    - if: {colour_haste: [not very high, above medium], foreign_colour: below medium, fade_steadiness: below medium}
      then: no_logo
      confidence: 0.9506703472151837
      support: 155.23393214834917
    - if: {colour_brought: below medium, faded_share: above medium, fade_surplus: at most medium}
      then: no_logo
      confidence: 0.9963715403140232
      support: 179.30967269619993
    - if: {colour_change_for_motion: fairly low, detail_lost: above medium, residue_surplus: not very high, fade_steadiness: below medium}
      then: no_logo
      confidence: 0.7947586490699682
      support: 159.49314576573664
    - if: {colour_surge: at most medium, detail_lost_surplus: low, abruptness: above medium}
      then: no_logo
      confidence: 0.8288390848809835
      support: 127.85965818699019
    - if: {colour_brought: at most medium, speed_surplus: below medium, contrast_dip: [at most medium, fairly high]}
      then: no_logo
      confidence: 0.9677001896251716
      support: 201.28568647015
    - if: {speed_surplus: not very high, faded_share: below medium, contrast_dip: very high, texture_evening: at least medium}
      then: no_logo
      confidence: 0.9192330164566004
      support: 97.52192331015127
    - if: {colour_haste: not high, colour_spike: high}
      then: no_logo
      confidence: 0.8704989964639123
      support: 118.39276107820366
    - if: {band_surplus: low, lasting_pattern_change: low}
      then: no_logo
      confidence: 0.9061136327239394
      support: 85.13730115310629
    variables:
      seconds:
        at most medium: {falling: [0.672, 1.001]}
        not high: {falling: [1.001, 1.382]}
      colour_surplus:
        not low: {rising: [0.017, 0.129]}
      colour_surge:
        at most medium: {falling: [0.55, 9.65]}
        not very high: {falling: [3.1, 23.9]}
        not low: {rising: [1.066, 1.796]}
      colour_haste:
        not high: {falling: [2.63, 6.93]}
        not very high: {falling: [5.02, 7.06]}
        at least medium: {rising: [1.33, 2.7]}
        above medium: {rising: [0.7, 3.75]}
      colour_spike:
        not high: {falling: [7.68, 10.13]}
        not very high: {falling: [9.85, 13.07]}
        high: {rising: [4.38, 12.41]}
      colour_detour:
        not very low: {rising: [1.0409, 1.0878]}
        fairly high: {rising: [1.688, 2.339]}
      foreign_colour:
        below medium: {falling: [0.246, 0.491]}
      outlying_colour:
        above medium: {rising: [3.6, 7.83]}
      colour_brought:
        below medium: {falling: [0.008, 0.222]}
        at most medium: {falling: [0.027, 0.509]}
        above medium: {rising: [0.156, 0.468]}
        fairly high: {rising: [0.007, 0.74]}
        high: {rising: [0.463, 0.636]}
      colour_change_for_motion:
        fairly low: {falling: [0.0057, 0.0445]}
      band_surplus:
        low: {falling: [2.4, 19.3]}
      lasting_pattern_change:
        low: {falling: [0.982, 1.451]}
      pattern_surge:
        not very low: {rising: [0.809, 0.995]}
      texture_change:
        not very high: {falling: [1.321, 1.51]}
      detail_lost:
        at most medium: {falling: [0.8176, 0.8832]}
        above medium: {rising: [0.631, 0.906]}
      detail_lost_surplus:
        low: {falling: [-0.371, 0.221]}
        not low: {rising: [-0.367, 0.23]}
      residue_surplus:
        not high: {falling: [1.4, 53.2]}
        not very high: {falling: [17.6, 53.6]}
      residue_surge_on_both_sides:
        at least medium: {rising: [1.878, 2.845]}
      speed_surplus:
        below medium: {falling: [-1.6, 1.87]}
        not very high: {falling: [1.352, 1.797]}
      faded_share:
        below medium: {falling: [0.9889, 1.0424]}
        above medium: {rising: [0.612, 1.404]}
        fairly high: {rising: [0.9784, 1.0375]}
      fade_surplus:
        at most medium: {falling: [30.4, 58.8]}
        not very low: {rising: [1.9, 20.9]}
      fade_steadiness:
        below medium: {falling: [0.53, 2.16]}
        not low: {rising: [0.19, 1.34]}
        high: {rising: [0.7, 2.89]}
      abruptness:
        above medium: {rising: [0.17, 1.66]}
      share_of_two_steps:
        at most medium: {falling: [0.8353, 0.9046]}
        not high: {falling: [0.818, 0.995]}
      contrast_dip:
        at most medium: {falling: [0.09, 1.11]}
        not very high: {falling: [0.82, 4.07]}
        fairly high: {rising: [-1.21, 2.21]}
        very high: {rising: [-0.41, 3.38]}
      texture_evening:
        low: {falling: [-0.196, -0.069]}
        not high: {falling: [0.199, 0.335]}
        at least medium: {rising: [-0.107, 0.019]}
replays:
  replay:
    format: 1
    t_norm: product
    classes: [live, replay]
    calibration:
      sharpness: 1.5
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.8
    - if: {closes_with: cut}
      then: live
      weight: 0.71
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.62
    - if: {view: wide}
      then: live
      weight: 0.59
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.51
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.5
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.47
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.46
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.43
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.43
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.43
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.41
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.41
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.41
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
      then: replay
      weight: 0.4
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.38
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.35
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.36
    - if: {view: near, seconds: short, shot_before: wide}
      then: live
      weight: 0.35
    - if: {view: near, subject_size: large, seconds: long}
      then: live
      weight: 0.34
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.33
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.26
    - if: {opens_with: cut}
      then: live
      weight: 0.26
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.24
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.2
    - if: {opens_with: logo}
      then: replay
      weight: 0.19
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.17
    - if: {view: near, action: fast}
      then: live
      weight: 0.17
    - if: {view: near, grass_underfoot: low, seconds: long}
      then: live
      weight: 0.16
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.13
    - if: {view: near, grass_underfoot: high, seconds: long, camera_speed: moving}
      then: replay
      weight: 0.12
    - if: {closes_with: dissolve}
      then: replay
      weight: 0.12
    - if: {view: wide, seconds: very_long}
      then: live
      weight: 0.12
    - if: {view: near, seconds: brief}
      then: live
      weight: 0.1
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
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.82
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.77
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.72
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.69
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.68
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.65
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.62
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.53
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.48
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
    bias: -4.1804
    weights:
      coarseness: '-0.1713'
      colour_variety: '-0.01341'
      commonest_colour: '0.1007'
      corner_bend: '-0.09138'
      cut_off_figure: '-0.00364'
      dark_share: '-0.05319'
      edge_tilt: '1.083'
      even_texture: '-0.06443'
      face_count: '-0.01699'
      figure_sizes: -0.05641 0.01754 0.1449 0.01392 0.1024 0.1877 -0.07155 -0.1069 -0.05401 -0.01496 -0.06465 -0.07836 0.04306 0.3413 0.5145 -0.3805 -0.6449 0.00093 -0.03148 -0.06939 -0.07906 -0.03082 0.007716 0.01543
      fine_detail: '0.05477'
      flat_share: '-0.005696'
      grass_at_bottom: '0.1585'
      grass_at_top: '-0.1094'
      grass_in_centre: '0.2683'
      grass_roughness: '0.07024'
      grass_share: '0.2026'
      grass_tone: 0.1234 0.06978 -0.2071
      grass_underfoot: '0.06002'
      largest_face: '-0.01938'
      open_grass: '0.2105'
      patches: -0.005699 0.04602 0.04564 0.0455 -0.08292 -0.0243 -0.0196 -0.0535
      pitch_share: '0.1632'
      player_count: '0.1185'
      player_thickness: '-0.1162'
      saturation: '-0.2103'
      shallow_focus: '-0.01469'
      skin_share: '0.002824'
      tallest_player: '-0.116'
      texture_layout: 0.105 0.1099 0.08292 0.1074 0.08502 0.0761 0.02654 0.08787 0.05651 0.05039 -0.02361 0.02756 0.01314 0.0627 -0.003046 -0.06137 0.3979 0.2737 -0.03165 0.04045 0.1058 0.0005324 0.08645 0.01906 -0.002684 -0.05755 -0.02744 -0.01987 -0.1662 0.193 -0.1104 -0.003663 -0.09183 -0.07724 -0.1516 -0.07067 -0.1341 -0.1373 -0.1433 -0.08584 -0.1758 -0.1822 -0.1206 -0.01999 -0.134 -0.1454 -0.204 -0.1875 0.07172 -0.3167 -0.3218 -0.05531 -0.00375 -0.05846 0.01273 -0.04919 0.08155 0.06317 -0.03005 0.9328 0.05504 0.06067 -0.03008 0.04943 -0.00105 -0.01229 -0.07108 -0.003842 -0.007507 -0.01397 -0.0622 -0.06297 0.06409 -0.01555 -0.05837 -0.01906 -0.1904 -0.1335 -0.02689 -0.1049 -0.1885 -0.05806 0.04023 -0.03119 0.05978 -0.03753 0.04747 0.0428 0.03372 0.4728 0.0402 0.05591 -0.005451 0.0006107 0.02736 0.003406 -0.02846 0.01649 0.006721 0.008845 -0.02186 -0.03361 0.05116 0.06011 0.0227 0.023 0.01183 0.03115 -0.07258 0.02031 -0.08418 -0.06691 0.07778 0.02326 0.05589 -0.03956 0.01303 0.01559 0.01604 0.01364 0.03158 0.09761 0.009433 0.06161 -0.03155 0.007092 -0.05832 -0.02231 -0.03474 0.006274 -0.07578 -0.09475 -0.008367 0.05745 -0.04169 -0.06585 0.03511 -0.001574 0.01603 -0.137 -0.2437 -0.05876 0.02698 -0.03143 0.01334 -0.05709 0.05501 0.04212 -0.01003 0.4932
      texture_mix: 0.3564 1.062 -0.1488 0.591 0.3875 0.1171 1.277 0.8245 0.5795 0.2468 0.1314 0.8664 0.369 1.79 -0.01365 -0.2091 -0.2738 -0.02923 -1.042 -0.06948 -0.03045 -0.5119 -0.197 -0.2456 -0.2973 -0.2808 0.2324 0.1999 0.1156 0.5302 0.1099 0.3817 0.9824 -0.8198 -0.3273 -0.05387 -0.2874 -1.149 -0.9116 0.7457 -0.3671 -0.2538 -0.2819 0.7305 0.09491 -0.3675 -0.1371 1.012 -0.8632 -0.4502 -0.3114 0.09391 -1.523 0.1364 0.03992 -1.041 -0.3485 0.1527 -0.4971 -0.5013 -0.1478 -0.1854 -0.5614 -0.401 0.09466 0.3034 0.07977 -0.2181 0.5098 0.8467 0.5615 0.6973 0.1217 -0.4551 0.4553 -0.6275 -0.1615 0.1148 -1.335 -0.2938 -0.1526 -0.4216 -0.9833 -0.5676 0.413 -1.322 -0.9262 -0.381 -1.381 -0.6379 -0.4123 -0.2421 0.6298 0.9031 0.6445 0.1438 0.02338 -0.9617 0.8297 0.6143 -0.1288 0.1555 -0.2259 -0.02085 0.08186 -0.8046 1.105 1.659 -0.1463 -0.6213 1.296 0.4758 0.1031 -0.8823 0.6633 -0.355 -0.09424 -0.459 0.1803 0.006634 -1.644 0.2907 1.681 0.6134 0.03819 0.1058 0.4038 0.01177 -1.125 0.06693 0.2667 -0.4735 -0.5707 -0.0933 -0.185 0.08582 -0.09651 1.127 1.021 0.8839 0.5345 1.322 0.829 0.356 -0.3744 -0.1126 -0.6737 1.364 -1.308 -0.5989 -0.5082 -0.264 0.0224 -0.3691 1.516 1.217 0.6485 0.3178 1.781 0.2994 0.1536 -0.3179 0.09873 -0.956 0.5107 -1.196 -0.05252 -0.9604 -0.09498 -0.1957 -0.08255 -0.5324 -0.1812 0.2197 0.1636 -0.9706 0.2566 0.6697 -0.3528 -0.6033 1.596 0.1785 -0.0009858 0.506 1.086 0.2349 -0.1712 -0.1614 -0.6008 -0.08224 2.506 0.02571 0.7093 0.4646 2.688 -0.3263 1.162 -0.7707 2.897 2.413 2.703 -0.3659 -0.05131 -0.444 -0.1204 -0.3901 0.6322 0.4116 0.2769 -0.2111 1.881 2.487 2.087 2.919 1.137 2.529 2.03 2.02 -1.968 0.09375 0.1511 1.66 -1.368 -0.223 1.838 0.3615 1.251 1.3 0.3769 0.3532 -0.1382 0.09967 0.5045 0.2571 -0.07632 0.6896 0.9017 -0.06512 0.5632 0.4602 0.2953 -0.03962 -0.4022 0.02804 -0.3156 -0.1021 -0.3686 0.1865 -0.1643 0.1346 -0.07057 -0.1061 -0.09793 0.5758 -0.1985 -0.2832 0.1779 0.06268 0.4851 -0.5062 0.8118 -0.3913 -0.3459 0.4774 0.5142 -0.5395 -0.2235 -0.6448 -0.3296 0.4063 -0.1804 0.2193 -0.2383 0.1812 0.02245 -0.04085 0.5514 0.1674 0.8638 -0.04336 0.1836 -0.12 0.5552 -0.658 -0.5747 -0.2097 0.5979 -0.4425 -0.9132 -0.6909 -0.4613 -0.3226 0.2485 0.1004 0.1248 0.08213 0.1677 0.1762 -0.1064 -0.01643 -1.281 0.7279 0.7276 -0.7692 -1.309 0.5419 0.5014 -0.6001 -1.846 0.4176 -0.6348 -0.1865 -0.9425 0.2472 -0.2783 -0.3656 -0.14 0.1536 -0.0567 0.7588 0.5153 0.04279 0.3082 0.2006 -0.007474 -0.04585 -0.09688 -0.03412 0.2858 -0.2896 -0.03934 0.0385 0.03088 -0.6069 0.01401 0.02598 0.5082 0.01906 0.2312 0.1485 0.7413 0.3645 -0.055 0.3125 0.7505 1.639 0.1049 0.8276 -0.189 -0.2378 0.002651 -0.2213 -0.2414 -0.6121 -0.761 0.34 -0.4665 -0.7624 -0.8654 1.155 -0.3393 0.03782 -0.8286 1.367 0.6593 0.4392 -0.06845 -0.7774 -0.2168 -0.3659 0.6114 0.172 0.1856 0.2675 0.005559 0.02828 -0.08053 0.001919 -0.2744 -0.6221 -0.5058 -0.2202 -0.67 -0.871 -0.7869 -0.7601 -0.0752 -0.3148 -0.421 -0.4266 0.244 0.1265 -0.3272 0.4615 -0.5443 -0.4412 0.4223 -0.3667 -0.4378 0.07966 -0.2717 -0.2925 -0.04726 0.01322 0.158 0.02989 -0.7772 -0.1985 0.9571 0.7527 -0.2423 -1.296 1.265 0.4059 -2.033 0.01269 -1.049 -0.2793 -2.184 -0.8636 -1.083 -0.8241 0.3471 -0.3003 0.938 -0.2825 -1.263 -0.2784 -0.455 -0.3679 0.1249 0.5659 0.1964 -0.03273 -0.00967 1.297 -0.114 0.1684 0.8475 1.648 0.00966 0.8338 0.3383 0.303 -0.9283 -0.02202 -0.08254 0.2461 0.3766 0.7492 -0.09352 -0.8162 -0.6995 0.5472 -0.4095 -3.139 0.1617 1.391 1.483 0.2731 -1.082 0.7046 0.3865 -0.3189 0.0853 0.4451 0.07659 -0.4626 0.02514 -0.5853 0.08587 0.3908 -0.2266 -2.033 0.3308 0.5505 -0.191 -0.4603 0.1694 0.4329 0.208 -0.9523 -0.428 -0.4032 0.3751 -0.6187 0.08401 0.0645 -0.03067 0.5287 0.2117 -0.02979 0.02988 -0.4422 -0.4826 -0.2277 -0.9165 -0.1776 -0.4023 -0.8845 0.1649 1.304 1.101 0.6806 -0.02726 0.2344 0.4942 0.1473 -0.04709 0.232 0.3474 0.7851 0.7298 0.1361 0.2936 -0.1379 0.4634 0.376 0.6436 0.145 0.3507 0.4212 -0.7995 0.15 0.377 1.277 0.9556 0.4845
      tones: -0.004015 -0.2191 -0.3111 0.09211 -0.2562 0.0001396
      typical_player: '-0.1713'
  penalty_area:
    bias: -3.8217
    weights:
      corner_bend: '0.05375'
      edge_tilt: '-0.3617'
      grass_at_bottom: '0.04945'
      grass_at_top: '0.1823'
      grass_in_centre: '-0.06822'
      grass_roughness: '-0.1051'
      grass_share: '0.002434'
      grass_tone: 0.1692 0.1649 -0.2628
      grass_underfoot: '0.0916'
      open_grass: '-0.07307'
      pitch_share: '-0.1816'
      box_lines: '0.3416'
      halfway_line: '-0.2538'
      perspective: 0.09694 0.08063 0.04212 0.0195 0.007968 0.0195 0.04212 0.08063 0.09694 -0.4783 -0.8114 -0.9212 -0.702 0.702 0.9212 0.8114 0.4783 -0.05701 0.2068 -0.06179 0.1594 -0.4146 0.2744 0.2732 -0.4122 0.2732 0.2744 -0.4146 0.1594 -0.06179 0.2068 -0.05701 0.2972 -0.02451 0.2517 -0.1671 -0.1133 -0.2454 -0.8362 -0.1425 0.1668 -0.3026 -0.3026 0.1668 -0.1425 -0.8362 -0.2454 -0.1133 -0.1671 0.2517 -0.02451 0.2972 0.03368 -0.07299 0.131 0.1225 0.03254 -0.02238 -0.1334 -0.2932 0.1559 -0.03285 -0.03285 0.1559 -0.2932 -0.1334 -0.02238 0.03254 0.1225 0.131 -0.07299 0.03368 -0.1753 0.1777 0.5141 0.08761 0.09014 -0.05669 0.0916 -0.0177 0.02719 -0.005624 -0.005624 0.02719 -0.0177 0.0916 -0.05669 0.09014 0.08761 0.5141 0.1777 -0.1753 -0.6014 -0.5574 -0.06618 -0.02399 0 -0.02399 -0.06618 -0.5574 -0.6014 0.5203 0.02544 -0.1783 -0.09074 -0.09074 -0.1783 0.02544 0.5203 0.7941 -0.9498 0.8881 0.6533 2.672 2.343 1.337 0 1.337 2.343 2.672 0.6533 0.8881 -0.9498 0.7941 -0.5943 -0.02188 -0.2648 0.3328 0.6733 0.5738 0.8171 1.22 1.346 -0.1208 -0.1208 1.346 1.22 0.8171 0.5738 0.6733 0.3328 -0.2648 -0.02188 -0.5943 0.1647 -0.1195 -0.06103 -0.1736 -0.08776 -0.218 -0.004079 -0.2653 1.038 0.04065 0.04065 1.038 -0.2653 -0.004079 -0.218 -0.08776 -0.1736 -0.06103 -0.1195 0.1647 -1.428 0.1089 1.132 0.2804 0.249 0.6723 0.6334 -0.1761 0.341 -0.6964 -0.6964 0.341 -0.1761 0.6334 0.6723 0.249 0.2804 1.132 0.1089 -1.428 0.07643 0.09585 0.06009 0.02498 0.007968 0.01292 0.01952 0.05259 0.09646 -0.4269 -0.5165 -0.5586 -0.2207 0.06753 0.1465 0.2919 0.1026 -0.01708 0.3843 0.107 0.2138 -0.8762 0.2783 0.1629 -0.4122 0.2873 0.0707 0.7702 -0.4171 -0.6396 -0.1172 -0.07433 0.3119 0.1638 0.4568 -0.05255 0.01712 -0.03967 -0.6093 -0.01006 0.1172 0.03544 -0.4053 0.1539 -0.3133 -0.6706 -0.3505 -0.4979 -0.3423 -0.4685 -0.2504 0.2147 0.05021 -0.05803 0.1042 0.1376 0.04382 0.02085 -0.0784 -0.1585 0.05761 0.08234 -0.1392 0.1932 -0.2575 -0.08829 -0.07699 -0.06406 -0.09805 0.1043 -0.0748 0.01339 -0.1823 0.3469 0.5583 0.0443 -0.1401 -0.3312 0.00785 0.02454 -0.02724 0.02017 -0.03243 0.07675 -0.05827 0.1573 0.2202 0.2767 0.06687 -0.1143 -0.09746 -0.1373
      pitch_lines: '0.1953'
      slanted_boards: '0.173'
  near_players:
    bias: 8.5774
    weights:
      coarseness: '0.2193'
      colour_variety: '0.01589'
      commonest_colour: '-0.1355'
      corner_bend: '0.04719'
      cut_off_figure: '0.02086'
      dark_share: '0.06909'
      edge_tilt: '-0.1947'
      even_texture: '0.02797'
      face_count: '0.01765'
      figure_sizes: 0.04328 -0.04207 -0.1411 -0.001304 -0.07111 -0.1452 0.08489 0.1015 0.08103 0.03194 0.01594 0.02673 -0.04148 -0.2332 -0.4641 0.1783 0.4862 0.01732 0.03554 0.05871 0.06687 0.03749 0.0108 0.003215
      fine_detail: '-0.08963'
      flat_share: '-0.04923'
      grass_at_bottom: '0.02367'
      grass_at_top: '0.09546'
      grass_in_centre: '-0.1332'
      grass_roughness: '0.004028'
      grass_share: '-0.04285'
      grass_tone: -0.05479 -0.005242 0.1102
      grass_underfoot: '0.1038'
      largest_face: '0.01204'
      open_grass: '-0.01009'
      patches: -0.09106 -0.09865 -0.08742 -0.07654 0.00418 -0.007937 -0.009501 0.01494
      pitch_share: '-0.01292'
      player_count: '-0.08604'
      player_thickness: '0.1348'
      saturation: '0.03202'
      shallow_focus: '-0.1057'
      skin_share: '-0.06106'
      tallest_player: '0.1052'
      texture_layout: -0.1163 -0.07932 -0.06756 -0.1072 -0.09649 -0.04555 -0.02687 -0.07682 -0.08158 -0.01165 0.01889 -0.03261 -0.06778 0.005924 0.04164 0.04612 -0.3774 -0.2723 0.002187 -0.1228 -0.1532 0.003695 -0.07192 0.01791 -0.02533 0.01273 0.02394 0.02109 0.09602 0.2445 0.08891 0.03081 0.08034 0.0331 0.1305 0.07416 0.1003 0.1012 0.1311 0.08795 0.1237 0.1328 0.1023 0.08498 0.1382 0.1278 0.1431 0.155 -0.04772 0.1305 0.09608 0.005596 0.009763 0.04386 -0.02266 0.01057 -0.04454 -0.03219 0.0463 -0.7503 -0.0569 -0.0225 0.02175 -0.07721 0.00904 0.0488 0.06889 0.007178 0.03557 0.05845 0.06222 0.07077 -0.008768 0.05742 0.06633 0.04923 0.1553 0.1301 0.05712 -0.03987 -0.02118 0.009891 -0.01985 -0.02203 -0.01128 0.01622 -0.002473 0.004816 0.02196 -0.1952 -0.09142 -0.04838 -0.01269 -0.05899 -0.05288 0.007635 0.01949 -0.02879 -0.02141 0.009599 0.003843 0.02867 -0.05784 -0.03639 -0.04193 -0.01396 -0.03901 -0.02212 0.08399 -0.1122 -0.09202 0.005834 -0.05563 -0.06053 -0.01019 0.03847 0.0299 0.02485 0.02304 0.2484 -0.02616 -0.03105 0.01653 -0.07385 0.03955 0.0403 0.06762 0.02609 0.05532 0.04485 0.07473 0.08488 0.0331 0.0399 0.07702 0.08938 -0.04582 0.01872 0.002633 -0.006644 0.01137 0.006151 -0.02232 0.02087 -0.01739 0.02219 -0.01531 -0.004493 0.02945 -0.2343
      texture_mix: -0.107 -0.8439 0.1898 -0.4405 -0.02404 0.09087 -0.7966 -0.3615 -0.2473 0.004706 0.1321 -0.5233 -0.1626 -1.291 0.1313 -0.2007 0.2802 0.5181 0.7311 0.2915 0.139 0.3011 0.231 0.3069 0.2568 0.2665 -0.03016 0.02662 -0.3439 -0.03109 0.234 -0.007856 -0.4174 0.6878 0.2303 0.09126 0.4822 0.6607 0.1593 -0.6419 0.3064 0.5362 0.484 0.01432 0.09151 0.4989 0.1236 -1.112 0.1318 0.6632 0.1973 0.1604 1.14 0.3678 0.08179 0.7626 0.09747 -0.01514 0.2944 0.5038 0.08353 0.09785 0.4595 0.2801 0.04842 0.03978 0.09831 -0.07682 -0.5029 -0.4643 -0.2205 -0.3822 0.07033 0.17 0.1187 0.495 0.08879 0.03007 1.185 0.1504 -0.8205 -0.01821 0.7439 0.6136 -0.9422 0.5362 0.496 0.8424 1.371 1.052 0.4095 0.2915 -0.3595 -1.25 -0.2553 0.3324 -0.1999 -0.04939 0.1701 -0.09703 0.01602 0.06055 0.6934 0.278 -0.04349 0.8753 -0.7784 -0.7522 0.2462 0.7983 -0.9572 -0.5541 0.2229 0.9119 -0.2991 0.2445 0.1859 0.2917 0.03269 0.1115 1.109 -0.3354 -1.156 -0.6343 0.5261 -0.1033 -0.48 -0.2572 1.225 -0.3406 -0.35 0.2319 0.6241 0.1245 0.1594 0.0974 -0.3854 -1.512 -1.097 -0.9848 -0.7775 -1.661 -0.6517 -0.9371 0.3308 0.271 1.089 -0.9172 1.292 0.464 0.7788 0.05462 -0.01249 0.4765 -1.625 -1.024 -0.621 -0.1294 -1.934 -0.3336 -0.418 0.05575 -0.3548 0.7395 -0.4708 1.086 0.06903 0.9455 -0.09866 0.1863 0.06819 0.6259 0.06108 0.1365 0.262 0.9061 -0.5374 -0.6441 0.5996 0.5784 -1.259 -0.2072 -0.08266 -0.2265 -0.4052 0.03167 0.2276 0.05693 0.2741 0.05412 -0.876 0.6129 0.3219 0.4103 -1.459 0.01542 -1.694 0.7945 -1.988 -1.211 -0.95 0.3395 -0.9225 0.4288 0.501 0.4685 -0.08279 0.07945 -0.002835 0.111 -0.4195 -1.315 -0.9344 -1.675 0.8619 -0.5695 -0.4663 -0.9527 2.484 0.1647 0.3816 -0.9551 1.902 0.2706 -0.9306 -0.06279 -0.7906 -0.9303 -0.1613 -0.3713 0.1463 0.05082 -0.2182 -0.05341 0.2565 -0.622 -0.6989 -0.2165 -0.6039 -0.1394 0.001713 0.2013 0.3335 0.087 0.46 0.492 0.526 -0.1223 0.1513 -0.1434 0.0003006 0.02849 0.04858 -0.5 -0.04533 -0.05832 -0.4366 -0.06239 -0.3834 0.117 -0.233 0.178 -0.1517 -0.4099 -0.1774 -0.1302 -0.289 0.2133 -0.2048 -0.2344 0.227 -0.1201 0.09531 -0.3748 -0.1393 0.01451 -0.4491 0.1358 -0.347 0.1245 0.05051 0.5307 -0.06762 0.8122 0.4508 0.484 -0.1983 0.5955 0.1922 0.2863 0.1594 0.1833 -0.4068 -0.224 -0.1103 -0.09506 -0.07951 -0.0757 0.07979 0.01946 1.106 -0.6374 -0.2109 0.4935 1.283 -0.8472 -0.2186 0.1859 2.003 -0.6444 0.5808 0.2583 1.233 -0.3279 0.3302 0.6091 -0.1452 -0.3669 0.05459 -0.4067 -0.03863 -0.09162 -0.3615 -0.2416 0.02382 -0.00279 -0.05748 -0.08407 -0.1014 0.1045 -0.03301 -0.08021 -0.2265 0.108 0.04295 -0.1674 -0.5326 -0.1581 0.01092 -0.3468 -0.6115 -0.07017 0.09335 -0.238 -0.1636 -0.9592 0.1355 -0.1955 0.1231 -0.2085 0.01439 -0.05001 0.07335 0.1805 0.3323 -0.477 0.3047 0.1585 0.2892 -1.023 0.4322 -0.3313 0.527 -1.239 -0.4788 -0.6746 -0.3102 0.4142 0.03767 0.2782 -0.3114 -0.2884 -0.0461 -0.1499 -0.1511 -0.1392 0.05541 0.01644 0.3446 0.4356 0.3672 0.1847 0.6384 0.6027 0.5438 0.5064 0.2584 0.3271 0.4305 0.4459 -0.05907 -0.02058 0.3598 -0.08843 0.2699 0.222 -0.2918 0.2295 0.2196 -0.04906 0.238 0.1381 -0.0009385 0.09922 -0.08189 -0.009107 0.4009 0.3175 -0.2958 -0.3701 0.2619 1.072 -0.2006 0.1479 1.541 -0.02069 0.9346 0.5481 1.881 0.8078 1.036 0.7321 -0.09099 0.3982 -0.7072 0.4925 1.115 0.1317 0.5655 0.4385 0.2117 -0.1211 -0.2181 0.03388 0.02197 -0.4421 0.1885 0.07791 -0.4932 0.175 0.4682 -0.2033 -0.02831 1.31 1.307 0.6585 0.895 -0.1945 -0.2974 -1.153 1.162 0.7764 0.3642 0.3676 -0.08145 3.579 -0.7686 -0.6914 -1.816 0.04614 1.13 -0.3776 -0.06028 -0.1246 -0.0151 -0.5286 0.1351 0.3581 -0.2058 0.7247 0.4943 0.2713 0.1776 1.832 -0.02413 -0.3548 0.2343 0.3943 -0.2711 -0.4583 -0.1819 0.8457 0.5165 0.2466 -0.5076 0.236 -0.1536 0.04305 -0.2013 -0.4646 -0.2373 0.3691 0.1373 0.5992 0.2878 0.155 0.7673 -0.2901 0.4281 0.9728 0.03645 -1.258 -0.8511 -0.232 0.06797 -0.1442 -0.1884 0.0164 -0.02443 -0.2089 0.01732 -0.435 -0.1427 0.135 -0.08021 0.7197 -0.3799 -0.1061 -0.0901 -0.0667 -0.1829 -0.327 0.3856 -0.2765 -0.4798 -1.017 -0.5874 -0.2874
      tones: 0.01218 -0.02566 -0.04635 -0.02504 0.05472 0.04718
      typical_player: '0.1487'
      box_lines: '-0.02472'
      halfway_line: '-0.2425'
      perspective: 0.07339 0.0621 0.04592 0.04765 0.04739 0.04765 0.04592 0.0621 0.07339 -0.01002 -0.02348 0.09005 0.09252 -0.09252 -0.09005 0.02348 0.01002 0.06986 -0.03639 -0.1117 -0.2421 -0.2227 -0.3333 -0.05485 -0.2583 -0.05485 -0.3333 -0.2227 -0.2421 -0.1117 -0.03639 0.06986 -0.05125 -0.06178 -0.05798 -0.07305 -0.2107 -0.08877 -0.09749 -0.3713 -0.1818 -0.2154 -0.2154 -0.1818 -0.3713 -0.09749 -0.08877 -0.2107 -0.07305 -0.05798 -0.06178 -0.05125 0.06145 0.04476 0.02346 0.007059 -0.08137 -0.1408 -0.0818 -0.05851 0.0006347 -0.07801 -0.07801 0.0006347 -0.05851 -0.0818 -0.1408 -0.08137 0.007059 0.02346 0.04476 0.06145 -0.006551 -0.02369 -0.03021 0.07481 0.1227 0.1872 0.1477 0.1712 0.1481 0.09004 0.09004 0.1481 0.1712 0.1477 0.1872 0.1227 0.07481 -0.03021 -0.02369 -0.006551 -0.1873 -0.1191 -0.275 -0.2484 0 -0.2484 -0.275 -0.1191 -0.1873 -0.07822 -0.2123 -0.1752 -0.1774 -0.1774 -0.1752 -0.2123 -0.07822 0.2976 0.3745 0.01714 -0.02026 0.07162 -0.2248 0.2781 0 0.2781 -0.2248 0.07162 -0.02026 0.01714 0.3745 0.2976 -0.157 0.2866 -0.07852 -0.05331 -0.002609 -0.01709 0.2659 -0.2395 -0.3071 -0.4301 -0.4301 -0.3071 -0.2395 0.2659 -0.01709 -0.002609 -0.05331 -0.07852 0.2866 -0.157 0.3262 -0.05122 0.02111 0.03787 0.0119 -0.07461 -0.1134 -0.1959 -0.0587 0.2291 0.2291 -0.0587 -0.1959 -0.1134 -0.07461 0.0119 0.03787 0.02111 -0.05122 0.3262 -0.166 -0.2003 -0.3259 -0.2414 -0.3499 -0.1215 -0.05083 0.09904 0.2287 0.1152 0.1152 0.2287 0.09904 -0.05083 -0.1215 -0.3499 -0.2414 -0.3259 -0.2003 -0.166 0.0253 0.02619 0.0312 0.04277 0.04739 0.04983 0.05591 0.08853 0.1043 0.03904 0.0894 0.1215 0.08382 0.05367 0.06867 0.1608 0.0613 -0.003828 0.03485 -0.03987 -0.09714 -0.3318 -0.3188 0.05721 -0.2583 -0.1599 -0.1205 0.1776 -0.2951 -0.1828 -0.1064 0.1204 -0.08709 -0.0673 -0.04037 -0.0358 -0.09573 0.01095 -0.2116 -0.2269 -0.0405 -0.1758 -0.1647 -0.2702 -0.3528 0.157 -0.1686 -0.2264 -0.07122 -0.05483 -0.02627 0.003206 0.04776 0.01437 0.008468 0.006715 -0.02828 -0.07975 -0.1022 -0.06868 0.008076 -0.07512 -0.0701 -0.006944 -0.01467 0.01207 -0.06977 -0.0946 -0.002064 0.03612 0.07057 0.07243 -0.008221 -0.03026 -0.05489 -0.01406 0.04528 0.1612 0.117 0.114 0.1296 0.095 0.0744 0.1423 0.1934 0.1449 0.1593 0.1373 0.1444 0.049 -0.005092 -0.003653
      pitch_lines: '-0.03488'
      slanted_boards: '-0.03892'
  subject_size:
    bias: 8.174
    weights:
      coarseness: '-0.00822'
      colour_variety: '0.01069'
      commonest_colour: '0.08343'
      corner_bend: '0.1186'
      cut_off_figure: '0.01642'
      dark_share: '0.3225'
      edge_tilt: '0.4481'
      even_texture: '0.05164'
      face_count: '-0.06925'
      figure_sizes: -0.1133 -0.1407 -0.08406 0.05658 -0.06674 -0.0683 0.007936 -0.1046 0.01869 0.007746 0.004568 0.03103 0.000873 -0.02913 0.06926 -0.02744 -0.1163 0.003731 0.0137 0.02292 0.03289 0.05237 0.1086 0.1168
      fine_detail: '-0.03686'
      flat_share: '-0.08554'
      grass_at_bottom: '-0.08977'
      grass_at_top: '0.06968'
      grass_in_centre: '0.006491'
      grass_roughness: '-0.04973'
      grass_share: '-0.007457'
      grass_tone: 0.3655 -0.03423 0.01527
      grass_underfoot: '-0.2712'
      largest_face: '0.02988'
      open_grass: '-0.1218'
      patches: 0.1251 0.06409 0.01852 -0.06028 0.0893 0.06533 0.02923 0.03763
      pitch_share: '-0.03016'
      player_count: '-0.03838'
      player_thickness: '0.08391'
      saturation: '0.1656'
      shallow_focus: '0.1663'
      skin_share: '0.1063'
      tallest_player: '-0.004484'
      texture_layout: -0.02215 -0.05247 -0.05131 -0.02999 -0.004913 -0.03455 -0.024 -0.04553 0.03408 -0.01282 -0.01041 -0.008886 0.09462 -0.05279 0.01575 -0.02362 -0.102 -0.06002 0.004345 0.09282 -0.01388 0.05151 -0.03801 0.01702 -0.01015 0.05542 0.01749 0.009263 -0.06401 0.2613 -0.1291 -0.1159 -0.1285 -0.1136 -0.1268 -0.07456 -0.07288 -0.126 -0.1017 -0.01898 -0.06286 -0.05619 -0.1422 0.0009743 -0.09974 -0.09466 -0.2406 -0.1424 -0.02902 -0.1049 -0.05949 0.01301 -0.01347 0.08507 -0.01305 0.0747 0.005 -0.005453 -0.03205 -0.2091 0.01015 0.007095 0.01298 0.05706 -0.03146 -0.02671 0.005596 -0.01268 -0.02388 -0.04286 -0.0011 -0.02708 0.0007596 -0.05618 -0.01053 -0.02221 -0.252 -0.1851 -0.03112 -0.3571 -0.04621 0.03925 -0.0578 0.09876 -0.02407 -0.006471 -0.009702 -0.01287 0.03258 0.005701 0.1749 0.008216 0.05836 0.1118 0.1757 -0.04861 0.02885 0.0655 0.1674 -0.06759 0.008029 0.0241 0.1843 -0.05471 0.09327 0.04423 0.01477 0.0448 -0.07402 -0.2667 0.1564 0.02481 -0.03104 0.1496 0.01764 -0.03728 -0.05804 -0.03301 0.09679 0.103 -0.01736 -0.1043 -0.0894 -0.03642 -0.01838 -0.1007 -0.04676 -0.08184 0.0185 -0.07 -0.01895 -0.02575 0.05542 -0.02346 0.05557 -0.0008514 -0.2134 -0.1055 -0.008125 -0.1129 0.01164 0.0295 -0.02093 0.07819 0.0145 0.02826 -0.01125 -0.008085 0.03944 -0.1945
      texture_mix: 0.1397 0.1052 0.1065 -0.3674 -0.1569 0.3389 0.01196 -0.05785 -0.5712 0.3809 0.1903 -0.2266 -0.1546 -0.2583 0.1098 0.1088 0.06672 -0.4049 -1.255 -0.2268 0.1274 -0.4615 0.09002 0.3352 -0.6374 -0.1461 -0.07317 0.1985 -0.5305 -0.3787 -0.2959 -0.03236 -0.8747 -0.5038 -0.1667 0.303 0.176 -0.1838 -0.0671 -0.009927 0.2896 -0.2025 -0.3999 0.09407 -0.1609 1.534 0.1535 -0.2117 0.5313 -0.6293 0.2152 -0.5772 0.2974 -0.7247 -0.07192 0.2805 0.848 0.4059 1.216 -0.2045 -0.05525 0.2407 -0.2276 -0.1538 -0.06513 0.0532 -0.2897 -0.2261 0.4423 0.1879 -1.51 -0.1164 -0.7045 0.3968 -0.7061 -0.2585 -0.2679 0.05225 0.5291 -0.5104 -0.4516 -0.5385 0.5796 -0.7079 -0.1804 0.0283 0.07858 -0.07616 0.2512 0.3335 0.0643 -0.03504 0.0986 -0.7863 -0.1158 -0.4156 0.3991 -0.8654 -0.5055 -0.9313 0.09412 -0.3948 -0.01832 0.1186 0.2329 0.2511 -0.744 0.224 -0.1699 0.876 -0.3688 0.0906 -0.2382 0.8674 -0.17 0.3868 -0.1516 0.1662 0.00536 0.1489 -0.5558 0.6868 -0.09107 0.5185 -1.375 -0.3766 0.01723 -0.5215 -0.9027 0.1085 0.227 -0.0295 0.02697 0.09484 0.05535 0.04073 -0.5611 -0.392 -0.2399 0.7619 -1.057 -0.631 0.366 0.532 -0.5879 -1.24 0.9036 -0.3155 0.02391 -0.507 -0.0854 0.3099 0.1171 -0.1371 -0.6577 -0.07997 0.7575 -0.898 -0.4973 0.03581 0.8019 -0.5899 -0.395 0.6517 -0.0608 0.5535 -0.1112 0.6558 0.6341 0.2609 0.126 -0.6088 -0.1231 -0.5437 -0.6239 -0.4303 -0.2816 -0.3079 -0.6588 -0.4389 -1.344 -0.4576 -0.007285 0.2647 -0.09997 0.008403 0.1836 0.5755 0.4519 0.01633 -1.869 -1.539 1.124 -0.08474 -1.995 -0.7619 3.668 -1.197 1.105 0.7711 0.7078 -2.093 -0.311 0.2394 -0.03209 -0.678 -0.2007 0.1678 0.3804 0.05698 0.8927 1.369 -1.176 0.1424 -0.9143 -0.8277 -3.938 -2.352 -0.4976 -0.06927 -1.237 -0.8841 -1.21 -0.7413 0.345 -0.2074 0.517 0.2701 -0.01002 -0.04204 -0.1165 0.2773 0.6325 0.2155 0.3707 0.4889 0.3866 0.2488 0.6858 0.3254 -0.4249 0.4071 -0.6892 -0.4096 -0.5834 -0.58 -0.709 -0.2822 -0.3005 0.04604 -0.02655 0.1393 0.01104 0.1333 -0.0408 -0.4513 -1.339 1.028 1.206 0.2428 -0.6612 1.287 0.6753 0.2009 -0.4503 1.239 0.7772 0.6291 1.39 -0.6941 -0.5329 0.5339 0.2563 -0.7746 0.1312 0.05868 0.2549 0.4935 -0.6965 0.5111 -0.3104 -0.4786 -1.475 0.2831 0.1852 -0.1376 -0.3427 0.1152 0.7132 0.8668 -0.03401 0.5071 0.05855 0.07664 -0.1062 -0.06901 -0.168 -0.1261 -0.5405 0.01696 0.1782 0.8715 0.03999 1.033 -0.837 -0.1572 -0.4659 0.1029 -0.3682 -0.7771 -0.1831 -0.8729 -0.1697 0.4132 -0.01014 -0.2061 0.3093 -0.5358 -0.03826 -0.9943 0.5927 -0.1505 -0.6645 0.001484 -0.01286 0.06797 0.1103 0.462 0.3245 0.09585 0.1493 0.5529 0.5036 0.1943 0.1044 0.4276 0.2399 0.521 0.7298 0.7553 0.1674 0.4508 0.2176 0.02492 1.655 -0.3312 -0.2333 -0.07867 -0.6834 -0.3074 -0.02659 0.04759 0.2541 0.46 0.333 -0.07817 0.3023 0.6646 0.6697 -0.4864 0.1565 0.5143 -0.05797 -0.1355 -0.6683 -0.2084 -0.3707 0.1423 0.08611 0.006097 0.2283 0.2275 -0.1816 -0.1443 0.1305 0.1318 0.2295 -0.01687 -0.204 -0.02374 0.11 0.1133 -0.1961 -0.2228 0.4289 0.187 0.2525 -0.6108 0.5146 -0.3252 -0.2142 -0.3872 0.2022 0.5009 0.08396 -0.2405 0.1516 -0.7685 -0.1979 0.03624 -0.1288 0.1342 0.07295 0.9611 -0.05855 -0.02112 -0.5968 0.3299 -0.6057 0.319 -0.7851 -0.464 -0.9174 -0.9601 -0.3797 0.06283 -0.1478 -0.4169 1.316 0.4308 0.7244 0.6074 -0.5476 -0.4053 0.009216 1.133 0.7168 -0.2536 0.3036 0.05869 -0.1471 -0.2042 -0.07918 0.0557 0.002317 0.4119 -0.2672 -0.4395 -0.4272 0.5989 -0.1988 -0.3063 -0.4281 0.2505 0.9748 0.376 -0.7378 -0.1904 1.061 0.4628 0.06071 -0.425 0.1567 0.5481 0.03108 -1.165 1.027 -0.4255 -0.343 0.01562 0.215 -0.1904 -0.3834 -0.1958 -0.0158 0.7391 -0.08017 -0.2231 0.2214 0.1631 -1.02 -0.4705 -0.538 -0.3625 -0.6677 -0.06957 -0.1088 -0.5175 -0.1333 -0.02612 -0.227 -0.4041 -0.1902 -0.27 -0.07744 -0.7259 -0.02065 -0.3632 0.2793 -0.1014 -0.2301 -0.6997 -0.2187 0.1255 0.6694 0.07797 0.03862 0.7327 1.142 -1.081 -0.1012 1.723 0.6952 -0.1027 -0.1869 1.651 0.01792 0.7534 -0.5611 0.1253 -0.8641 -0.3317 0.5756 0.2268 -0.3175 -0.6442 -0.09592 -0.3927 -0.631 -0.2421 -0.4196 0.05104 0.4747 -0.1507 -1.106 0.467 0.8635 -0.4402
      tones: -0.04137 -0.2396 -0.04547 0.08951 0.2203 0.01789
      typical_player: '0.001242'
      box_lines: '-0.05448'
      halfway_line: '0.04517'
      perspective: -0.004976 0.01651 0.01082 0.003142 0.01117 0.003142 0.01082 0.01651 -0.004976 0.1072 0.04587 -0.006893 0.3136 -0.3136 0.006893 -0.04587 -0.1072 -0.06024 0.00572 -0.05275 -0.09048 0.02001 0.2917 0.2385 0.07936 0.2385 0.2917 0.02001 -0.09048 -0.05275 0.00572 -0.06024 -0.0483 0.0124 0.0149 -0.02141 -0.03274 -0.1132 -0.02781 0.1045 0.1563 0.02825 0.02825 0.1563 0.1045 -0.02781 -0.1132 -0.03274 -0.02141 0.0149 0.0124 -0.0483 0.006267 0.003623 -0.02557 -0.05017 -0.0712 -0.08451 -0.04444 0.01414 0.0462 0.04661 0.04661 0.0462 0.01414 -0.04444 -0.08451 -0.0712 -0.05017 -0.02557 0.003623 0.006267 -0.02724 -0.08558 0.1173 0.1329 0.1686 0.1922 0.1983 0.1854 0.1695 0.02223 0.02223 0.1695 0.1854 0.1983 0.1922 0.1686 0.1329 0.1173 -0.08558 -0.02724 -0.07626 0.2519 0.2726 0.3243 0 0.3243 0.2726 0.2519 -0.07626 0.005494 0.07525 -0.01566 0.1489 0.1489 -0.01566 0.07525 0.005494 -0.1421 0.1812 -0.0869 -0.02984 -0.2238 0.3016 0.5065 0 0.5065 0.3016 -0.2238 -0.02984 -0.0869 0.1812 -0.1421 -0.4784 0.05056 -0.06092 -0.0321 -0.03441 -0.2489 -0.2569 0.09549 0.7257 0.0121 0.0121 0.7257 0.09549 -0.2569 -0.2489 -0.03441 -0.0321 -0.06092 0.05056 -0.4784 0.1153 0.09151 0.05133 -0.02392 -0.0796 -0.03022 0.06993 0.08561 0.004301 -0.09526 -0.09526 0.004301 0.08561 0.06993 -0.03022 -0.0796 -0.02392 0.05133 0.09151 0.1153 -0.3133 -0.02559 -0.09363 0.04042 0.2533 0.3126 -0.1402 -0.05856 0.332 0.2755 0.2755 0.332 -0.05856 -0.1402 0.3126 0.2533 0.04042 -0.09363 -0.02559 -0.3133 0.03102 0.03974 0.02478 -0.00217 0.01117 0.008266 -0.004418 -0.009516 -0.03853 0.004836 -0.01521 -0.02542 -0.003547 -0.147 -0.02526 -0.08133 -0.135 -0.008711 0.0909 0.007559 -0.0565 0.06358 0.1055 0.1389 0.07936 0.2546 0.4169 -0.07337 -0.02786 -0.1964 -0.1027 -0.0896 -0.04994 0.0616 0.04903 -0.004314 -0.01916 -0.09355 0.02901 -0.0151 0.09516 0.08324 -0.01547 0.1615 0.2816 -0.1048 -0.03751 -0.01167 -0.05863 -0.08294 -0.05529 -0.0358 -0.001526 0.003004 -0.005194 -0.009086 -0.01623 -0.03474 -0.01205 0.01586 -0.009029 0.03836 0.04817 0.08295 0.004276 -0.04666 -0.0677 -0.1095 -0.09923 -0.04628 0.003569 0.01439 -0.04581 -0.1228 0.02137 0.0847 0.1407 0.1193 0.1665 0.1628 0.148 0.02556 0.01612 0.1632 0.168 0.1848 0.2076 0.1092 0.07202 0.177 -0.003177 -0.00299
      pitch_lines: '-0.02658'
      slanted_boards: '0.06424'
  crowd_texture:
    bias: -11.8826
    weights:
      coarseness: '-0.06681'
      colour_variety: '-0.023'
      commonest_colour: '0.007939'
      corner_bend: '-0.00212'
      cut_off_figure: '-0.01811'
      dark_share: '0.04369'
      edge_tilt: '0.356'
      even_texture: '0.02897'
      face_count: '0.02823'
      figure_sizes: 0.01986 0.01328 0.02619 -0.0002466 0.01524 0.02846 -0.01758 -0.007089 -0.0153 -0.02272 -0.004492 -0.009021 0.01359 0.0211 -0.00684 0.1066 -0.08939 -0.005469 -0.003462 -0.001916 -0.0005285 0.002757 -0.00399 -0.01863
      fine_detail: '0.04263'
      flat_share: '-0.006384'
      grass_at_bottom: '-0.05715'
      grass_at_top: '-0.04198'
      grass_in_centre: '0.02263'
      grass_roughness: '-0.03342'
      grass_share: '-0.03617'
      grass_tone: -0.08159 -0.05015 0.1164
      grass_underfoot: '-0.1287'
      largest_face: '-0.007281'
      open_grass: '-0.08305'
      patches: 0.004775 -0.00623 -0.009835 -1.899e-05 -0.002258 -0.005279 0.0002609 -0.006577
      pitch_share: '-0.02469'
      player_count: '0.00217'
      player_thickness: '-0.03269'
      saturation: '-0.1764'
      shallow_focus: '-0.1599'
      skin_share: '0.1849'
      tallest_player: '-0.0188'
      texture_layout: 0.008248 -0.03071 -0.05194 0.003164 0.001296 -0.054 -0.0788 -0.001933 0.01096 -0.07592 -0.08328 -0.03163 0.08609 -0.07087 -0.04035 -0.04359 0.0703 0.07968 -0.05835 0.1367 0.143 0.002924 0.00525 -0.003038 -0.006961 0.06037 -0.01055 -0.009982 -0.04925 -0.1782 0.08685 0.05988 0.03013 0.06088 0.08377 0.05416 0.02008 0.08797 0.07459 0.03295 0.002529 0.05892 0.0786 -0.0005161 -0.03632 0.02342 -0.0454 -0.04371 -0.07558 0.1021 0.07018 -0.04271 0.05171 0.05013 -0.07248 -0.012 0.003919 0.005496 0.01461 -0.0582 0.05976 0.05792 0.02093 0.03277 0.0479 0.0552 0.01942 0.03859 0.03281 0.05006 0.02821 0.01515 0.02305 0.05789 0.03443 -0.001345 0.03262 0.02305 0.06038 0.1379 0.09203 -0.05226 0.1379 -0.005754 0.07839 0.01193 -0.007351 -0.003782 -0.0006179 -0.1206 0.05155 0.05392 0.01525 0.03307 0.03862 0.0431 -0.001355 0.0509 0.007095 0.0252 -0.0103 0.02241 -0.01878 0.01726 0.0009468 -0.01779 0.0588 0.04411 0.1131 0.1167 0.1426 -0.06427 0.1127 -0.03818 0.1403 0.02507 -0.03335 -0.03015 -0.07986 -0.1037 0.03254 0.02512 -0.007707 -0.01213 0.02472 0.01915 -0.01649 -0.0006854 0.01074 -0.000625 -0.02453 -0.01205 0.01035 -0.03317 -0.05517 -0.04142 -0.08067 -0.06413 -0.006926 0.08183 0.1147 -0.05952 0.08934 -5.168e-05 0.007138 0.005559 -0.004114 -0.00185 -0.004555 -0.1096
      texture_mix: -0.3815 0.3267 -0.2379 0.4359 -0.03938 -0.4913 0.215 0.1466 -0.2364 -0.2837 -0.3736 0.4145 0.5824 0.7351 -0.441 0.09129 -0.2031 0.6178 0.3858 0.291 -0.2576 0.07657 0.1471 -0.3432 0.1651 0.416 -0.141 -0.239 1.273 0.4271 0.09425 0.07709 0.6466 0.2378 -0.3416 -0.1787 -0.4437 0.4586 -0.03766 1.284 -0.3976 -0.05947 0.6435 0.3435 -0.1501 -0.1199 -0.3045 1.062 -0.1117 0.2476 -0.1098 0.08218 -0.6589 -0.03904 0.00928 -0.5423 0.2011 -0.3322 0.596 0.2385 0.01973 -0.2651 0.2037 0.27 -0.2866 -0.1211 0.2151 -0.01082 -0.3659 0.1696 1.404 0.0444 -0.05814 -0.2554 0.283 0.2322 -0.1041 -0.1892 -0.4834 0.1387 -0.6467 0.1124 -0.7095 0.3779 -1.051 0.4965 -0.3819 0.05833 0.006201 -0.4822 -0.1869 0.1597 -0.677 -0.08031 0.09789 0.8085 -0.2735 0.5354 -0.2815 0.3187 0.1024 -0.1808 -0.04471 -0.2027 0.1068 -0.4711 -0.6447 -0.6299 -0.1418 -0.057 -0.1187 -0.4468 0.5085 0.2253 -0.1609 -0.2159 0.335 0.09692 -0.2421 -0.0777 0.04578 -0.5407 -1.42 -0.1777 -0.1273 -0.3744 -0.9996 -0.3012 0.1717 0.08066 -1.029 -0.247 -0.00621 0.1625 -0.133 -0.1218 -0.3996 0.6218 0.04381 -0.06178 -0.675 0.2214 -0.05615 -0.5764 -0.7122 0.1581 0.3981 -0.4721 -0.1996 0.5832 0.7846 0.003632 -0.2563 0.08995 1.238 0.3116 0.1213 -0.5103 0.8749 -0.02857 -0.539 -0.8434 0.06967 -0.04651 -1.049 -0.04175 0.3894 0.2424 -0.1054 -0.2748 -0.1823 0.08905 0.4882 0.3128 -0.2364 0.1464 0.8704 0.5166 0.1991 -0.3238 0.8389 0.5423 0.6579 0.04971 -0.4737 -0.1934 0.2655 -0.5045 -0.5534 0.0061 1.442 1.75 1.253 1.494 0.6088 1.397 0.6984 1.568 -0.6712 -0.3585 0.3147 0.2725 0.2656 -0.09813 -0.4597 -1.401 0.5064 0.4937 -0.2959 -0.01429 -0.4298 0.792 0.2822 1.401 -1.25 -0.03431 -0.2864 0.184 -0.05737 -0.6854 -0.5711 -0.6299 -0.448 0.7806 0.3841 -0.4087 0.5761 0.5461 0.3427 0.0801 -0.1771 -0.1802 0.1561 0.03408 -0.2668 -0.1586 0.1833 0.1116 -0.6177 0.1468 0.1858 0.1229 -0.1271 -0.2705 -0.1645 0.03847 -0.4405 -0.1245 -0.2648 -0.06624 0.1483 0.2266 -0.08395 -0.006998 0.6752 0.7709 0.61 -0.2793 0.557 0.5434 0.7072 -0.7809 -0.02831 -0.1404 0.3457 -0.4491 -0.5664 0.001697 -0.4217 -0.2473 -0.4572 0.116 -0.2522 0.202 0.1478 -0.002417 -0.6613 -0.5324 -0.3533 -0.1652 -0.8283 -0.5647 -0.1965 -0.08808 -0.6927 -0.181 -0.04187 0.7155 0.08728 0.3017 0.2972 0.3921 -0.366 -0.296 0.008702 -0.1935 0.4138 -0.07803 0.1703 -0.02747 -0.3677 0.04655 -0.1899 -0.7554 -0.5119 0.3722 -0.0003954 -0.2268 -1.028 -0.05582 -0.638 0.2749 -0.3791 -0.772 -0.9137 0.02272 0.7017 0.8717 -0.07698 0.144 -1.115 0.04757 0.1378 -0.03537 -0.01324 -0.1358 0.05892 0.01799 0.3184 -0.0788 0.0399 0.03239 0.02642 -0.2542 0.05333 -0.1566 -0.1709 -0.242 -0.1401 0.2068 0.0685 -0.06972 -0.1085 -0.7395 0.4284 0.6269 -0.4927 -1.328 0.3672 0.1918 -0.008344 0.2672 0.06388 0.0004138 -0.01357 0.4879 0.1796 0.1055 0.08867 0.5167 0.02296 -0.004464 -0.04653 0.3217 0.1659 -0.001083 -0.1105 -0.06224 -0.05012 -0.05261 0.473 0.2816 -0.1559 0.09915 -0.03362 0.2612 0.1819 -0.03908 0.2669 0.03577 0.06819 0.09691 0.4666 -0.0401 0.002801 0.01804 0.7365 -0.1385 -0.3278 -0.1079 0.3017 0.02829 -0.1291 0.0009478 -0.04594 -0.2034 -0.1509 0.1119 0.2556 -0.1573 -0.1093 -0.0244 0.1615 -0.08051 -0.004079 0.0008337 -0.1989 -0.1711 -0.2526 -0.04396 -0.3396 -0.3054 -0.2081 -0.3435 -0.5274 -0.3032 -0.03188 -0.2111 -0.4801 -0.5725 -0.5337 -0.2173 -0.4339 -0.4243 -0.0008422 -0.3134 -0.1566 -0.03245 -0.1095 -0.2006 -0.4205 -0.6898 0.02842 0.02206 -0.001854 0.4759 -0.1244 -0.2197 -0.03602 0.4915 -0.07104 -0.4149 -0.007815 -0.1676 -0.004886 -0.02476 0.138 0.5505 -0.1289 0.4679 -0.1427 0.2734 0.2169 -0.01192 -0.4763 -0.4209 0.109 0.3475 0.04291 0.1385 -0.009143 -0.02272 -0.07009 0.1362 -0.008451 -0.05152 0.348 -0.1368 -0.2785 -0.3078 0.4996 -0.04996 -0.6715 -0.1039 0.6675 0.1879 -0.1553 -0.5594 0.2592 -0.07781 -0.02353 -0.4966 -0.3994 0.1878 -0.07158 -0.1991 -0.3199 0.4075 0.04 -0.38 -0.4569 -0.2307 -0.07384 -0.2285 0.0935 0.003288 0.0692 -0.0425 -1.176 0.8558 0.07276 -0.3371 -0.6989 1.351 0.1793 -0.1021 0.09344 -0.1279 0.02032 0.5419 0.3344 0.02804 0.1132 0.1734 -0.2529 -0.01936 -0.4649 -0.2573 0.2764 0.2339 -0.03268 0.3111 0.05558 0.1441 -0.1137 0.08159 -0.1635 0.3792
      tones: -0.0451 0.2239 0.215 0.008977 -0.009088 -0.1757
      typical_player: '-0.02212'
  dugout:
    bias: 2.9384
    weights:
      coarseness: '0.08493'
      colour_variety: '0.01012'
      commonest_colour: '-0.01801'
      corner_bend: '-0.02292'
      cut_off_figure: '-0.004383'
      dark_share: '0.1334'
      edge_tilt: '-0.06144'
      even_texture: '0.06862'
      face_count: '0.005831'
      figure_sizes: -0.03666 -0.01585 -0.02581 0.008884 0.001026 0.004412 0.008694 -0.009291 0.01804 -0.004004 0.01429 0.02123 0.02077 0.0048 -0.01973 0.02486 0.05477 0.005248 0.006688 0.009724 0.01111 0.01189 0.01219 0.005976
      fine_detail: '0.01917'
      flat_share: '-0.04894'
      grass_at_bottom: '-0.06084'
      grass_at_top: '0.03905'
      grass_in_centre: '-0.005658'
      grass_roughness: '0.03222'
      grass_share: '-0.02612'
      grass_tone: 0.1942 -0.1364 -0.03281
      grass_underfoot: '-0.05547'
      largest_face: '0.01629'
      open_grass: '-0.08866'
      patches: 0.02398 0.01117 0.00685 0.01456 0.02254 0.01816 0.01679 0.01943
      pitch_share: '-0.02782'
      player_count: '-0.002474'
      player_thickness: '0.02078'
      saturation: '-0.08825'
      shallow_focus: '-0.5444'
      skin_share: '0.03189'
      tallest_player: '-0.01037'
      texture_layout: 0.002785 0.02566 0.01138 0.02026 -0.0215 0.02113 0.0117 0.04569 -0.0393 0.03674 0.0279 0.05424 -0.02723 0.07125 0.06527 0.08092 0.0122 0.004311 0.07839 0.1604 -0.03964 0.008465 0.02227 -0.05836 0.0003503 0.05838 0.009841 0.006346 0.05738 0.005818 0.02209 0.07078 0.04452 0.02476 0.01928 0.07762 0.07611 0.06014 0.03186 0.1043 0.1008 0.1013 0.04262 0.1386 0.1001 0.1183 -0.01856 -0.03211 -0.06876 0.06749 0.05272 -0.03585 -0.001037 0.04998 -0.07012 -0.03546 -0.00545 -0.006195 -0.006651 -0.03322 0.0352 -0.01548 -0.001752 -0.01083 0.03185 -0.04671 -0.0008144 -0.001739 0.03816 -0.04465 0.0165 0.006605 0.04563 -0.01473 0.02371 0.02936 -0.1764 -0.1587 -0.1446 -0.09042 0.09649 -0.02232 -0.05774 0.1749 -0.1139 -0.02302 -0.01624 -0.01476 0.03755 -0.158 0.05417 0.0002581 -0.003116 -0.01324 0.06993 -0.01013 0.01094 0.006538 0.08302 -0.001367 0.02132 0.02229 0.09308 0.01014 0.02777 0.04844 0.03267 -0.01355 -0.1162 -0.1096 0.1194 -0.01678 -0.04836 0.1393 -0.07226 -0.01465 -0.01069 -0.01022 0.04011 -0.1087 -0.05282 -0.0661 -0.08312 -0.0869 -0.05421 -0.08556 -0.06156 -0.0823 -0.01997 -0.06387 -0.02427 -0.04759 0.04075 -0.00515 0.0413 0.02033 -0.3063 -0.2507 -0.1324 0.07661 0.07815 -0.04532 -0.04427 0.1331 -0.1215 0.02343 -0.007128 -0.004403 0.01205 -0.1834
      texture_mix: -0.005458 -0.4609 -0.001284 -0.3615 -0.03071 0.2879 -0.5793 0.167 0.09005 -0.2205 0.2384 -0.4371 0.0004264 -0.9633 0.2188 -0.714 0.07023 0.1499 -0.2708 -0.3646 0.2912 -0.03649 0.06291 0.3348 0.3925 0.1861 0.06668 0.425 -0.3832 0.01753 0.9482 0.1861 -0.6083 0.2088 0.3907 -0.1834 0.2932 -0.3561 -0.473 -0.5889 0.299 -0.4262 0.0209 -0.6822 0.1403 -0.4394 0.2556 -0.6336 0.1785 -0.3632 0.238 -0.01409 -0.03113 -0.2073 0.2524 -0.2239 0.07979 0.2889 0.6817 -0.2688 0.01723 0.2826 -0.1078 0.08055 -0.02047 0.2331 -0.3482 0.5899 1.971 0.6845 -0.6537 0.6582 1.225 -0.05508 -0.4267 -0.4552 0.257 -0.1122 0.8263 0.1715 -0.4741 0.5057 0.377 -0.7263 -0.7591 -0.6791 0.1439 -0.7154 -0.408 -0.9677 0.07263 0.062 0.5149 0.712 0.5795 -0.1644 0.1287 -0.002108 1.221 -0.1453 0.1347 0.1602 0.1902 -0.1955 -0.0002635 -0.4098 0.5734 -0.02507 1.32 -1.283 0.1599 0.2659 0.09756 -0.5573 -0.1507 0.3698 -0.2407 -0.08908 -0.03152 -0.03514 0.2116 0.8974 0.6558 0.1347 -0.1882 0.6641 0.7672 -0.7181 -0.5287 0.2775 1.004 -0.4887 -0.3154 0.05816 0.1379 -0.1677 -0.06365 -0.2197 -0.06793 -0.2532 -0.4069 -0.4793 -0.3057 -0.2929 -0.1946 -0.7182 0.7243 0.5233 0.7046 1.063 1.109 2.218 -0.0002334 0.3849 -0.6428 0.09732 -0.153 0.05461 -0.4438 -0.02798 -0.07793 -0.2577 -0.7315 -0.01229 0.2036 0.3099 0.4426 0.5064 1.246 0.116 0.04627 -0.7469 0.3113 -0.2438 -0.1942 -1.11 0.2854 -0.491 -0.5139 -1.014 0.6651 0.1068 -0.5436 -0.5212 0.4071 0.2395 0.02939 0.3912 0.1544 0.07008 0.4728 -0.9997 -1.39 -0.9992 0.2459 -1.075 -1.651 -0.1328 0.8446 -0.8908 0.6441 -1.365 -0.5334 -1.184 -0.2133 -0.5455 0.05357 0.4364 0.2123 -0.08014 1.25 0.4203 -0.5442 0.1812 1.131 0.3964 -0.136 -0.8059 0.1897 -0.05376 -0.4185 -2.016 -0.5622 -0.5174 0.09354 -0.6929 -0.09633 -0.6854 -0.2502 0.06273 -0.1452 0.08301 0.1466 0.03547 -0.1149 -0.03529 0.1462 0.2407 0.3682 -0.3336 0.1108 0.09723 0.6497 -0.7325 -0.06687 0.3235 0.245 0.1547 0.1247 0.1249 0.2805 -0.02836 0.04896 -0.2083 -0.1707 -0.5624 -0.4171 -0.3211 -0.01751 -0.6446 -0.5789 -0.1476 -0.3701 -0.4544 0.001635 0.2183 -0.1583 -0.2737 0.07323 0.2526 0.5744 0.008869 0.3487 0.04212 0.4715 0.01807 0.5347 -0.397 -0.4604 0.2672 0.5187 -0.9242 -0.8 0.104 0.8295 -0.7676 -0.7422 -0.2614 0.2899 -0.1712 -0.4359 -0.1438 0.4092 0.2903 -0.1797 -0.09542 1.129 0.2468 -0.2741 0.01832 -0.1649 0.2284 0.03846 0.2114 -0.6269 0.3752 -0.03955 -0.1252 -0.9677 0.3192 -0.2403 -0.1641 -0.5709 0.5877 0.1593 0.1146 0.4985 0.2597 -0.1308 -0.5183 0.08369 0.2728 0.1051 0.7415 -0.002215 -0.08908 -0.02988 -0.02698 -0.325 0.228 0.1831 0.06223 -0.3032 0.3978 0.0826 -0.00722 -0.1069 -0.1733 -0.1784 -0.2301 -0.05649 -0.04502 0.2333 -0.1379 0.805 -0.9952 -0.1735 0.1221 0.2479 0.06378 -0.0008274 0.0005161 0.2489 0.4949 0.1824 -0.06449 0.3311 0.648 0.1192 -0.2671 0.6276 0.683 -0.01602 0.02169 0.2571 0.3036 0.26 0.0515 0.1297 0.05725 0.006197 0.08912 -0.07315 -0.2306 -0.2058 0.08135 0.09357 0.04147 -0.1429 -0.1988 0.156 0.09523 -0.2018 -0.3002 0.2781 0.03702 -0.2437 -0.4023 0.4626 0.1616 0.02847 0.05282 0.347 0.389 -0.06504 -0.06911 -0.006017 0.02181 0.3227 -0.1035 -0.1011 0.006409 0.1413 0.5453 -0.0312 -0.002667 -0.2524 -0.7566 0.457 0.05263 -0.4292 -0.7622 0.07563 0.01821 -0.5279 -0.9059 -0.06343 -0.03302 0.06867 -0.4578 0.2267 0.3564 -0.2273 -0.3466 -0.3114 -0.7977 0.2286 -0.1225 -0.02292 0.1317 -0.08652 0.3323 0.01817 0.05467 0.005798 -0.3998 -0.1293 -0.04162 -0.004556 -0.2752 -0.3659 -0.1642 -0.02994 0.4815 -0.1476 -0.2531 -0.2629 -0.7328 0.1812 0.1324 -0.5517 0.1721 0.3459 -0.466 -1.479 0.1338 -0.07461 0.6258 -1.338 0.1538 -0.4115 0.09535 0.1971 -0.2829 0.01295 0.02891 -0.7567 -0.213 -0.2616 0.6969 -1.373 -0.03048 -0.8895 1.023 -0.9211 0.05339 -0.5671 0.2636 -0.3222 -0.1004 -0.1878 -0.04307 -0.201 -0.2903 -0.275 -0.1751 -0.1968 -0.01466 0.7194 -0.2052 -0.2605 -0.2306 -0.1242 0.1987 -0.1891 0.02078 0.6105 0.1298 0.4846 -0.3726 0.9025 0.8356 0.8038 0.3223 -0.04561 0.9954 0.6588 1.316 -0.6049 0.5263 0.1094 0.3557 1.71 1.057 0.02905 -0.6833 0.105 0.7218 -0.1553 -0.2441 0.8576 -0.07882 0.01408 -0.2544 0.07396 0.2781 -0.312 0.03563
      tones: -0.06878 0.06007 0.1029 0.03849 0.0761 -0.03634
      typical_player: '-0.01454'
  drawn:
    bias: -9.0146
    weights:
      coarseness: '-0.1115'
      colour_variety: '-0.01626'
      commonest_colour: '-0.2223'
      corner_bend: '0.05928'
      cut_off_figure: '-0.05682'
      dark_share: '-0.004197'
      edge_tilt: '0.2163'
      even_texture: '0.006792'
      face_count: '-0.05315'
      figure_sizes: -0.01231 -0.006879 -0.01579 -0.001492 -0.004459 0.00378 -0.01911 0.0132 0.002139 -0.06133 -0.02714 -0.02964 0.02242 -0.03674 0.01957 0.1512 -0.05586 -0.002682 0.001521 0.006681 0.009189 0.01297 0.01111 -0.0131
      fine_detail: '-0.04466'
      flat_share: '0.8046'
      grass_at_bottom: '-0.03413'
      grass_at_top: '0.04697'
      grass_in_centre: '0.003963'
      grass_roughness: '-0.01875'
      grass_share: '-0.007145'
      grass_tone: 0.2593 0.0146 -0.04162
      grass_underfoot: '-5.068e-05'
      largest_face: '-0.02321'
      open_grass: '-0.01902'
      patches: 0.07451 0.08269 0.07486 0.04868 0.05919 0.04995 0.02293 -0.008631
      pitch_share: '-0.008867'
      player_count: '0.005457'
      player_thickness: '0.002253'
      saturation: '0.2108'
      shallow_focus: '0.3755'
      skin_share: '-0.1747'
      tallest_player: '-0.0109'
      texture_layout: -0.06777 -0.1368 -0.1214 -0.08106 -0.07907 -0.1392 -0.1214 -0.1031 -0.09036 -0.115 -0.1261 -0.1454 -0.1023 -0.06198 -0.1265 -0.1855 -0.1252 -0.1334 0.02268 -0.1454 0.2445 0.02203 -0.03672 0.004184 -0.02484 0.1699 0.01175 0.005392 -0.04391 0.1566 0.008493 0.001536 0.05557 0.06662 -0.008034 -0.02869 0.04597 0.076 -0.03837 -0.03746 0.02863 0.005392 -0.08005 -0.02296 -0.04974 -0.02891 0.1129 0.03407 0.0309 -0.05537 0.1253 0.03298 -0.04101 -0.04418 0.01567 0.03865 -0.004043 0.003022 0.06126 0.07737 -0.08671 -0.01863 -0.008151 -0.01392 -0.08651 -0.04128 -0.02142 -0.02863 -0.0818 -0.06174 -0.07351 -0.08529 -0.08652 -0.04923 -0.1475 -0.1203 -0.1841 -0.1621 -0.03184 -0.1036 0.1598 0.0599 -0.03635 0.01587 -0.08986 0.04591 -0.007665 -0.01077 -0.02371 0.004411 -0.1102 -0.1309 -0.1003 -0.1134 -0.1073 -0.1396 -0.07641 -0.1236 -0.09368 -0.1416 -0.08021 -0.1455 -0.1012 -0.09649 -0.09484 -0.1514 -0.3532 -0.2838 -0.1063 -0.1479 0.2 0.07202 -0.04708 0.08656 -0.1239 0.08437 -0.01037 -0.01781 -0.119 0.0403 -0.02004 0.0144 0.05657 0.04952 -0.02015 0.0104 0.05654 0.078 -0.04663 0.00461 0.02476 0.01583 -0.08956 0.04711 -0.03948 -0.0343 0.038 -0.03081 0.05847 -0.05621 0.1244 0.04502 -0.04251 -0.0832 0.003672 0.03278 0.001036 0.0002514 -0.00394 0.08983
      texture_mix: 0.09236 -0.4989 0.3654 0.1438 -0.5105 0.424 0.1044 -0.0188 0.9817 -0.1373 0.1693 -0.657 -0.0544 0.7239 0.2661 -0.1084 0.3249 -1.637 0.8581 -0.4913 0.4092 0.4541 -0.8912 0.1789 1.567 0.3989 -0.2984 0.1439 -0.1032 -1.221 0.1874 0.1773 -0.1061 0.4854 0.8746 -0.2791 -0.1507 -1.709 -1.029 -0.6484 0.2844 -0.2927 0.7784 -0.8531 0.2941 0.1921 0.4599 -0.6562 1.038 -0.8802 0.4328 -0.8941 0.9238 -0.2254 0.4233 0.06598 -0.5731 0.3644 0.5234 0.3897 -0.4446 0.3347 0.7289 0.1525 -0.1447 0.06285 -0.1577 -1.821 -0.06484 0.2187 0.3388 0.04776 0.7289 0.153 0.4872 1.183 0.4618 -0.09637 -0.768 -0.9115 -0.6084 -0.7445 -0.06913 0.1993 -0.05323 -0.9635 0.4107 0.6738 0.3949 -0.6124 0.1939 -0.2108 -0.7013 -0.04568 -0.1782 0.2101 -0.0581 -0.4962 -0.4384 0.1613 0.2751 -0.4015 -0.1887 0.3489 0.1063 -0.2073 0.6083 1.023 -0.2266 0.1362 0.5362 1.341 -0.516 -0.441 -0.1784 0.333 0.3034 -0.2496 0.06285 0.1071 -0.1898 -0.9163 0.1989 -0.3555 -0.1602 0.505 -0.02473 -0.2597 0.3335 -0.35 0.4131 -0.2608 -0.08587 0.4564 -0.03185 0.08652 0.3804 0.03504 0.01533 0.5278 0.2367 0.8416 0.06274 0.9746 -1.479 -1.08 -1.734 0.06256 0.07913 -1.383 -0.002679 0.1574 0.002108 -1.068 -1.649 -1.079 -0.7459 -0.1572 0.2822 -0.02282 -0.08644 0.2667 0.5028 0.1521 0.2345 -0.03758 -0.5313 0.2298 -0.3838 -0.2531 -0.07677 0.2342 0.2389 -0.5435 -0.112 0.2899 0.09857 -0.5847 0.3354 0.5129 -0.3818 -0.04282 0.2933 0.512 -0.4961 0.8771 -0.03387 -0.1259 -0.06691 -0.04709 -0.8396 -1.696 -1.07 -0.04608 -0.7989 -1.733 -1.041 -0.0005672 -0.4047 -1.159 -1.439 0.01182 -1.13 -0.4877 -0.8822 -0.836 0.3617 0.2094 0.293 0.1641 0.7669 0.363 -0.5683 -0.06717 0.4325 0.7784 -0.8951 0.5218 -1.222 0.2186 -0.03762 -0.1496 0.5668 -0.371 0.3187 0.5539 0.6756 0.568 -0.1499 -0.3366 0.1974 0.3142 -0.03058 -0.2156 0.05961 0.1923 -0.06753 -0.1084 0.3949 0.1798 0.4935 0.4416 0.4329 -0.3464 -0.1138 -0.1689 -0.05711 0.2264 0.2541 -0.4098 0.3454 -0.19 -0.05737 -0.225 -0.5454 0.1016 0.2326 -0.4197 -0.6 0.0281 0.3558 -0.3923 -0.7627 -0.004129 -0.1412 0.2462 0.3063 0.3631 0.6209 0.06878 -0.1063 0.07351 -0.3266 0.1729 -0.1079 -0.02291 -0.007539 0.1297 -0.002444 0.08549 -0.188 0.03303 -0.2585 -0.71 -0.3132 0.168 -0.5213 -0.6408 -0.05807 0.08933 -0.08182 -0.4749 -0.06584 -0.02141 0.1572 -0.2391 1.039 0.01336 0.2589 -0.01988 0.5529 0.2646 0.4629 -0.01855 0.3772 0.07369 0.2235 -0.09699 0.824 0.6304 0.4756 0.2898 0.2698 0.3009 0.346 -0.18 -0.2195 -0.3052 -0.04325 0.02989 -0.5199 -0.2601 0.1287 -0.2627 -0.02507 -0.2293 -0.4418 -0.2861 -0.7666 0.3374 -0.2347 0.1615 -0.7609 0.8782 -0.1803 0.1105 0.4575 0.5271 -0.5016 -0.2089 0.4265 -0.4605 -0.1956 -0.09633 -0.2905 0.7319 0.1784 0.5734 0.6338 -1.161 -0.007419 0.1144 -0.04696 0.001655 -0.01564 0.2655 0.1014 0.1548 0.1504 0.3935 0.4994 0.3949 0.333 0.4189 0.6497 0.3331 0.02884 -0.1497 -0.117 0.06245 -0.214 0.1319 -0.01608 0.03044 -0.01031 0.09004 -0.6251 -0.002579 0.2892 0.4565 0.335 0.2341 0.3228 0.4375 0.4278 0.3461 0.2894 0.3583 0.3716 0.1606 0.3412 0.6178 0.4891 0.4457 0.4029 0.3371 0.03374 -0.006578 0.05799 0.0752 0.05972 -0.01165 0.02048 -1.313 0.03173 0.009014 -0.2608 -0.3649 0.2335 0.03305 -0.2036 -0.01035 0.2496 0.3303 -0.163 -0.08071 0.3734 0.5272 -0.1718 -0.3 0.269 -0.2373 0.4694 0.6643 0.3088 1.053 -0.1731 0.6244 0.1881 -0.3293 -0.119 -0.5317 -0.03582 -0.007727 -0.001791 0.1582 -0.1802 -0.1358 0.006819 0.6318 0.2768 0.07997 0.1128 0.945 1.05 -0.1907 0.9324 0.8713 -0.01444 -0.3114 -0.2007 -0.01561 0.1365 -0.5 2.862 1.206 0.3662 -0.4979 -0.1728 -0.5004 0.6773 -0.1738 -0.08192 -0.2582 0.002854 -0.859 1.459 1.15 0.5494 -1.228 1.43 0.9853 0.9926 -0.45 0.1765 0.4994 0.7501 0.1035 0.2659 -0.05652 0.2844 -0.2317 -0.2478 0.004541 -0.4378 0.2088 -0.03755 -0.1089 0.123 -0.1186 -0.6918 -0.1011 -0.1607 -0.2802 -0.03043 0.06836 -0.2262 0.2248 -0.05033 0.4772 -0.7369 -0.3722 -0.1986 -0.3608 -0.1112 -0.5145 -0.02294 -0.08378 0.4142 -1.179 -0.5615 -0.08488 -0.1556 -0.0706 -0.4508 0.2813 0.2514 0.08579 0.05723 0.984 -0.2172 0.5724 -0.4744 -0.2816 0.3061 0.449 -0.3277 -0.3602
      tones: 0.004141 -0.1873 0.3639 -0.01213 0.05157 -0.001366
      typical_player: '-0.0157'
  outside_stadium:
    bias: -27.8294
    weights:
      coarseness: '0.003538'
      colour_variety: '0.1058'
      commonest_colour: '-0.657'
      corner_bend: '0.04621'
      cut_off_figure: '-0.005913'
      dark_share: '-0.2663'
      edge_tilt: '-0.6508'
      even_texture: '-0.1487'
      face_count: '-0.01647'
      figure_sizes: 0.04439 0.04945 0.07729 -0.02776 0.01106 0.05033 -0.002563 0.06376 0.002861 -0.005873 0.1337 0.1455 0.07376 0.02937 0.0396 0.3502 0.1485 -0.008106 0.004863 0.01401 0.01522 -0.005301 -0.04814 -0.06961
      fine_detail: '-0.03161'
      flat_share: '0.742'
      grass_at_bottom: '-0.1469'
      grass_at_top: '0.1836'
      grass_in_centre: '-0.1513'
      grass_roughness: '0.001082'
      grass_share: '-0.07248'
      grass_tone: -0.2627 -0.1662 -0.1488
      grass_underfoot: '-0.212'
      largest_face: '0.02221'
      open_grass: '-0.2419'
      patches: 0.1324 0.1303 0.1117 0.05715 0.09057 0.07445 0.05719 0.09455
      pitch_share: '-0.1424'
      player_count: '0.03995'
      player_thickness: '-0.02807'
      saturation: '0.3964'
      shallow_focus: '-0.06936'
      skin_share: '0.09043'
      tallest_player: '0.007728'
      texture_layout: 0.002114 -0.06838 -0.0377 -0.03161 0.004002 -0.08237 -0.02237 0.01914 0.02125 -0.1246 -0.03125 -0.03159 0.1252 -0.1293 -0.008202 -0.1434 0.2197 0.2306 0.2194 0.003357 0.1577 0.05528 -0.1561 -0.07593 0.2818 0.06137 0.04613 0.007687 0.08126 -0.02336 -0.009212 -0.07382 -0.05607 0.001467 0.01642 -0.04033 -0.01025 0.07992 0.0211 -0.03688 0.02286 0.08703 0.09164 -0.1073 0.008021 0.06043 0.08385 0.05972 0.04306 0.1214 0.4833 0.08734 0.06437 -0.02022 0.1107 0.01731 -0.03443 -0.03749 0.1086 -0.1873 -0.000257 -0.0257 -0.05771 0.009541 0.02074 0.01753 -0.02928 0.04408 0.04414 0.02338 0.01208 0.03978 0.08295 0.03374 0.05058 0.01566 -0.1382 -0.1173 -0.1241 0.2953 0.4432 0.07015 0.1046 0.04744 -0.146 -0.0376 -0.03359 -0.03799 0.137 0.287 -0.02191 -0.07222 -0.09017 -0.1111 0.00274 -0.0458 -0.08047 -0.06276 0.02646 -0.07499 -0.04988 -0.08755 0.102 -0.04308 -0.006327 -0.1009 -0.3359 -0.2885 0.03509 -0.01941 0.4429 0.1348 0.1062 -0.1988 -0.1804 -0.06087 -0.04254 -0.05396 0.0758 0.2164 -0.02969 -0.08374 -0.06219 -0.01335 -0.008128 -0.06892 -0.04435 0.05386 0.006433 -0.08433 -0.03693 0.02634 0.0278 -0.1403 -0.069 -0.04853 -0.1767 -0.1502 0.006554 0.09933 0.4186 0.1105 0.02635 -0.006837 0.05044 -0.03522 -0.03622 -0.03373 0.08089 0.2333
      texture_mix: -0.1373 -0.2795 -0.03057 -0.03778 -0.8021 -0.07253 0.2337 -1.463 -0.1772 -0.8648 -0.08805 0.1318 -0.03042 2.712 -0.7275 -0.857 0.07794 -0.9888 0.8631 -0.6404 -0.3719 -0.5407 0.4861 0.05865 1.436 0.1878 -0.1397 -0.6117 1.707 -0.1887 0.4107 -0.8017 0.9123 0.6612 0.8821 -0.6056 -0.08152 -0.03815 -0.7064 1.165 -0.1853 0.08533 0.206 0.8371 -0.6095 -0.6845 0.2432 -1.312 -1.241 -0.1635 0.003571 -0.01975 0.2237 0.05015 0.04764 0.2062 0.8509 -0.6545 -0.5567 -0.2337 0.6763 -0.3931 -0.2785 0.6646 0.09105 -0.3333 1.564 1.485 2.505 -0.6547 1.753 1.165 1.619 0.02462 -0.07557 0.3824 0.3623 -0.3213 0.8725 -0.7135 -0.02777 1.229 0.8918 -1.269 0.5896 0.7415 0.9333 -0.2753 0.3487 0.2486 -0.5694 0.8191 0.004891 -1.799 0.384 1.012 0.5997 0.02921 -0.8201 -0.1569 0.5174 0.4778 -0.8447 0.5196 0.3396 1.949 0.8919 -0.516 0.5286 0.4726 0.1733 -1.521 -1.227 -0.9194 0.497 0.1357 -0.418 -0.0004049 -0.1731 -0.2224 0.1458 0.5589 -0.9051 -0.1332 0.2898 0.8187 0.1772 0.5555 0.5642 1.727 1.653 0.9137 -0.6933 0.4603 -0.2137 0.03496 1.435 0.699 2.024 -0.983 2.029 1.815 2.225 -0.2058 -0.7751 0.7453 -0.2728 -2.634 -1.416 -1.431 -1.496 -2.247 0.2298 0.4143 0.3201 1.062 0.276 1.103 0.9583 0.8656 1.445 0.8307 2.085 0.5723 0.5786 -0.8728 0.2185 -0.4089 -0.2027 -0.4214 -0.3314 -0.2844 -1.063 -0.756 -1.875 0.197 -1.05 0.01559 -2.677 -0.4882 -1.245 -0.9775 -0.9637 -0.864 -0.8772 -1.365 -0.7194 0.3345 0.576 -0.04904 -2.73 -2.298 -0.8136 -1.982 -2.105 -1.497 1.795 0.7799 1.026 1.014 -1.512 -0.05467 1.962 -0.442 -1.711 -0.01829 -0.8218 -1.241 -0.262 -0.06681 -3.043 -2.952 -3.448 -3.386 -3.777 -4.091 -2.183 -3.117 -2.638 -2.258 -2.801 0.4353 -0.5684 1.284 -0.1426 0.9413 -0.6457 -0.06155 -0.4377 1.031 -0.08068 -0.4317 -0.4714 -0.1774 -0.8912 0.2863 0.4164 1.357 -0.5586 1.826 0.3981 0.8204 0.8406 0.6852 1.013 -0.3207 0.112 -0.7327 -0.3375 -0.003196 -0.1768 -0.004792 -0.05142 -0.702 -0.8958 -0.03829 0.1479 -0.8444 -0.9954 1.44 -1.594 -0.1595 -0.9241 2.1 0.3649 -0.2523 -1.106 -0.6478 1.895 0.3827 0.243 -0.5199 -0.2699 0.4635 0.3174 0.01397 0.5004 0.3078 0.2262 0.6272 0.6837 0.1415 0.5916 0.5239 0.957 -0.5349 0.1835 -0.02502 0.4539 -0.7825 0.5694 0.4385 0.7307 0.987 -0.02754 0.753 -0.4 -0.2604 0.6159 -0.05393 0.8637 -0.767 -0.1871 -1.189 1.283 -0.2089 0.4724 -0.6069 1.058 -0.312 -0.3056 -0.3556 -0.3738 -0.5229 -0.9599 0.04704 0.918 1.419 -0.2303 0.6983 -1.581 0.1747 -0.1274 -0.565 -0.03302 -0.1812 0.5159 0.3124 0.3343 -0.103 0.04729 0.2264 -0.2167 0.7594 -0.125 0.5818 0.05704 1.002 0.3613 0.1747 0.7646 0.1246 0.9038 -0.2326 -0.3553 0.07377 -0.07708 -0.4637 -0.1974 0.5038 -0.02309 0.739 0.3342 0.401 0.5268 0.7549 0.273 0.2219 0.3601 0.9705 0.08678 -0.2454 0.29 0.2487 0.4014 -0.09447 0.481 0.3919 0.2754 0.009174 -0.3205 0.6459 -0.486 -0.6717 0.2559 0.2517 0.4653 0.04364 0.2165 0.3782 0.5483 0.6638 0.06492 0.1441 0.1898 0.3814 -0.2249 0.003457 -0.1852 -0.03365 -0.03491 0.3947 0.1211 0.1465 0.6775 0.4424 0.03649 0.9287 0.5719 -0.1676 -0.09938 0.1971 -0.04227 0.8041 -0.1705 -0.004902 -0.5098 1.059 0.8713 0.5911 -0.9156 0.7589 0.461 1.135 -0.4438 -0.2327 1.426 -0.3592 -0.4515 -0.4883 0.9374 0.2679 -0.5827 -0.3975 -0.7468 -0.1217 -0.6537 0.6803 0.04166 -0.006942 -0.3292 -0.05324 0.04752 -0.1789 0.00395 0.7631 -0.4078 -1.154 -0.3371 0.7633 0.02176 -0.2507 0.2225 -0.5297 -0.8273 -1.089 0.4677 -0.6244 -1.411 -1.228 -2.547 -0.4088 0.467 -1.147 3.214 0.6522 0.6802 -1.005 0.9849 0.3713 -1.516 -0.3287 -0.4697 -0.08877 -0.03302 0.1411 0.7223 -0.1846 1.008 -0.8126 0.6898 -1.385 0.5867 -0.3512 0.7054 0.2792 0.05495 -0.05805 0.2073 -0.1301 0.01462 0.05328 -0.2352 -0.1186 0.1344 0.09303 0.009845 0.3481 0.4286 -1.136 0.4314 -0.7871 -0.2444 0.1417 0.4712 -0.037 0.2437 1.023 -0.8256 -0.669 0.4443 0.4474 0.09042 -0.1707 -0.1355 -2.058 0.7516 -0.01362 0.7072 -0.2469 0.6747 -0.1005 -0.6 -0.1794 -0.5341 -1.395 0.6031 -0.02518 -0.7485 -0.6175 -0.3796 -0.6608 1.175 -0.9161 -0.8299 -1.604 -1.476 -0.5207
      tones: 0.144 0.2176 0.8066 -0.2342 0.06932 -0.2366
      typical_player: '0.003535'
  on_pitch:
    bias: 14.6933
    weights:
      coarseness: '-0.02711'
      colour_variety: '-0.02291'
      commonest_colour: '0.2128'
      corner_bend: '-0.07282'
      cut_off_figure: '0.03553'
      dark_share: '0.06513'
      edge_tilt: '-0.1445'
      even_texture: '-0.01895'
      face_count: '0.06134'
      figure_sizes: 0.02855 0.02004 -0.03175 -0.000849 -0.01672 -0.02552 0.01377 -0.000299 -0.006744 0.03335 -0.0623 -0.07768 -0.05562 -0.04063 -0.08292 -0.2681 -0.0311 -0.002383 -0.01409 -0.02157 -0.02422 -0.02393 -0.01739 -0.007562
      fine_detail: '0.0159'
      flat_share: '-0.2041'
      grass_at_bottom: '0.1415'
      grass_at_top: '-0.1375'
      grass_in_centre: '0.03367'
      grass_roughness: '0.02689'
      grass_share: '0.04738'
      grass_tone: 0.2414 0.08447 -0.101
      grass_underfoot: '0.1918'
      largest_face: '-0.02173'
      open_grass: '0.1871'
      patches: -0.1288 -0.1009 -0.07725 -0.02879 -0.1002 -0.07364 -0.05659 -0.05698
      pitch_share: '0.05362'
      player_count: '-0.01243'
      player_thickness: '-0.01414'
      saturation: '-0.2619'
      shallow_focus: '-0.1992'
      skin_share: '-0.1369'
      tallest_player: '0.01598'
      texture_layout: 0.01792 0.08063 0.07246 0.04195 0.0216 0.08964 0.05909 0.04691 -0.009103 0.1001 0.06109 0.04746 -0.07249 0.1164 0.08424 0.0812 -0.02022 -0.01624 -0.1332 0.01762 -0.1004 0.009848 0.06633 0.04717 -0.1703 -0.09196 -0.03454 -0.02261 -0.1725 -0.407 0.03236 0.03881 0.02134 -0.002078 0.02634 -0.005371 -0.02477 -0.03677 0.02643 -0.05021 -0.05642 -0.079 0.004284 -0.05705 -0.02173 -0.09478 0.0376 0.06169 -0.03953 -0.06636 -0.338 -0.06576 0.007277 0.007077 -0.06783 -0.06448 0.01481 0.01258 -0.04815 0.1163 -0.01213 0.02491 0.009279 -0.0318 -0.007401 0.02627 0.005041 -0.02229 -0.008918 0.01395 -0.007546 -0.01494 -0.02009 -0.03238 -0.004688 -0.005643 0.1237 0.1253 0.08813 -0.1742 -0.3495 -0.08264 0.004487 -0.06505 0.1277 -0.01858 0.02957 0.03159 -0.01612 -0.1721 -0.06199 0.02896 0.01907 -0.01154 -0.04887 0.05212 0.02888 -0.00761 -0.0405 0.09323 0.02923 0.05191 -0.07882 0.08442 0.0008047 0.05284 0.07005 0.09715 0.05964 -0.06531 -0.4172 -0.08858 -0.03939 -0.03279 0.08915 -0.0001747 0.04934 0.04197 -0.002963 -0.05091 0.006985 0.04441 0.02338 -0.01759 0.009217 0.02523 -0.004118 -0.0455 0.01039 -0.003069 -0.03192 -0.05461 -0.0143 -0.02792 -0.01638 -0.05607 0.1121 0.1282 -0.03194 -0.001622 -0.3729 -0.078 0.01875 0.03086 -0.01131 -0.0304 0.01499 0.01369 -0.02185 -0.05304
      texture_mix: 0.2154 0.3143 0.02143 -0.1094 0.5931 0.1275 0.2071 1.026 0.2297 0.621 0.1436 0.03724 -0.07341 -1.09 0.4302 0.03436 -0.09901 0.875 0.2279 0.4738 0.08148 -0.09777 -0.1266 -0.04187 -1 -0.08536 0.2563 0.4384 -0.4257 0.5757 0.0261 0.2571 0.1548 0.1111 -0.6445 0.2765 0.00387 -0.0467 -0.4857 0.1456 -0.2389 0.1003 -0.1747 0.1571 0.4337 -0.3344 -0.2473 0.8644 -0.09715 0.4681 -0.2917 0.5068 -0.2289 0.6221 -0.006905 -0.4675 -0.4725 -0.1117 -0.4122 0.05776 -0.2854 -0.215 -0.5258 -0.0615 0.1039 0.4426 -0.627 -0.5524 -0.5151 -0.3042 -0.2374 -0.2168 -0.1586 -0.4575 0.5845 -0.3048 -0.4488 0.3345 -0.1407 0.04763 -0.9377 -0.407 -0.2818 0.2317 0.07107 -0.2318 -0.5896 -0.04882 -0.08505 0.4191 0.2531 -0.5806 0.3612 0.68 0.00391 -0.748 -0.02894 0.7313 1.151 0.484 -0.4306 0.6763 0.904 -0.2113 -0.1868 -0.8468 -0.1956 0.6749 -0.0348 -0.6134 0.0889 0.7573 1.453 0.3366 -0.08792 -0.2453 0.2536 0.03148 0.08228 0.07353 -0.5688 -0.1894 0.4804 -1.132 -0.1802 0.4784 0.4164 -0.4572 0.05965 0.1215 -0.0391 -0.4835 0.1819 -0.4874 -0.1606 0.1759 -0.3507 -0.1228 -0.6506 -0.3893 0.1987 -0.04144 0.03551 -0.6157 1.768 0.7933 0.1495 0.6713 0.4878 0.4295 0.08424 -0.2295 0.07788 0.5253 0.1282 -0.415 -0.3458 0.4447 -0.4365 -0.4229 -0.8115 0.3513 -0.4776 -0.5785 -0.3864 0.3744 -0.1643 -0.3391 -0.3005 0.2149 0.06765 0.1341 0.2566 0.6429 0.7009 -0.1076 0.2162 0.3928 0.7152 0.1572 0.9263 1.01 0.464 0.7589 0.809 1.002 0.584 -0.2432 -0.1746 -0.0118 2.173 2.338 -0.02292 1.674 1.906 1.831 -1.381 -0.4661 0.8235 0.7534 1.775 0.3904 -1.136 0.8507 0.4102 0.3194 0.5393 0.392 0.1967 -0.02091 1.733 1.468 3.392 1.528 2.671 2.887 3.717 2.557 2.1 1.913 1.554 1.486 0.7458 0.582 0.6511 0.0005937 0.1226 0.1799 0.137 -0.2102 0.02233 0.3893 0.01867 0.3697 0.3132 0.1176 -0.2845 -0.25 -0.2433 0.2054 0.1616 0.08623 -0.3495 0.0654 -0.2422 -0.02228 0.02421 0.3339 0.2706 0.09829 0.01368 -0.1252 -0.02227 0.4909 0.4561 -0.3077 0.1199 0.1899 0.1087 -0.7622 0.2544 -0.4743 0.2625 -0.9176 -0.5185 -0.4956 -0.03643 -0.3813 -1.049 0.3818 0.4311 0.0488 -0.05401 -0.1062 -0.1637 -0.04604 -0.005259 -0.2789 0.1388 -0.307 0.08477 0.04472 0.2026 -0.07961 -0.2629 -0.0649 0.01132 0.2265 -0.7357 -0.4556 -0.6951 -0.4676 -0.3534 -0.3041 -0.01419 -0.1041 0.06425 0.0626 -0.02434 0.02142 -0.7137 -0.1903 0.1782 -0.3435 -0.6151 -0.09155 0.4884 0.0693 -0.3198 0.1865 0.7397 0.7516 -0.005656 0.2965 0.7106 0.5343 -0.2998 -0.3722 0.1086 0.1344 1.345 -0.05853 0.09848 0.2555 0.03323 -0.04624 -0.03219 -0.09489 0.08871 -0.1441 0.07425 -0.1667 0.009721 -0.4241 -0.02179 -0.3081 -0.1107 -0.2252 0.1438 0.01891 -0.4028 0.725 0.07149 0.2534 0.3201 0.285 0.08493 0.7204 -0.2114 -0.1947 0.03096 -0.5672 -0.481 -0.5876 -0.5108 -0.6901 -0.5311 -0.5886 -0.7496 -0.5788 -0.1079 0.00881 -0.3791 -0.3219 -0.0858 0.06782 -0.3846 -0.4483 -0.3871 -0.09988 -0.1002 -0.493 0.2609 0.2205 -0.1298 -0.2264 -0.1706 0.00616 -0.2459 -0.5924 -0.5453 -0.5149 -0.3447 -0.5344 -0.5152 -0.601 -0.2721 -0.3514 -0.02739 -0.3197 -0.2002 -0.2781 -0.2181 -0.1759 -0.3495 -0.2636 -0.04391 -0.2592 -0.4396 0.006324 -0.01423 -0.1439 -0.003394 0.00851 0.07602 0.005431 0.1853 0.2543 -0.3855 -0.17 0.5074 0.2122 -0.05558 0.1243 0.4101 0.2314 -0.8164 0.1969 0.3158 -0.05007 -0.4815 -0.1666 0.2908 0.2431 0.648 -0.1871 0.01623 -0.283 -0.07142 -0.07244 0.2777 0.3689 0.003172 0.01881 -0.01084 0.1761 0.06695 0.3494 0.2987 0.5256 -0.05069 0.2321 0.007997 1.353 0.8608 1.288 0.05033 0.4317 0.3035 0.1645 1.28 -0.3625 -0.4795 0.5751 -1.968 0.1925 -0.6378 0.02891 -1.339 0.04734 0.5848 0.1233 0.3803 -0.004883 0.02191 -0.2277 -0.2693 -0.1043 -0.5609 0.1079 -0.3907 0.441 -0.5992 0.01309 -0.1766 -0.1921 -0.131 0.08385 -0.2301 -0.07307 0.03403 0.0522 0.1781 0.04426 -0.1849 -0.3171 -0.1835 0.08917 -0.3709 0.5681 -0.08912 0.787 0.3558 0.3709 -0.1938 -0.0452 -0.4538 -0.6042 0.2905 0.3323 -0.4719 -0.515 0.4998 1.102 -0.3306 0.8507 0.5654 0.04991 -0.09254 0.2444 0.0383 0.5273 0.1808 -0.0151 0.5542 0.4725 -0.3678 0.05025 0.3807 -0.3041 -0.1322 0.2628 -0.1629 0.6052 0.4254 0.4034 0.4695 0.3635
      tones: -0.07638 -0.1267 -0.6066 0.02214 -0.1983 0.06838
      typical_player: '0.02188'
      box_lines: '0.03222'
      halfway_line: '0.03997'
      perspective: -0.0481 -0.02261 -0.006858 0.003506 0.007284 0.003506 -0.006858 -0.02261 -0.0481 -0.01071 0.01178 0.1035 0.009165 -0.009165 -0.1035 -0.01178 0.01071 0.107 -0.01054 0.06905 0.03426 -0.07128 -0.06533 -0.171 -0.0184 -0.171 -0.06533 -0.07128 0.03426 0.06905 -0.01054 0.107 0.04928 -0.03125 -0.06038 0.01584 -0.01003 0.005172 -0.3183 -0.1778 -0.00993 -0.09173 -0.09173 -0.00993 -0.1778 -0.3183 0.005172 -0.01003 0.01584 -0.06038 -0.03125 0.04928 0.04962 0.05173 0.05999 0.05651 0.01782 0.01184 -0.007103 -0.007209 -0.06993 -0.04561 -0.04561 -0.06993 -0.007209 -0.007103 0.01184 0.01782 0.05651 0.05999 0.05173 0.04962 0.0181 0.0159 -0.09962 -0.1276 -0.1215 -0.06915 -0.05404 -0.04932 0.00431 -0.03919 -0.03919 0.00431 -0.04932 -0.05404 -0.06915 -0.1215 -0.1276 -0.09962 0.0159 0.0181 -0.1869 -0.4132 -0.3993 -0.3494 0 -0.3494 -0.3993 -0.4132 -0.1869 -0.01717 -0.02224 0.04607 0.008741 0.008741 0.04607 -0.02224 -0.01717 -0.03164 0.1751 0.08364 -0.04694 0.4849 -0.01265 0.2175 0 0.2175 -0.01265 0.4849 -0.04694 0.08364 0.1751 -0.03164 0.06778 0.1079 0.2026 0.0421 -0.04893 0.2481 0.1567 -0.2929 0.06577 0.1511 0.1511 0.06577 -0.2929 0.1567 0.2481 -0.04893 0.0421 0.2026 0.1079 0.06778 -0.2166 -0.09847 0.08223 0.06868 0.04155 0.04538 0.08191 0.1555 0.02416 0.07364 0.07364 0.02416 0.1555 0.08191 0.04538 0.04155 0.06868 0.08223 -0.09847 -0.2166 0.1948 0.04115 -0.04493 -0.008167 0.02452 0.0161 0.2103 0.2797 0.1219 -0.09355 -0.09355 0.1219 0.2797 0.2103 0.0161 0.02452 -0.008167 -0.04493 0.04115 0.1948 -0.09656 -0.04784 -0.02178 0.0006717 0.007284 0.00614 0.008932 0.006385 0.008484 0.01121 -0.001882 0.03366 -0.01945 -0.02641 -0.05256 -0.01793 0.0279 0.07831 -0.004949 0.02047 -0.005393 0.009327 -0.07322 -0.04903 -0.0184 -0.24 -0.004337 -0.1396 0.1199 0.1304 -0.01217 0.08471 0.04103 -0.0323 -0.02529 0.00112 -0.01523 -0.04491 -0.2164 -0.1833 -0.03551 -0.07487 -0.07011 0.02434 0.003493 -0.2813 0.0829 0.04774 0.056 -0.09918 -0.0155 0.0485 0.05721 0.05252 0.0314 0.01424 9.584e-05 -0.003367 0.008232 0.01963 -0.03256 -0.04 -0.04477 -0.08001 -0.02964 -0.01991 0.02565 0.03982 0.09998 0.07569 0.03974 0.03809 0.04538 0.0315 -0.01806 -0.02607 -0.04078 0.01168 -0.03342 -0.04074 0.0003478 -0.04019 -0.03361 0.007538 -0.04739 -0.06282 -0.1266 -0.1402 -0.1621 -0.1505 -0.009232 -0.01369
      pitch_lines: '0.005151'
      slanted_boards: '-0.05134'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
