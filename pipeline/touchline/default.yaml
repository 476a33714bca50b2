# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, halfway_line: 1, open_grass: 1, patchiness: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, subject: 1, tallest_player: 1, texture_layout: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.03815594290372019
    close_up: 0.15115104927
    crowd: 0.05071558136916246
    goal_area: 0.29680803736237843
    graphic: 0.03890488867596068
    medium: 0.15201117301642245
    midfield: 0.18658477301627616
    other: 0.08566855438607575
  calibration:
    sharpness: 0.002258483607777755
    power: 1.0
  rules:
  - if: {dark_share: strictly fairly high, slanted_boards: strictly at least medium, subject_size: strictly fairly high, away_from_pitch: strictly not high}
    then: bench
    confidence: 0.2503821895248935
    support: 360.8146666549813
    lower_confidence: 0.26224375673627226
    lower_support: 349.0614331130988
  - if: {dark_share: strictly fairly high, slanted_boards: strictly at least medium, subject_size: strictly fairly high, away_from_pitch: strictly not high}
    then: bench
    confidence: 0.2503821895248935
    support: 360.8146666549813
    lower_confidence: 0.26224375673627226
    lower_support: 349.0614331130988
  - if: {dark_share: strictly fairly high, slanted_boards: strictly at least medium, subject_size: strictly fairly high, away_from_pitch: strictly not high}
    then: bench
    confidence: 0.2503821895248935
    support: 360.8146666549813
    lower_confidence: 0.26224375673627226
    lower_support: 349.0614331130988
  - if: {slanted_boards: strictly at least medium, subject_size: strictly fairly high, dugout: strictly fairly high, away_from_pitch: strictly not high}
    then: bench
    confidence: 0.25466630258671763
    support: 346.7128149541642
    lower_confidence: 0.26499776146476683
    lower_support: 338.9650316474365
  - if: {wide_angle: strictly below medium, dugout: strictly high, drawn: strictly not very low, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.25039273740444634
    support: 323.6515400551534
    lower_confidence: 0.2712708687692276
    lower_support: 306.4944302048756
  - if: {wide_angle: strictly below medium, dugout: strictly high, drawn: strictly not very low, outside_stadium: strictly not very high}
    then: bench
    confidence: 0.25039273740444634
    support: 323.6515400551534
    lower_confidence: 0.2712708687692276
    lower_support: 306.4944302048756
  - if: {wide_angle: strictly not extremely low, near_players: strictly above medium, dugout: strictly high, drawn: strictly not very low}
    then: bench
    confidence: 0.23378626090514273
    support: 322.25325195399574
    lower_confidence: 0.26155711765242606
    lower_support: 298.8401553304789
  - if: {dark_share: strictly above medium, slanted_boards: strictly at least medium, subject_size: strictly fairly high, away_from_pitch: strictly not high}
    then: bench
    confidence: 0.2354556270898799
    support: 368.31072809244665
    lower_confidence: 0.25004544319481353
    lower_support: 358.442166130167
  - if: {dark_share: strictly above medium, slanted_boards: strictly at least medium, subject_size: strictly fairly high, away_from_pitch: strictly not high}
    then: bench
    confidence: 0.2354556270898799
    support: 368.31072809244665
    lower_confidence: 0.25004544319481353
    lower_support: 358.442166130167
  - if: {colour_variety: strictly not very low, coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.20586164716074395
    support: 369.63336619217347
    lower_confidence: 0.21626872864495705
    lower_support: 364.23211663479435
  - if: {colour_variety: strictly not very low, coarseness: strictly above medium, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.20586164716074395
    support: 369.63336619217347
    lower_confidence: 0.21626872864495705
    lower_support: 364.23211663479435
  - if: {coarseness: strictly above medium, wide_angle: strictly not extremely low, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.20715950255864105
    support: 369.65429803142166
    lower_confidence: 0.2176541158270825
    lower_support: 364.5552096113938
  - if: {coarseness: strictly above medium, wide_angle: strictly not extremely low, subject_size: strictly above medium, dugout: strictly fairly high}
    then: bench
    confidence: 0.20715950255864105
    support: 369.65429803142166
    lower_confidence: 0.2176541158270825
    lower_support: 364.5552096113938
  - if: {flat_share: strictly not very high, near_players: strictly above medium, subject_size: strictly above medium, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.42041640077074716
    support: 1547.628934592972
    lower_confidence: 0.4577386128613958
    lower_support: 1479.8720554346908
  - if: {skin_share: strictly at least medium, near_players: strictly fairly high, dugout: strictly not very high, away_from_pitch: strictly not extremely high}
    then: close_up
    confidence: 0.45912993706269045
    support: 1341.3989367214917
    lower_confidence: 0.4865018766120201
    lower_support: 1163.1294477591005
  - if: {fine_detail: strictly at most medium, shallow_focus: strictly fairly high, subject_size: strictly fairly high, outside_stadium: not very high}
    then: close_up
    confidence: 0.6943868945049115
    support: 867.2678607269861
    lower_confidence: 0.7459238605041222
    lower_support: 757.8323389762138
  - if: {action: strictly above medium, grass_in_centre: at most medium, subject_size: strictly above medium, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.6019527694775407
    support: 705.5766362309887
    lower_confidence: 0.6471352891888048
    lower_support: 672.3364686215511
  - if: {dark_share: at most medium, player_count: strictly below medium, near_players: strictly high, away_from_pitch: strictly not extremely high}
    then: close_up
    confidence: 0.6077374925175439
    support: 795.2906086646021
    lower_confidence: 0.6398925144780121
    lower_support: 620.6651857403715
  - if: {action: strictly high, halfway_line: strictly not very high, subject_size: strictly fairly high}
    then: close_up
    confidence: 0.8811537301078534
    support: 447.36769377740904
    lower_confidence: 0.8907426227184878
    lower_support: 422.95937716979665
  - if: {commonest_colour: not very low, grass_roughness: not very high, player_thickness: strictly very high, away_from_pitch: strictly not very high}
    then: close_up
    confidence: 0.6922235225125865
    support: 593.6114082613692
    lower_confidence: 0.7496798671330559
    lower_support: 496.88964757133414
  - if: {halfway_line: strictly below medium, subject_size: strictly above medium, away_from_pitch: [strictly not very high, strictly at least medium]}
    then: close_up
    confidence: 0.471599109765412
    support: 690.825731096224
    lower_confidence: 0.5471085688756675
    lower_support: 603.6997464438083
  - if: {slanted_boards: strictly not high, fine_detail: strictly not low, crowd_texture: strictly very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.6179904738970246
    support: 312.9067376588263
    lower_confidence: 0.6646917216999296
    lower_support: 293.5879567430062
  - if: {slanted_boards: strictly not high, fine_detail: strictly not low, crowd_texture: strictly very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.6179904738970246
    support: 312.9067376588263
    lower_confidence: 0.6646917216999296
    lower_support: 293.5879567430062
  - if: {slanted_boards: strictly not high, fine_detail: strictly not low, crowd_texture: strictly very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.6179904738970246
    support: 312.9067376588263
    lower_confidence: 0.6646917216999296
    lower_support: 293.5879567430062
  - if: {player_thickness: strictly very low, drawn: strictly not very high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.3838528386263626
    support: 457.440087162409
    lower_confidence: 0.38735910924379086
    lower_support: 409.8784585561645
  - if: {typical_player: strictly very low, drawn: strictly not very high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.3625679614635588
    support: 466.0902016541277
    lower_confidence: 0.36608544824075495
    lower_support: 417.60550471052625
  - if: {typical_player: strictly very low, coarseness: strictly not extremely high, drawn: strictly not very high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3688354921219642
    support: 450.3922730178457
    lower_confidence: 0.37624471551461103
    lower_support: 400.16266084245166
  - if: {grass_at_bottom: strictly low, drawn: not high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.36259253975904465
    support: 452.76077385458154
    lower_confidence: 0.3877018838715519
    lower_support: 391.4368895968028
  - if: {grass_at_bottom: strictly low, coarseness: strictly not extremely high, drawn: strictly not very high, outside_stadium: strictly not very high}
    then: crowd
    confidence: 0.3652221829608065
    support: 441.3503537854549
    lower_confidence: 0.38855776435816375
    lower_support: 386.2120335236003
  - if: {grass_at_bottom: strictly low, dugout: strictly not extremely high, outside_stadium: strictly not very high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.3481300411895951
    support: 446.2434631469592
    lower_confidence: 0.36663641365368166
    lower_support: 392.36491218522394
  - if: {skin_share: strictly not extremely low, saturation: strictly below medium, pitch_share: strictly low, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.30210855662209873
    support: 470.5098352993528
    lower_confidence: 0.322150329147359
    lower_support: 430.43934089647837
  - if: {slanted_boards: strictly not high, fine_detail: strictly at least medium, crowd_texture: strictly high, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.40213403148494065
    support: 378.2230466870135
    lower_confidence: 0.4189600594890794
    lower_support: 369.52800460928904
  - if: {slanted_boards: strictly not very high, wide_angle: strictly below medium, crowd_texture: strictly high, drawn: strictly below medium}
    then: crowd
    confidence: 0.4137461127706394
    support: 356.9540656106445
    lower_confidence: 0.43708017081235345
    lower_support: 343.3281836086261
  - if: {saturation: strictly below medium, grass_at_top: strictly at most medium, grass_at_bottom: strictly fairly low, away_from_pitch: strictly not very high}
    then: crowd
    confidence: 0.25148707406877774
    support: 510.39493124638074
    lower_confidence: 0.26510464589668303
    lower_support: 500.80674673427876
  - if: {edge_tilt: strictly not extremely high, wide_angle: strictly above medium, penalty_area: strictly above medium, crowd_texture: strictly not extremely high}
    then: goal_area
    confidence: 0.8814460621443596
    support: 2924.9771972230174
    lower_confidence: 0.9402523488510289
    lower_support: 2556.757453542121
  - if: {commonest_colour: strictly not very high, corner_bend: strictly above medium, wide_angle: strictly fairly high, outside_stadium: broadly low}
    then: goal_area
    confidence: 0.824679352261348
    support: 1741.7291022693942
    lower_confidence: 0.9041406488444623
    lower_support: 1272.9581970573495
  - if: {grass_at_bottom: not low, pitch_share: strictly not extremely high, grass_roughness: at most medium, near_players: strictly below medium}
    then: goal_area
    confidence: 0.5583041687264693
    support: 2415.4575782192965
    lower_confidence: 0.5450906816706089
    lower_support: 1989.2039078259577
  - if: {cut_off_figure: strictly not high, flat_share: strictly below medium, subject_size: strictly low, dugout: strictly at most medium}
    then: goal_area
    confidence: 0.8388641497599648
    support: 1058.4743114078253
    lower_confidence: 0.8546181093506369
    lower_support: 934.5260023453071
  - if: {typical_player: strictly not high, pitch_lines: strictly fairly high, shallow_focus: at least medium, flat_share: strictly below medium}
    then: goal_area
    confidence: 0.7493433245772332
    support: 1488.8454115431875
    lower_confidence: 0.7706394730184043
    lower_support: 1123.1627418151224
  - if: {colour_variety: strictly not low, grass_at_top: strictly not low, corner_bend: broadly fairly low, coarseness: fairly low}
    then: goal_area
    confidence: 0.5817877748964174
    support: 1515.8113224842637
    lower_confidence: 0.6104510791814084
    lower_support: 1031.1056229480926
  - if: {colour_variety: strictly at least medium, grass_share: strictly at least medium, typical_player: strictly not high, coarseness: very low}
    then: goal_area
    confidence: 0.7238465652533919
    support: 762.9932724878108
    lower_confidence: 0.7386010946470348
    lower_support: 491.6362637986255
  - if: {saturation: strictly not low, cut_off_figure: strictly not very high, slanted_boards: strictly below medium, even_texture: strictly extremely low}
    then: graphic
    confidence: 0.9753764408154715
    support: 288.27518609182295
    lower_confidence: 0.9826010657713456
    lower_support: 286.4263480812307
  - if: {slanted_boards: strictly below medium, coarseness: strictly not low, even_texture: strictly very low, flat_share: strictly fairly high}
    then: graphic
    confidence: 0.8873491640857769
    support: 328.5152920294702
    lower_confidence: 0.9102182341139422
    lower_support: 327.1049260160167
  - if: {slanted_boards: strictly below medium, coarseness: strictly not low, even_texture: strictly very low, flat_share: strictly fairly high}
    then: graphic
    confidence: 0.8873491640857769
    support: 328.5152920294702
    lower_confidence: 0.9102182341139422
    lower_support: 327.1049260160167
  - if: {saturation: strictly not extremely low, slanted_boards: strictly below medium, even_texture: strictly extremely low}
    then: graphic
    confidence: 0.9104117511908566
    support: 296.42070038208567
    lower_confidence: 0.9150815059389104
    lower_support: 295.2541157428578
  - if: {saturation: strictly not extremely low, slanted_boards: strictly below medium, even_texture: strictly extremely low}
    then: graphic
    confidence: 0.9104117511908566
    support: 296.42070038208567
    lower_confidence: 0.9150815059389104
    lower_support: 295.2541157428578
  - if: {cut_off_figure: strictly not very high, coarseness: strictly not low, even_texture: strictly extremely low, crowd_texture: strictly not very high}
    then: graphic
    confidence: 0.8818313015648
    support: 285.71701619911084
    lower_confidence: 0.8948436426145565
    lower_support: 281.5380238346849
  - if: {near_players: strictly above medium, drawn: strictly extremely high}
    then: graphic
    confidence: 0.8215528911974012
    support: 300.3631258748656
    lower_confidence: 0.8883073902288987
    lower_support: 276.394355981729
  - if: {skin_share: strictly not high, flat_share: strictly very high, penalty_area: strictly fairly low, outside_stadium: strictly above medium}
    then: graphic
    confidence: 0.727453656559105
    support: 345.6271965576067
    lower_confidence: 0.7673508534556986
    lower_support: 337.59202245539814
  - if: {skin_share: strictly not high, flat_share: strictly high, penalty_area: strictly below medium, outside_stadium: strictly high}
    then: graphic
    confidence: 0.7044740332153111
    support: 336.11866232915463
    lower_confidence: 0.750629117188289
    lower_support: 330.509530874528
  - if: {skin_share: strictly not high, flat_share: strictly high, penalty_area: strictly below medium, outside_stadium: strictly high}
    then: graphic
    confidence: 0.7044740332153111
    support: 336.11866232915463
    lower_confidence: 0.750629117188289
    lower_support: 330.509530874528
  - if: {skin_share: strictly not high, flat_share: strictly high, penalty_area: strictly below medium, outside_stadium: strictly high}
    then: graphic
    confidence: 0.7044740332153111
    support: 336.11866232915463
    lower_confidence: 0.750629117188289
    lower_support: 330.509530874528
  - if: {skin_share: strictly not high, even_texture: strictly at most medium, penalty_area: strictly fairly low, outside_stadium: strictly high}
    then: graphic
    confidence: 0.6376574625285782
    support: 339.66704102150936
    lower_confidence: 0.6937177372795513
    lower_support: 329.6880464392043
  - if: {grass_roughness: strictly not very low, near_players: strictly above medium, subject_size: strictly at most medium, away_from_pitch: strictly not extremely high}
    then: medium
    confidence: 0.6466070750660076
    support: 1493.0076180672522
    lower_confidence: 0.8009558285193386
    lower_support: 1311.5953534278262
  - if: {grass_underfoot: broadly fairly high, even_texture: not very low, near_players: strictly above medium, subject_size: strictly at most medium}
    then: medium
    confidence: 0.6407884633405243
    support: 1440.4261124813254
    lower_confidence: 0.7936925793045844
    lower_support: 1167.6896925024014
  - if: {halfway_line: at most medium, penalty_area: strictly not low, near_players: at least medium, subject_size: broadly fairly low}
    then: medium
    confidence: 0.45131967076705876
    support: 1321.073949502841
    lower_confidence: 0.6328733579143249
    lower_support: 1012.0392214356993
  - if: {typical_player: strictly fairly high, player_thickness: strictly above medium, slanted_boards: strictly not very high, on_pitch: strictly above medium}
    then: medium
    confidence: 0.6275038475937585
    support: 692.5203039936978
    lower_confidence: 0.6974222720213181
    lower_support: 569.0032376231284
  - if: {action: strictly above medium, coarseness: strictly at least medium, wide_angle: strictly at most medium, subject_size: strictly at most medium}
    then: medium
    confidence: 0.644179446914253
    support: 582.8870490456628
    lower_confidence: 0.6997152983877827
    lower_support: 525.5874082776436
  - if: {player_count: strictly at most medium, wide_angle: strictly at most medium, subject_size: strictly not high, drawn: broadly fairly low}
    then: medium
    confidence: 0.37269219728606057
    support: 1154.7726391167
    lower_confidence: 0.3882993543768123
    lower_support: 873.775463200842
  - if: {edge_tilt: strictly at most medium, tallest_player: strictly not very low, wide_angle: strictly above medium}
    then: midfield
    confidence: 0.6457397698297936
    support: 1964.2558666944628
    lower_confidence: 0.7188945125023726
    lower_support: 1775.1774702206003
  - if: {pitch_share: strictly above medium, corner_bend: strictly at most medium, wide_angle: strictly above medium, penalty_area: low}
    then: midfield
    confidence: 0.9411257270016955
    support: 1383.3485641396708
    lower_confidence: 0.9665300896108557
    lower_support: 1097.695017391932
  - if: {pitch_lines: strictly not high, shallow_focus: strictly not very low, wide_angle: strictly above medium, drawn: strictly not very low}
    then: midfield
    confidence: 0.47692881985176333
    support: 1646.6908620710994
    lower_confidence: 0.5198516413360365
    lower_support: 1423.117546382276
  - if: {dark_share: strictly not extremely low, corner_bend: strictly below medium, player_count: strictly above medium, wide_angle: high}
    then: midfield
    confidence: 0.7246280796776132
    support: 1331.5141448187564
    lower_confidence: 0.7447235562677155
    lower_support: 1047.4375036648662
  - if: {saturation: strictly not very low, grass_at_bottom: strictly not extremely high, shallow_focus: strictly not extremely low, near_players: strictly fairly low}
    then: midfield
    confidence: 0.42138499157099685
    support: 1543.1282491902916
    lower_confidence: 0.4319041859331699
    lower_support: 1393.5023488444363
  - if: {edge_tilt: strictly at least medium, player_thickness: strictly at most medium, fine_detail: strictly not very low, near_players: strictly below medium}
    then: midfield
    confidence: 0.3488653893601781
    support: 1502.3381067561586
    lower_confidence: 0.34270062754169484
    lower_support: 1384.8308986405443
  - if: {skin_share: strictly below medium, grass_at_bottom: strictly not extremely high, player_thickness: strictly at most medium, pitch_lines: strictly above medium}
    then: midfield
    confidence: 0.3875296797075187
    support: 1121.475901779311
    lower_confidence: 0.3866446050853966
    lower_support: 995.4471888581977
  - if: {dark_share: strictly not very high, open_grass: strictly below medium, near_players: strictly at most medium, subject_size: strictly above medium}
    then: other
    confidence: 0.5297639097696398
    support: 630.4897471874497
    lower_confidence: 0.6642519142180578
    lower_support: 570.5160851092413
  - if: {open_grass: strictly at most medium, edge_tilt: strictly low, near_players: strictly at most medium, drawn: strictly not very low}
    then: other
    confidence: 0.5724030939281234
    support: 569.8104092785874
    lower_confidence: 0.6577799424486995
    lower_support: 496.7446661489523
  - if: {even_texture: strictly not extremely low, subject_size: strictly not high, outside_stadium: strictly high, away_from_pitch: strictly fairly low}
    then: other
    confidence: 0.6926509682213291
    support: 475.1766898845921
    lower_confidence: 0.7616521456435975
    lower_support: 410.53461374154324
  - if: {box_lines: strictly at most medium, near_players: strictly at most medium, outside_stadium: strictly high, away_from_pitch: strictly fairly low}
    then: other
    confidence: 0.6842536477170073
    support: 478.4429160152641
    lower_confidence: 0.7685381696101482
    lower_support: 412.3562947233116
  - if: {open_grass: strictly at most medium, near_players: strictly at most medium, drawn: strictly not low, on_pitch: strictly below medium}
    then: other
    confidence: 0.44809548889326
    support: 664.4922330900515
    lower_confidence: 0.5538885745609323
    lower_support: 620.9837853274008
  - if: {dark_share: strictly at most medium, slanted_boards: strictly not low, crowd_texture: strictly at least medium, on_pitch: strictly below medium}
    then: other
    confidence: 0.3696948211346904
    support: 742.3152924689448
    lower_confidence: 0.4060326042809262
    lower_support: 710.5506742674224
  - if: {dark_share: strictly at most medium, slanted_boards: strictly not low, crowd_texture: strictly at least medium, outside_stadium: strictly above medium}
    then: other
    confidence: 0.3511121757414105
    support: 743.5104588978746
    lower_confidence: 0.3861339935138361
    lower_support: 710.9767282650488
  - if: {dark_share: strictly not high, slanted_boards: strictly not low, crowd_texture: strictly at least medium, outside_stadium: strictly above medium}
    then: other
    confidence: 0.3077807760009527
    support: 823.6699243715408
    lower_confidence: 0.3379899162616941
    lower_support: 802.2254653675727
  - if: {skin_share: strictly not extremely low, drawn: strictly not extremely high, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.9440486250966961
    support: 260.6013993876623
    lower_confidence: 0.9890195756772949
    lower_support: 243.86685660767455
  - if: {dark_share: strictly not extremely low, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.920728725717611
    support: 260.9539602399423
    lower_confidence: 0.9608566016585095
    lower_support: 244.98130122446327
  - if: {dark_share: strictly not extremely low, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.920728725717611
    support: 260.9539602399423
    lower_confidence: 0.9608566016585095
    lower_support: 244.98130122446327
  - if: {dark_share: strictly not extremely low, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.920728725717611
    support: 260.9539602399423
    lower_confidence: 0.9608566016585095
    lower_support: 244.98130122446327
  - if: {dark_share: strictly not extremely low, away_from_pitch: strictly extremely high}
    then: other
    confidence: 0.920728725717611
    support: 260.9539602399423
    lower_confidence: 0.9608566016585095
    lower_support: 244.98130122446327
  - if: {dark_share: [strictly not high, strictly not extremely low], colour_variety: strictly not very high, outside_stadium: strictly above medium}
    then: other
    confidence: 0.24299174673899443
    support: 706.6749857298553
    lower_confidence: 0.27204751929758253
    lower_support: 675.5610993195304
  variables:
    skin_share:
      strictly below medium: {upper: {falling: [0.17283, 0.19313]}, lower: {falling: [0.16877, 0.18907]}}
      strictly not high: {upper: {falling: [0.28673, 0.38103]}, lower: {falling: [0.26787, 0.36217]}}
      strictly not extremely low: {upper: {rising: [-0.00097, 0.01073]}, lower: {rising: [0.0013700000000000001, 0.013070000000000002]}}
      strictly at least medium: {upper: {rising: [0.07241, 0.15631]}, lower: {rising: [0.08918999999999999, 0.17309000000000002]}}
    dark_share:
      strictly at most medium: {upper: {falling: [0.06881, 0.14991000000000002]}, lower: {falling: [0.05259, 0.13369]}}
      strictly not high: {upper: {falling: [0.19888, 0.29868]}, lower: {falling: [0.17892000000000002, 0.27872]}}
      strictly not very high: {upper: {falling: [0.3306, 0.5366]}, lower: {falling: [0.2894, 0.4954]}}
      at most medium: {upper: {falling: [0.0694, 0.39339999999999997]}, lower: {falling: [0.004599999999999993, 0.3286]}}
      strictly not extremely low: {upper: {rising: [-2.2500000000000002e-07, 2.025e-06]}, lower: {rising: [2.2500000000000002e-07, 2.475e-06]}}
      strictly above medium: {upper: {rising: [0.03232, 0.08012]}, lower: {rising: [0.04188, 0.08968000000000001]}}
      strictly fairly high: {upper: {rising: [0.05301, 0.10191]}, lower: {rising: [0.06279, 0.11169000000000001]}}
    saturation:
      strictly below medium: {upper: {falling: [0.45922, 0.5074200000000001]}, lower: {falling: [0.44958000000000004, 0.49778000000000006]}}
      strictly not extremely low: {upper: {rising: [0.14339, 0.19149]}, lower: {rising: [0.15301, 0.20111]}}
      strictly not very low: {upper: {rising: [0.19816, 0.27055999999999997]}, lower: {rising: [0.21264, 0.28504]}}
      strictly not low: {upper: {rising: [0.27443, 0.32613]}, lower: {rising: [0.28477, 0.33647]}}
    colour_variety:
      strictly not very high: {upper: {falling: [3.3762, 3.6782000000000004]}, lower: {falling: [3.3158000000000003, 3.6178]}}
      strictly not very low: {upper: {rising: [1.4282, 1.7862]}, lower: {rising: [1.4998, 1.8578000000000001]}}
      strictly not low: {upper: {rising: [1.9928000000000001, 2.2148000000000003]}, lower: {rising: [2.0372000000000003, 2.2592]}}
      strictly at least medium: {upper: {rising: [2.0641000000000003, 2.4131]}, lower: {rising: [2.1339, 2.4829]}}
    commonest_colour:
      strictly not very high: {upper: {falling: [0.4977, 0.6347]}, lower: {falling: [0.4703, 0.6073]}}
      not very low: {upper: {rising: [0.0769, 0.1779]}, lower: {rising: [0.09709999999999999, 0.1981]}}
    action:
      strictly above medium: {upper: {rising: [-2.6820999999999997, -2.5311]}, lower: {rising: [-2.6519, -2.5009]}}
      strictly high: {upper: {rising: [-1.3848, -1.1068]}, lower: {rising: [-1.3292, -1.0512]}}
    grass_share:
      strictly at least medium: {upper: {rising: [0.1488, 0.4808]}, lower: {rising: [0.2152, 0.5472]}}
    grass_at_top:
      strictly at most medium: {upper: {falling: [0.3358, 0.49379999999999996]}, lower: {falling: [0.3042, 0.4622]}}
      strictly not low: {upper: {rising: [-0.00047, 0.00563]}, lower: {rising: [0.00075, 0.00685]}}
    grass_in_centre:
      at most medium: {upper: {falling: [0.5317999999999999, 1.0098]}, lower: {falling: [0.4362, 0.9142]}}
    grass_at_bottom:
      strictly low: {upper: {falling: [0.0225, 0.2075]}, lower: {falling: [-0.014499999999999999, 0.1705]}}
      strictly fairly low: {upper: {falling: [0.3542, 0.6562]}, lower: {falling: [0.2938, 0.5958]}}
      strictly not extremely high: {upper: {falling: [0.9999234100000001, 1.00000851]}, lower: {falling: [0.99990639, 0.99999149]}}
      not low: {upper: {rising: [-0.0738, 0.6642]}, lower: {rising: [0.0738, 0.8118]}}
    grass_underfoot:
      broadly fairly high: {upper: {rising: [-0.1, 0.9]}, lower: {rising: [0.1, 1.1]}}
    pitch_share:
      strictly low: {upper: {falling: [0.031, 0.251]}, lower: {falling: [-0.013000000000000003, 0.20700000000000002]}}
      strictly not extremely high: {upper: {falling: [0.9998326, 1.0000186]}, lower: {falling: [0.9997954, 0.9999814]}}
      strictly above medium: {upper: {rising: [0.5626, 0.6766]}, lower: {rising: [0.5853999999999999, 0.6993999999999999]}}
    open_grass:
      strictly below medium: {upper: {falling: [0.88388, 0.9286800000000001]}, lower: {falling: [0.8749199999999999, 0.91972]}}
      strictly at most medium: {upper: {falling: [0.93155, 0.9590500000000001]}, lower: {falling: [0.9260499999999999, 0.95355]}}
    grass_roughness:
      at most medium: {upper: {falling: [2.3263999999999996, 2.9104]}, lower: {falling: [2.2096, 2.7935999999999996]}}
      not very high: {upper: {falling: [2.6961, 3.4471]}, lower: {falling: [2.5459, 3.2969]}}
      strictly not very low: {upper: {rising: [-0.0052, 0.046799999999999994]}, lower: {rising: [0.0052, 0.0572]}}
    edge_tilt:
      strictly low: {upper: {falling: [0.00029099999999999997, 0.003201]}, lower: {falling: [-0.00029099999999999997, 0.002619]}}
      strictly at most medium: {upper: {falling: [0.06465, 0.12215000000000001]}, lower: {falling: [0.05315, 0.11065]}}
      strictly not extremely high: {upper: {falling: [0.29200000000000004, 0.432]}, lower: {falling: [0.264, 0.40399999999999997]}}
      strictly at least medium: {upper: {rising: [0.00502, 0.016819999999999998]}, lower: {rising: [0.007379999999999999, 0.01918]}}
    corner_bend:
      strictly below medium: {upper: {falling: [0.06357, 0.15727]}, lower: {falling: [0.044829999999999995, 0.13853000000000001]}}
      strictly at most medium: {upper: {falling: [0.1454, 0.2594]}, lower: {falling: [0.12260000000000001, 0.2366]}}
      broadly fairly low: {upper: {falling: [0.0751, 0.8261000000000001]}, lower: {falling: [-0.0751, 0.6759]}}
      strictly above medium: {upper: {rising: [0.04636, 0.09776]}, lower: {rising: [0.056639999999999996, 0.10804000000000001]}}
    tallest_player:
      strictly not very low: {upper: {rising: [-3.50997, -3.47627]}, lower: {rising: [-3.5032300000000003, -3.4695300000000002]}}
    typical_player:
      strictly very low: {upper: {falling: [-3.5032300000000003, -3.4695300000000002]}, lower: {falling: [-3.50997, -3.47627]}}
      strictly not high: {upper: {falling: [-1.1254, -0.9194]}, lower: {falling: [-1.1665999999999999, -0.9605999999999999]}}
      strictly fairly high: {upper: {rising: [-1.8276999999999999, -1.4007]}, lower: {rising: [-1.7423, -1.3153000000000001]}}
    player_count:
      strictly below medium: {upper: {falling: [1.6925, 2.4275]}, lower: {falling: [1.5455, 2.2805]}}
      strictly at most medium: {upper: {falling: [2.3605, 2.6455]}, lower: {falling: [2.3034999999999997, 2.5885]}}
      strictly above medium: {upper: {rising: [1.7025000000000001, 2.1475]}, lower: {rising: [1.7915, 2.2365000000000004]}}
    player_thickness:
      strictly very low: {upper: {falling: [-3.50292, -3.46612]}, lower: {falling: [-3.5102800000000003, -3.4734800000000003]}}
      strictly at most medium: {upper: {falling: [-2.5002, -2.3122]}, lower: {falling: [-2.5378000000000003, -2.3498]}}
      strictly above medium: {upper: {rising: [-2.7721999999999998, -2.5602]}, lower: {rising: [-2.7298, -2.5178000000000003]}}
      strictly very high: {upper: {rising: [-1.9281, -1.5471]}, lower: {rising: [-1.8518999999999999, -1.4708999999999999]}}
    cut_off_figure:
      strictly not high: {upper: {falling: [-1.9589999999999999, -0.649]}, lower: {falling: [-2.2209999999999996, -0.911]}}
      strictly not very high: {upper: {falling: [-0.8693, -0.12230000000000002]}, lower: {falling: [-1.0187, -0.2717]}}
    pitch_lines:
      strictly not high: {upper: {falling: [2.1511, 2.5721]}, lower: {falling: [2.0669, 2.4879]}}
      strictly above medium: {upper: {rising: [0.9619999999999999, 1.532]}, lower: {rising: [1.0759999999999998, 1.646]}}
      strictly fairly high: {upper: {rising: [1.7139, 2.1949]}, lower: {rising: [1.8101, 2.2910999999999997]}}
    halfway_line:
      strictly below medium: {upper: {falling: [0.10733000000000001, 0.15163]}, lower: {falling: [0.09847, 0.14277]}}
      strictly not very high: {upper: {falling: [0.6119, 0.9309000000000001]}, lower: {falling: [0.5480999999999999, 0.8671]}}
      at most medium: {upper: {falling: [0.1267, 0.4037]}, lower: {falling: [0.0713, 0.3483]}}
    box_lines:
      strictly at most medium: {upper: {falling: [0.3132, 0.4452]}, lower: {falling: [0.2868, 0.4188]}}
    slanted_boards:
      strictly below medium: {upper: {falling: [0.9445, 1.2295]}, lower: {falling: [0.8875000000000001, 1.1725]}}
      strictly not high: {upper: {falling: [1.8061, 1.9071]}, lower: {falling: [1.7859, 1.8869]}}
      strictly not very high: {upper: {falling: [2.0855, 2.5305000000000004]}, lower: {falling: [1.9965, 2.4415]}}
      strictly not low: {upper: {rising: [0.54469, 0.6107899999999999]}, lower: {rising: [0.55791, 0.62401]}}
      strictly at least medium: {upper: {rising: [0.8125, 0.9874999999999999]}, lower: {rising: [0.8474999999999999, 1.0225]}}
    fine_detail:
      strictly at most medium: {upper: {falling: [-2.2865, -2.1315]}, lower: {falling: [-2.3175, -2.1624999999999996]}}
      strictly not very low: {upper: {rising: [-3.0007, -2.8237]}, lower: {rising: [-2.9653, -2.7883]}}
      strictly not low: {upper: {rising: [-2.8527, -2.7157]}, lower: {rising: [-2.8253, -2.6883]}}
      strictly at least medium: {upper: {rising: [-2.6630000000000003, -2.553]}, lower: {rising: [-2.641, -2.5309999999999997]}}
    coarseness:
      strictly not extremely high: {upper: {falling: [0.7654, 0.8794]}, lower: {falling: [0.7426, 0.8566]}}
      very low: {upper: {falling: [-0.18409999999999999, 0.1449]}, lower: {falling: [-0.2499, 0.0791]}}
      fairly low: {upper: {falling: [0.013600000000000004, 0.35960000000000003]}, lower: {falling: [-0.05560000000000001, 0.2904]}}
      strictly not low: {upper: {rising: [-0.00578, 0.06502]}, lower: {rising: [0.00838, 0.07918]}}
      strictly at least medium: {upper: {rising: [0.09659999999999999, 0.1846]}, lower: {rising: [0.1142, 0.2022]}}
      strictly above medium: {upper: {rising: [0.23307999999999998, 0.32528]}, lower: {rising: [0.25151999999999997, 0.34372]}}
    shallow_focus:
      strictly not extremely low: {upper: {rising: [-0.25717999999999996, -0.19138]}, lower: {rising: [-0.24402, -0.17822]}}
      strictly not very low: {upper: {rising: [-0.15850999999999998, -0.09841]}, lower: {rising: [-0.14649, -0.08639]}}
      strictly fairly high: {upper: {rising: [0.01691, 0.09881]}, lower: {rising: [0.03329, 0.11519]}}
      at least medium: {upper: {rising: [-0.1559, 0.0231]}, lower: {rising: [-0.12010000000000001, 0.05890000000000001]}}
    even_texture:
      strictly extremely low: {upper: {falling: [-3.4884, -3.4144]}, lower: {falling: [-3.5032, -3.4292000000000002]}}
      strictly very low: {upper: {falling: [-3.3520399999999997, -3.27644]}, lower: {falling: [-3.36716, -3.2915599999999996]}}
      strictly at most medium: {upper: {falling: [-2.8349599999999997, -2.74456]}, lower: {falling: [-2.85304, -2.76264]}}
      strictly not extremely low: {upper: {rising: [-3.51508, -3.43028]}, lower: {rising: [-3.49812, -3.41332]}}
      not very low: {upper: {rising: [-3.5427, -3.1856999999999998]}, lower: {rising: [-3.4713000000000003, -3.1143]}}
    flat_share:
      strictly below medium: {upper: {falling: [0.001423, 0.004652999999999999]}, lower: {falling: [0.0007770000000000001, 0.004007]}}
      strictly not very high: {upper: {falling: [0.081, 0.23099999999999998]}, lower: {falling: [0.051000000000000004, 0.201]}}
      strictly fairly high: {upper: {rising: [0.0038499999999999997, 0.01435]}, lower: {rising: [0.00595, 0.01645]}}
      strictly high: {upper: {rising: [0.033749999999999995, 0.10024999999999999]}, lower: {rising: [0.04705, 0.11355]}}
      strictly very high: {upper: {rising: [0.07543000000000001, 0.14212999999999998]}, lower: {rising: [0.08877, 0.15547]}}
    wide_angle:
      strictly below medium: {upper: {falling: [0.2008, 0.6187999999999999]}, lower: {falling: [0.1172, 0.5352]}}
      strictly at most medium: {upper: {falling: [0.88123, 0.93053]}, lower: {falling: [0.87137, 0.92067]}}
      strictly not extremely low: {upper: {rising: [0.0012751, 0.0019641]}, lower: {rising: [0.0014129, 0.0021019000000000003]}}
      strictly above medium: {upper: {rising: [0.034199999999999994, 0.8422000000000001]}, lower: {rising: [0.19580000000000003, 1.0038]}}
      strictly fairly high: {upper: {rising: [0.8249, 0.9459]}, lower: {rising: [0.8491, 0.9701]}}
      high: {upper: {rising: [0.7373000000000001, 0.9542999999999999]}, lower: {rising: [0.7807, 0.9977]}}
    penalty_area:
      strictly fairly low: {upper: {falling: [0.29795, 0.36245]}, lower: {falling: [0.28504999999999997, 0.34954999999999997]}}
      strictly below medium: {upper: {falling: [0.4143, 0.5173]}, lower: {falling: [0.39370000000000005, 0.49670000000000003]}}
      low: {upper: {falling: [0.10039999999999999, 0.38439999999999996]}, lower: {falling: [0.0436, 0.3276]}}
      strictly not low: {upper: {rising: [0.10632, 0.18812]}, lower: {rising: [0.12268000000000001, 0.20448]}}
      strictly above medium: {upper: {rising: [0.2509, 0.7119]}, lower: {rising: [0.34309999999999996, 0.8041]}}
    near_players:
      strictly fairly low: {upper: {falling: [0.0554, 0.1594]}, lower: {falling: [0.0346, 0.1386]}}
      strictly below medium: {upper: {falling: [0.2967, 0.7536999999999999]}, lower: {falling: [0.2053, 0.6623]}}
      strictly at most medium: {upper: {falling: [0.8198000000000001, 0.9878]}, lower: {falling: [0.7862, 0.9541999999999999]}}
      strictly above medium: {upper: {rising: [0.04300000000000001, 0.773]}, lower: {rising: [0.189, 0.9189999999999999]}}
      strictly fairly high: {upper: {rising: [0.7824000000000001, 0.9684]}, lower: {rising: [0.8196, 1.0056]}}
      strictly high: {upper: {rising: [0.97344, 0.98804]}, lower: {rising: [0.97636, 0.9909600000000001]}}
      at least medium: {upper: {rising: [-0.032600000000000004, 0.6034]}, lower: {rising: [0.0946, 0.7306]}}
    subject_size:
      strictly low: {upper: {falling: [0.026130999999999998, 0.035841]}, lower: {falling: [0.024189, 0.033899]}}
      strictly at most medium: {upper: {falling: [0.2639, 0.8529]}, lower: {falling: [0.14609999999999998, 0.7351000000000001]}}
      strictly not high: {upper: {falling: [0.7831, 0.8941]}, lower: {falling: [0.7609, 0.8719]}}
      broadly fairly low: {upper: {falling: [0.1019, 1.0009000000000001]}, lower: {falling: [-0.07790000000000001, 0.8211]}}
      strictly above medium: {upper: {rising: [0.0804, 0.2264]}, lower: {rising: [0.1096, 0.2556]}}
      strictly fairly high: {upper: {rising: [0.44310000000000005, 0.6321]}, lower: {rising: [0.4809, 0.6699]}}
    crowd_texture:
      strictly not very high: {upper: {falling: [0.5436, 0.7295999999999999]}, lower: {falling: [0.5064000000000001, 0.6924]}}
      strictly not extremely high: {upper: {falling: [0.7008000000000001, 0.8988]}, lower: {falling: [0.6612, 0.8592]}}
      strictly at least medium: {upper: {rising: [0.052219999999999996, 0.07402]}, lower: {rising: [0.05658, 0.07838]}}
      strictly high: {upper: {rising: [0.31645, 0.35295]}, lower: {rising: [0.32375, 0.36024999999999996]}}
      strictly very high: {upper: {rising: [0.5069, 0.6879]}, lower: {rising: [0.5431, 0.7241]}}
    dugout:
      strictly at most medium: {upper: {falling: [0.15956, 0.23016]}, lower: {falling: [0.14543999999999999, 0.21603999999999998]}}
      strictly not very high: {upper: {falling: [0.4585, 0.5934999999999999]}, lower: {falling: [0.4315, 0.5665]}}
      strictly not extremely high: {upper: {falling: [0.6255, 0.7705]}, lower: {falling: [0.5965, 0.7415]}}
      strictly fairly high: {upper: {rising: [0.19535, 0.23085]}, lower: {rising: [0.20245, 0.23795]}}
      strictly high: {upper: {rising: [0.24250000000000002, 0.39749999999999996]}, lower: {rising: [0.2735, 0.4285]}}
    drawn:
      strictly below medium: {upper: {falling: [0.02894, 0.04634]}, lower: {falling: [0.025459999999999997, 0.04286]}}
      strictly not very high: {upper: {falling: [0.19019999999999998, 0.3122]}, lower: {falling: [0.1658, 0.2878]}}
      strictly not extremely high: {upper: {falling: [0.5904, 0.9744]}, lower: {falling: [0.5136000000000001, 0.8976000000000001]}}
      not high: {upper: {falling: [0.0718, 0.4198]}, lower: {falling: [0.0021999999999999936, 0.3502]}}
      broadly fairly low: {upper: {falling: [0.0196, 0.1756]}, lower: {falling: [-0.011600000000000001, 0.1444]}}
      strictly not very low: {upper: {rising: [0.006239, 0.010549]}, lower: {rising: [0.007101, 0.011411000000000001]}}
      strictly not low: {upper: {rising: [0.008874, 0.014433999999999999]}, lower: {rising: [0.009985999999999998, 0.015546]}}
      strictly extremely high: {upper: {rising: [0.36349999999999993, 0.8785000000000001]}, lower: {rising: [0.4665, 0.9815]}}
    outside_stadium:
      strictly not very high: {upper: {falling: [0.75708, 0.8078799999999999]}, lower: {falling: [0.74692, 0.79772]}}
      not very high: {upper: {falling: [0.3902, 1.0022]}, lower: {falling: [0.26780000000000004, 0.8797999999999999]}}
      broadly low: {upper: {falling: [0.0303, 0.2633]}, lower: {falling: [-0.016300000000000002, 0.2167]}}
      strictly above medium: {upper: {rising: [0.07715, 0.15164999999999998]}, lower: {rising: [0.09204999999999999, 0.16655]}}
      strictly high: {upper: {rising: [0.3226, 0.5766]}, lower: {rising: [0.37339999999999995, 0.6274]}}
    on_pitch:
      strictly below medium: {upper: {falling: [0.85476, 0.9363600000000001]}, lower: {falling: [0.8384400000000001, 0.92004]}}
      strictly above medium: {upper: {rising: [0.84591, 0.94081]}, lower: {rising: [0.86489, 0.95979]}}
    away_from_pitch:
      strictly fairly low: {upper: {falling: [0.000109, 0.001199]}, lower: {falling: [-0.000109, 0.000981]}}
      strictly not high: {upper: {falling: [0.021909, 0.025699]}, lower: {falling: [0.021151, 0.024940999999999998]}}
      strictly not very high: {upper: {falling: [0.04477, 0.09847]}, lower: {falling: [0.03403, 0.08773]}}
      strictly not extremely high: {upper: {falling: [0.0633, 0.2663]}, lower: {falling: [0.022699999999999994, 0.22569999999999998]}}
      strictly at least medium: {upper: {rising: [-0.000109, 0.000981]}, lower: {rising: [0.000109, 0.001199]}}
      strictly extremely high: {upper: {rising: [0.081, 0.23099999999999998]}, lower: {rising: [0.111, 0.261]}}
boundaries:
  doubt:
    format: 1
    t_norm: min
    classes:
      boundary: 0.49999999999998634
      same_shot: 0.499999999999965
    calibration:
      sharpness: 0.0011532702309271234
      power: 1.0
    rules:
    - if: {colour_change: fairly high, cell_change: at least medium}
      then: boundary
      confidence: 0.9347554167952418
      support: 2340.6227226472697
    - if: {least_change_of_a_third: strictly above medium, most_change_of_a_third: broadly extremely high, cell_change: fairly high}
      then: boundary
      confidence: 0.9840264882260478
      support: 1614.2354466830807
    - if: {least_change_of_a_third: at least medium, most_change_of_a_third: strictly above medium, cell_change: [broadly at most medium, at least medium]}
      then: boundary
      confidence: 0.8933206211776583
      support: 1562.7590951806644
    - if: {most_change_of_a_third: strictly high, cell_change: [strictly not extremely high, strictly fairly high]}
      then: boundary
      confidence: 0.995988343129648
      support: 1123.2364133391939
    - if: {seconds_apart: strictly not high, least_change_of_a_third: strictly above medium, cell_change: [strictly at most medium, strictly at least medium]}
      then: boundary
      confidence: 0.8840880566931204
      support: 897.3653245418012
    - if: {colour_change: strictly below medium, least_change_of_a_third: strictly below medium, most_change_of_a_third: strictly at most medium}
      then: same_shot
      confidence: 0.9630458130557978
      support: 3088.741027812785
    - if: {seconds_apart: not high, cell_change: strictly fairly low}
      then: same_shot
      confidence: 0.997341854836508
      support: 2041.5772753579822
    - if: {seconds_apart: [broadly low, strictly not very low], most_change_of_a_third: strictly below medium}
      then: same_shot
      confidence: 0.9878136832182326
      support: 1607.6288866276966
    - if: {least_change_of_a_third: strictly low}
      then: same_shot
      confidence: 0.9999849864797904
      support: 1183.4439802961117
    - if: {seconds_apart: broadly extremely low, cell_change: strictly not high}
      then: same_shot
      confidence: 0.7527222099258822
      support: 1128.739692410616
    variables:
      seconds_apart:
        strictly not high: {falling: [2.002, 2.0356]}
        not high: {falling: [1.9836, 2.0405]}
        broadly extremely low: {falling: [0.7, 0.935]}
        broadly low: {falling: [0.72, 2.0]}
        strictly not very low: {rising: [0.75177, 0.76143]}
      colour_change:
        strictly below medium: {falling: [0.179, 0.413]}
        fairly high: {rising: [0.143, 0.74]}
      least_change_of_a_third:
        strictly low: {falling: [0.0495, 0.0602]}
        strictly below medium: {falling: [0.165, 0.361]}
        strictly above medium: {rising: [0.2246, 0.2735]}
        at least medium: {rising: [0.051, 0.382]}
      most_change_of_a_third:
        strictly below medium: {falling: [0.399, 0.514]}
        strictly at most medium: {falling: [0.566, 0.828]}
        strictly above medium: {rising: [0.325, 0.576]}
        strictly high: {rising: [0.808, 0.924]}
        broadly extremely high: {rising: [0.574, 1.0]}
      cell_change:
        strictly fairly low: {falling: [12.3, 19.36]}
        strictly at most medium: {falling: [50.68, 58.54]}
        strictly not high: {falling: [69.9, 86.2]}
        strictly not extremely high: {falling: [106.2, 126.0]}
        broadly at most medium: {falling: [5.0, 123.0]}
        strictly at least medium: {rising: [12.3, 21.47]}
        strictly fairly high: {rising: [51.04, 60.18]}
        at least medium: {rising: [6.5, 46.5]}
        fairly high: {rising: [15.7, 81.8]}
  cut:
    format: 1
    t_norm: min
    classes:
      cut: 0.01036277802122943
      no_cut: 0.9896372219787706
    calibration:
      sharpness: 0.00012104610548172156
      power: 1.0
    rules:
    - if: {band_surplus: strictly extremely high}
      then: cut
      confidence: 0.5387308315471742
      support: 258.75729336370335
    - if: {colour_surplus: strictly not very low, colour_haste: strictly not extremely high, pattern_surge: not extremely high}
      then: no_cut
      confidence: 0.9997270601409776
      support: 30109.059439213685
    - if: {colour_spike: not very low, texture_change: strictly not very high, residue_surplus: not extremely low}
      then: no_cut
      confidence: 0.9993850639657703
      support: 25812.735441193916
    - if: {seconds: strictly not extremely high, colour_surplus: broadly at most medium, detail_lost: broadly not very high}
      then: no_cut
      confidence: 0.997366092755459
      support: 22116.11885003991
    - if: {lasting_pattern_change: below medium, speed_surplus: strictly not low}
      then: no_cut
      confidence: 0.9998354832166502
      support: 16402.764067595715
    - if: {seconds: at least medium, colour_spike: strictly at least medium, band_surplus: not extremely high, pattern_surge: strictly not very high}
      then: no_cut
      confidence: 0.999750791325544
      support: 16730.87614377536
    variables:
      seconds:
        strictly not extremely high: {falling: [0.12289, 0.12457]}
        at least medium: {rising: [0.0667, 0.0801]}
      colour_surplus:
        broadly at most medium: {falling: [-0.045, 0.062]}
        strictly not very low: {rising: [-0.197, -0.058]}
      colour_haste:
        strictly not extremely high: {falling: [1.34, 2.44]}
      colour_spike:
        strictly at least medium: {rising: [0.326, 0.438]}
        not very low: {rising: [0.004, 0.362]}
      band_surplus:
        not extremely high: {falling: [0.3, 56.3]}
        strictly extremely high: {rising: [3.92, 13.6]}
      lasting_pattern_change:
        below medium: {falling: [0.281, 0.796]}
      pattern_surge:
        strictly not very high: {falling: [0.8979, 0.9833]}
        not extremely high: {falling: [0.93, 1.95]}
      texture_change:
        strictly not very high: {falling: [0.353, 0.539]}
      detail_lost:
        broadly not very high: {falling: [0.978, 1.115]}
      residue_surplus:
        not extremely low: {rising: [-50.5, -5.6]}
      speed_surplus:
        strictly not low: {rising: [-0.913, -0.572]}
  gradual:
    format: 1
    t_norm: min
    classes:
      gradual: 0.012232099867843247
      not_gradual: 0.9877679001321568
    calibration:
      sharpness: 3.385169413346759e-05
      power: 1.0
    rules:
    - if: {colour_surplus: strictly very high, colour_detour: strictly high}
      then: gradual
      confidence: 0.5662238296743228
      support: 922.2103743671707
    - if: {colour_haste: strictly not high, colour_spike: strictly not very high, colour_change_for_motion: strictly not very high}
      then: not_gradual
      confidence: 0.9997740263155508
      support: 94541.15694137228
    - if: {texture_change: at most medium}
      then: not_gradual
      confidence: 0.9995850745157412
      support: 71345.41434872047
    - if: {lasting_colour_change: strictly not high, colour_surplus: strictly not high, colour_haste: strictly not low}
      then: not_gradual
      confidence: 0.9997269364014667
      support: 71568.47134420108
    - if: {colour_detour: below medium, texture_change: not extremely high}
      then: not_gradual
      confidence: 0.9987388136031785
      support: 60369.2881921058
    - if: {colour_detour: not very high, colour_change_for_motion: broadly fairly low, contrast_dip: strictly not very high}
      then: not_gradual
      confidence: 0.9992578724810949
      support: 64020.34438369915
    - if: {texture_change: strictly below medium, residue_spike: strictly not low}
      then: not_gradual
      confidence: 0.9999417451204584
      support: 63053.629495333116
    - if: {colour_haste: strictly not extremely high, foreign_colour: not very high, lasting_pattern_change: strictly not extremely high, abruptness: strictly above medium}
      then: not_gradual
      confidence: 0.9974952951964642
      support: 46175.354307681184
    - if: {colour_surplus: not very high, colour_detour: strictly below medium, colour_change_for_motion: strictly not extremely high, texture_evening: at least medium}
      then: not_gradual
      confidence: 0.9998415751452961
      support: 52581.484184843444
    - if: {foreign_colour: strictly not high, foreign_layout: broadly at least medium}
      then: not_gradual
      confidence: 0.9992075371987847
      support: 46749.4290717791
    - if: {colour_change_for_motion: fairly low, speed_surplus: strictly not very low, contrast_dip: not extremely low}
      then: not_gradual
      confidence: 0.9986526546396074
      support: 47316.23384645045
    - if: {colour_haste: strictly not extremely high, band_surplus: below medium, fade_surplus: strictly not high}
      then: not_gradual
      confidence: 0.9993378203826531
      support: 50986.98150044433
    - if: {colour_change_for_motion: strictly low}
      then: not_gradual
      confidence: 0.9992011701331268
      support: 20487.547175346263
    variables:
      lasting_colour_change:
        strictly not high: {falling: [0.112, 0.231]}
      colour_surplus:
        strictly not high: {falling: [0.0058, 0.0476]}
        not very high: {falling: [0.019, 0.232]}
        strictly very high: {rising: [0.0612, 0.1178]}
      colour_haste:
        strictly not high: {falling: [0.709, 0.951]}
        strictly not extremely high: {falling: [1.249, 1.982]}
        strictly not low: {rising: [0.3841, 0.4649]}
      colour_spike:
        strictly not very high: {falling: [1.153, 1.743]}
      colour_detour:
        strictly below medium: {falling: [1.1412, 1.2237]}
        below medium: {falling: [1.054, 1.275]}
        not very high: {falling: [1.248, 2.008]}
        strictly high: {rising: [1.296, 1.42]}
      foreign_colour:
        strictly not high: {falling: [0.1187, 0.1926]}
        not very high: {falling: [0.119, 0.491]}
      colour_change_for_motion:
        strictly low: {falling: [0.00604, 0.00832]}
        strictly not very high: {falling: [0.0257, 0.0485]}
        strictly not extremely high: {falling: [0.0501, 0.0882]}
        fairly low: {falling: [0.0067, 0.0178]}
        broadly fairly low: {falling: [0.0029, 0.0339]}
      band_surplus:
        below medium: {falling: [-5.11, 3.64]}
      lasting_pattern_change:
        strictly not extremely high: {falling: [1.368, 1.3904]}
      texture_change:
        strictly below medium: {falling: [0.359, 0.468]}
        at most medium: {falling: [0.239, 0.615]}
        not extremely high: {falling: [0.615, 1.272]}
      residue_spike:
        strictly not low: {rising: [0.8049, 0.9043]}
      speed_surplus:
        strictly not very low: {rising: [-1.674, -1.078]}
      fade_surplus:
        strictly not high: {falling: [33.4, 92.7]}
      abruptness:
        strictly above medium: {rising: [0.4798, 0.5707]}
      foreign_layout:
        broadly at least medium: {rising: [0.0, 0.79]}
      contrast_dip:
        strictly not very high: {falling: [0.18, 0.2798]}
        not extremely low: {rising: [-0.66, -0.115]}
      texture_evening:
        at least medium: {rising: [-0.0389, 0.0005]}
  logo:
    format: 1
    t_norm: min
    classes:
      logo: 0.02711496759710034
      no_logo: 0.9728850324028997
    calibration:
      sharpness: 0.00020591580430861977
      power: 1.0
    rules:
    - if: {colour_detour: strictly high, foreign_colour: strictly high, texture_evening: strictly fairly low}
      then: logo
      confidence: 0.7139257784155043
      support: 376.8451776110788
    - if: {colour_detour: strictly high, foreign_colour: strictly high, texture_evening: strictly fairly low}
      then: logo
      confidence: 0.7139257784155043
      support: 376.8451776110788
    - if: {colour_detour: strictly high, foreign_colour: strictly high, texture_evening: strictly fairly low}
      then: logo
      confidence: 0.7139257784155043
      support: 376.8451776110788
    - if: {colour_detour: strictly high, foreign_colour: strictly high, texture_evening: strictly fairly low}
      then: logo
      confidence: 0.7139257784155043
      support: 376.8451776110788
    - if: {colour_detour: strictly high, foreign_colour: strictly high, texture_evening: strictly fairly low}
      then: logo
      confidence: 0.7139257784155043
      support: 376.8451776110788
    - if: {colour_detour: strictly very high, colour_change_for_motion: strictly not very low, texture_evening: strictly below medium}
      then: logo
      confidence: 0.6971402256716359
      support: 362.1062507250871
    - if: {colour_detour: strictly very high, colour_change_for_motion: strictly not very low, texture_evening: strictly below medium}
      then: logo
      confidence: 0.6971402256716359
      support: 362.1062507250871
    - if: {colour_detour: strictly very high, colour_change_for_motion: strictly not very low, texture_evening: strictly below medium}
      then: logo
      confidence: 0.6971402256716359
      support: 362.1062507250871
    - if: {colour_detour: strictly very high, colour_change_for_motion: strictly not very low, texture_evening: strictly below medium}
      then: logo
      confidence: 0.6971402256716359
      support: 362.1062507250871
    - if: {colour_surplus: broadly not low, colour_detour: strictly not high, texture_change: broadly not extremely low, fade_steadiness: not extremely low}
      then: no_logo
      confidence: 0.9969385995775597
      support: 13086.81208823167
    - if: {seconds: not very low, foreign_colour: strictly at most medium}
      then: no_logo
      confidence: 0.9992563961003157
      support: 12834.602229921054
    - if: {foreign_colour: strictly not high, texture_change: strictly at most medium, speed_surplus: strictly not extremely low, texture_evening: broadly not low}
      then: no_logo
      confidence: 0.9981098722736944
      support: 12138.3607518135
    - if: {foreign_layout: below medium, texture_evening: strictly not extremely low}
      then: no_logo
      confidence: 0.9984182409059326
      support: 10533.773945584859
    - if: {speed_surplus: not high, contrast_dip: strictly not low, texture_evening: above medium}
      then: no_logo
      confidence: 0.9949358984272532
      support: 8654.040144561752
    - if: {fade_steadiness: broadly fairly high, texture_evening: strictly not low}
      then: no_logo
      confidence: 0.9952401575649245
      support: 7174.994290207028
    - if: {foreign_layout: fairly low}
      then: no_logo
      confidence: 0.9986653734906655
      support: 8653.87893894706
    - if: {seconds: strictly fairly high, foreign_colour: strictly not very high, fade_steadiness: strictly not extremely high}
      then: no_logo
      confidence: 0.9966796540051158
      support: 6258.663666936826
    - if: {speed_surplus: strictly not extremely high, texture_evening: strictly high}
      then: no_logo
      confidence: 0.992839346763481
      support: 4010.8813894284553
    - if: {foreign_colour: strictly not extremely high, colour_change_for_motion: strictly low, contrast_dip: strictly not extremely low}
      then: no_logo
      confidence: 0.992252272277235
      support: 4019.95994478235
    - if: {colour_spike: strictly high, abruptness: strictly above medium, texture_evening: strictly not extremely low}
      then: no_logo
      confidence: 0.9913792235819127
      support: 3846.2777297479806
    variables:
      seconds:
        strictly fairly high: {rising: [1.005, 1.413]}
        not very low: {rising: [0.167, 0.534]}
      colour_surplus:
        broadly not low: {rising: [-0.425, 0.47]}
      colour_spike:
        strictly high: {rising: [4.95, 7.04]}
      colour_detour:
        strictly not high: {falling: [1.309, 1.571]}
        strictly high: {rising: [1.495, 1.644]}
        strictly very high: {rising: [1.843, 1.8998]}
      foreign_colour:
        strictly at most medium: {falling: [0.2643, 0.3522]}
        strictly not high: {falling: [0.391, 0.5]}
        strictly not very high: {falling: [0.548, 0.723]}
        strictly not extremely high: {falling: [0.684, 0.794]}
        strictly high: {rising: [0.4391, 0.5088]}
      colour_change_for_motion:
        strictly low: {falling: [0.01292, 0.02078]}
        strictly not very low: {rising: [0.00851, 0.01111]}
      texture_change:
        strictly at most medium: {falling: [0.986, 1.133]}
        broadly not extremely low: {rising: [0.015, 0.824]}
      speed_surplus:
        strictly not extremely high: {falling: [1.274, 1.758]}
        not high: {falling: [-0.11, 1.04]}
        strictly not extremely low: {rising: [-2.913, -2.106]}
      fade_steadiness:
        strictly not extremely high: {falling: [4.009, 4.199]}
        not extremely low: {rising: [0.9, 1.526]}
        broadly fairly high: {rising: [1.69, 4.1]}
      abruptness:
        strictly above medium: {rising: [0.8298, 0.9249]}
      foreign_layout:
        fairly low: {falling: [0.202, 0.674]}
        below medium: {falling: [0.31, 0.723]}
      contrast_dip:
        strictly not extremely low: {rising: [-0.951, -0.715]}
        strictly not low: {rising: [-0.451, -0.32]}
      texture_evening:
        strictly fairly low: {falling: [-0.073, -0.0189]}
        strictly below medium: {falling: [-0.0199, 0.0481]}
        strictly not extremely low: {rising: [-0.4455, -0.3462]}
        strictly not low: {rising: [-0.1704, -0.1445]}
        strictly high: {rising: [0.1346, 0.1829]}
        above medium: {rising: [-0.107, 0.128]}
        broadly not low: {rising: [-0.729, 0.092]}
detectors:
  wide_angle:
    bias: 6.4438
    weights:
      coarseness: [-0.1106]
      colour_variety: [0.04481]
      commonest_colour: [-0.06598]
      corner_bend: [-0.1955]
      cut_off_figure: [0.005514]
      dark_share: [-0.3533]
      edge_tilt: [2.978]
      even_texture: [-0.09441]
      figure_sizes: [-0.1363, 0.01185, 0.2345, 0.02998, 0.1696, 0.3148, -0.1299, -0.2326, -0.08077, -0.04376, -0.05057, 0.5191, 0.7297, -0.467, -0.9777, 0.01125, -0.07015, -0.1533, -0.1687, -0.06406, 0.0431, 0.03017]
      fine_detail: [0.01769]
      flat_share: [-0.2595]
      grass_at_bottom: [0.3148]
      grass_at_top: [-0.1295]
      grass_in_centre: [0.3104]
      grass_roughness: [0.07015]
      grass_share: [0.3229]
      grass_tone: [-0.5346, 0.1968, -0.4069]
      grass_underfoot: [0.06631]
      open_grass: [0.3441]
      patchiness: [-7.349e-05, 0.3357, 0.9956, 2.39, -0.6743, -0.4757, 0.09558, 0.9602, -1.162, -0.913, -0.5959, 0.1096, -1.584, -0.4806, -0.4832, -0.4856, -3.252, -2.776, -0.4516, -1.458, 0.3522, -0.01896, -0.4924, -0.00621, -0.1335, 0.4506, 0.3561, 0.4979, -0.6565, 1.979, 0.6242, 0.4948, 0.5329, 0.7518, 0.158, 0.272, 0.1152, 0.01445, -0.2037, 0.2694, -0.08267, 0.1227, -1.463, 0.2018, -0.4331, 0.1016, 0.5175, -0.1056, 1.029, -4.079, 0.2914, -0.2891, -0.094, 0.1344, 0.3755, -0.46, 0.2056, 0.1597, 0.6293, -0.5461]
      pitch_share: [0.355]
      player_count: [0.1948]
      player_thickness: [-0.2564]
      saturation: [-0.01844]
      shallow_focus: [0.2458]
      skin_share: [-0.1205]
      subject: [0.4775, 0.3486, 0.1827, 0.2657, 0.239, -0.1436, -0.3454, 0.09191, -0.2257, -0.1649, -0.3669, -0.2781, -0.3934, 0.08555, -0.1016, -0.3801, 0.342, 0.0958, -0.08271, 0.1832, 1.16, -0.2335, 0.1526, -0.1707, 0.0142, -0.4248, -0.1761, -0.04856, -0.146, 0.1205, 0.1226, 0.1735, -0.03802, 0.01769, 0.08252, 0.1296, -0.04436, 0.1287, 0.07154, 0.1436, -0.02167, -0.0307, 0.2053, 0.2093, 0.07925, -0.08541, 0.2163, 0.1627, -0.0341, -0.3397, -0.6556, -0.004293, 0.08476, -0.08879, -0.1111, -0.03396, 0.08095, 0.08902, -0.03793, 1.077, -0.2847, 0.7389, 0.4911, -1.03, -0.08846, 0.2121, 0.7424]
      tallest_player: [-0.2094]
      texture_layout: [0.7675, 0.4423, -0.4181, 0.5785, 0.3224, 0.1618, -1.42, 0.4405, -0.7046, 0.1434, -1.139, -1.237, -0.6824, 0.5324, -0.5389, -1.805, 2.601, 2.012, -0.06517, -0.6157, 0.399, 0.1541, 0.6371, -0.1228, -0.4407, -0.02008, -0.1305, 0.07717, -0.0974, 2.144, -1.293, 0.7964, -0.3086, 1.281, -2.136, 0.1744, -0.7423, -0.4958, -2.177, -0.1284, -1.312, -1.531, -2.338, -0.1577, -1.233, -2.095, -1.108, -0.9237, 0.8099, -2.093, -3.107, -0.1147, -0.1561, -0.6134, -0.1641, 0.05215, 0.4286, 0.3378, -0.3366, 2.866, 0.1771, 1.192, 0.01987, 2.465, -0.6899, -0.03506, -0.2491, 1.401, -0.8411, -0.1346, -0.1218, -0.3306, -0.2744, 0.1003, 0.2941, -0.2888, -1.738, -0.8819, -0.8399, -0.9015, -2.526, -0.1102, 0.1914, -0.2955, -0.1131, -0.3035, 0.3983, 0.3794, 0.1532, 2.967, -0.7131, 0.4977, -0.8155, -1.816, -0.2762, -0.06768, -0.2472, 0.08457, -0.6846, 0.4636, 0.1291, -0.3119, -0.4864, 0.8873, -0.06629, -0.004386, 0.02117, 0.7147, -1.625, 0.01971, -1.872, 0.08252, 0.5202, 0.2861, -0.4854, -0.2335, 0.03751, 0.1888, 0.08499, -1.289, 0.1594, 0.9048, -0.08577, 2.194, -0.8388, -0.099, -0.8281, 0.4278, -1.177, 0.2896, -0.646, -1.098, -1.342, 0.2544, -0.6146, -1.598, -0.6728, -0.4061, 0.08621, -1.396, -2.397, -0.2175, 0.05002, -0.4366, 0.1181, -0.2998, 0.3129, 0.2578, 0.002743, -3.639, 2.956, 5.21, 3.675, 7.874, -8.831, -0.3747, -2.334, -0.6436, -11.37, 1.765, -0.4637, -2.64, -12.18, 3.468, 0.4244, -1.768, 2.367, -0.9218, 0.3306, -6.891, -0.9526, -0.8057, -0.5567, -0.03063, 0.6404, 0.0931, 0.9854, 0.8429, -0.7396, 4.023]
      tones: [-0.05341, -0.5263, -1.025, -0.003183, -0.2196, 0.0008466]
      typical_player: [-0.3217]
  penalty_area:
    bias: -4.7198
    weights:
      box_lines: [0.4449]
      corner_bend: [-0.02321]
      edge_tilt: [-0.6352]
      grass_at_bottom: [0.1372]
      grass_at_top: [0.2238]
      grass_in_centre: [-0.16]
      grass_roughness: [-0.1245]
      grass_share: [0.01108]
      grass_tone: [0.5159, 0.2704, -0.2565]
      grass_underfoot: [0.1374]
      halfway_line: [-0.3296]
      open_grass: [-0.00355]
      perspective: [0.1154, 0.07191, 0.03335, -0.002013, -0.01698, -0.002013, 0.03335, 0.07191, 0.1154, -0.6125, -0.8677, -1.037, -0.8627, 0.8627, 1.037, 0.8677, 0.6125, -0.09953, 0.2597, -0.1147, 0.2978, -0.3106, 0.2419, 0.3689, -0.4883, 0.3689, 0.2419, -0.3106, 0.2978, -0.1147, 0.2597, -0.09953, 0.3937, -0.0812, 0.4043, -0.2632, -0.1236, -0.2093, -1.083, -0.1112, 0.1538, -0.4313, -0.4313, 0.1538, -0.1112, -1.083, -0.2093, -0.1236, -0.2632, 0.4043, -0.0812, 0.3937, 0.04098, -0.1377, 0.1537, 0.2197, 0.08353, -0.06774, -0.1533, -0.4558, 0.16, -0.05477, -0.05477, 0.16, -0.4558, -0.1533, -0.06774, 0.08353, 0.2197, 0.1537, -0.1377, 0.04098, -0.1638, 0.2376, 0.5734, 0.0865, 0.07471, -0.1495, 0.03083, -0.1204, -0.001418, 0.004164, 0.004164, -0.001418, -0.1204, 0.03083, -0.1495, 0.07471, 0.0865, 0.5734, 0.2376, -0.1638, -0.7612, -0.7237, -0.3997, -0.178, 0.0, -0.178, -0.3997, -0.7237, -0.7612, 0.6572, 0.02243, -0.3136, -0.1615, -0.1615, -0.3136, 0.02243, 0.6572, 0.9648, -1.545, 1.099, 0.6737, 2.834, 3.287, 1.794, 0.0, 1.794, 3.287, 2.834, 0.6737, 1.099, -1.545, 0.9648, -0.655, -0.2269, -0.483, 0.3545, 0.7077, 0.5708, 0.9564, 1.506, 1.643, 0.233, 0.233, 1.643, 1.506, 0.9564, 0.5708, 0.7077, 0.3545, -0.483, -0.2269, -0.655, 0.4233, -0.2639, -0.06983, -0.1417, -0.2539, -0.4319, 0.2745, -0.1429, 1.249, 0.3568, 0.3568, 1.249, -0.1429, 0.2745, -0.4319, -0.2539, -0.1417, -0.06983, -0.2639, 0.4233, -1.639, 0.09516, 1.16, 0.2637, 0.4941, 0.5353, 1.301, -0.1234, 0.5396, -0.6296, -0.6296, 0.5396, -0.1234, 1.301, 0.5353, 0.4941, 0.2637, 1.16, 0.09516, -1.639, 0.1101, 0.09284, 0.05992, 0.003141, -0.01698, -0.007025, 0.00322, 0.03974, 0.097, -0.5863, -0.6111, -0.74, -0.2765, 0.1024, 0.05355, 0.2331, 0.08397, -0.03608, 0.5092, 0.08227, 0.3391, -1.033, 0.2745, 0.3424, -0.4883, 0.248, 0.008951, 1.185, -0.5482, -0.7181, -0.1864, -0.1231, 0.4278, 0.1699, 0.6593, -0.1402, 0.03576, -0.01476, -0.6921, -0.04574, 0.02451, 0.07618, -0.5868, 0.2394, -0.1589, -1.055, -0.337, -0.6519, -0.2003, -0.5681, -0.3649, 0.2651, 0.07162, -0.06375, 0.1496, 0.2185, 0.07235, 0.04311, -0.1121, -0.3068, -0.0894, 0.09678, -0.1916, 0.3406, -0.3431, -0.07644, -0.1958, -0.03922, -0.09029, 0.07772, -0.1964, 0.004576, -0.1867, 0.4752, 0.6722, 0.04495, -0.251, -0.5263, -0.02482, -0.06637, -0.1036, 0.01276, -0.005538, 0.1004, -0.1497, 0.0815, 0.2494, 0.3564, 0.06538, -0.1745, -0.1323, -0.1112]
      pitch_lines: [0.2441]
      pitch_share: [-0.2723]
      slanted_boards: [0.1936]
  near_players:
    bias: 0.6927
    weights:
      box_lines: [0.09206]
      coarseness: [0.2746]
      colour_variety: [-0.02744]
      commonest_colour: [0.1705]
      corner_bend: [0.07281]
      cut_off_figure: [0.03711]
      dark_share: [0.1019]
      edge_tilt: [-0.2188]
      even_texture: [-0.04491]
      figure_sizes: [0.09042, -0.04272, -0.2326, -0.01084, -0.08617, -0.2482, 0.1302, 0.2093, 0.1107, 0.07994, -0.01966, -0.4353, -0.8537, 0.1688, 0.6794, 0.01906, 0.0682, 0.1234, 0.1304, 0.04551, -0.02148, -0.009663]
      fine_detail: [-0.0941]
      flat_share: [-0.07019]
      grass_at_bottom: [0.1126]
      grass_at_top: [0.143]
      grass_in_centre: [-0.1483]
      grass_roughness: [0.02293]
      grass_share: [-0.01023]
      grass_tone: [-0.3713, -0.01929, 0.0963]
      grass_underfoot: [0.2298]
      halfway_line: [-0.4258]
      open_grass: [0.0319]
      patchiness: [0.05884, -0.04116, -0.4864, -1.134, 0.6517, 0.6518, 0.2552, -0.3467, 0.9641, 0.7889, 0.5621, 0.2666, 1.198, 0.4381, 0.3565, 0.574, 2.434, 1.937, 0.03096, 0.9359, 0.1697, -0.1942, 0.1567, -0.1282, 0.3579, -0.1588, -0.004619, -0.2006, 0.4721, -0.7278, -0.4766, -0.446, -0.4726, -0.5659, -0.2561, -0.4609, -0.2498, -0.2729, -0.04215, -0.5205, -0.1365, -0.5346, 0.7012, -0.5977, 0.009278, -0.5924, -0.7029, -0.1225, -1.03, 0.3703, -0.5017, -0.103, 0.002878, -0.03852, -0.2291, 0.5285, -0.08228, -0.09578, -0.2779, -0.3681]
      perspective: [0.1138, 0.1266, 0.09581, 0.098, 0.09858, 0.098, 0.09581, 0.1266, 0.1138, -0.02514, 0.03662, 0.177, 0.2193, -0.2193, -0.177, -0.03662, 0.02514, 0.2171, -1.467e-06, -0.2241, -0.3191, -0.2479, -0.5518, -0.1727, -0.372, -0.1727, -0.5518, -0.2479, -0.3191, -0.2241, -1.467e-06, 0.2171, -0.01811, -0.1459, 0.0204, -0.08204, -0.3303, -0.01917, -0.05785, -0.5709, -0.2165, -0.1702, -0.1702, -0.2165, -0.5709, -0.05785, -0.01917, -0.3303, -0.08204, 0.0204, -0.1459, -0.01811, 0.06332, 0.005755, -0.03885, -0.001697, -0.1549, -0.2293, -0.0644, -0.0606, 0.06589, -0.07183, -0.07183, 0.06589, -0.0606, -0.0644, -0.2293, -0.1549, -0.001697, -0.03885, 0.005755, 0.06332, -0.05301, -0.07744, 0.03487, 0.1855, 0.1439, 0.1945, 0.1836, 0.2285, 0.1736, 0.1069, 0.1069, 0.1736, 0.2285, 0.1836, 0.1945, 0.1439, 0.1855, 0.03487, -0.07744, -0.05301, -0.2982, -0.1611, -0.59, -0.6162, 0.0, -0.6162, -0.59, -0.1611, -0.2982, -0.1201, -0.3238, -0.3025, -0.2139, -0.2139, -0.3025, -0.3238, -0.1201, 0.6498, 0.278, 0.04197, 0.1061, 0.3798, -0.05017, 0.7688, 0.0, 0.7688, -0.05017, 0.3798, 0.1061, 0.04197, 0.278, 0.6498, -0.1154, 0.5258, -0.1522, -0.09861, 0.08883, 0.1262, 0.5757, 0.06772, 0.2822, -0.5866, -0.5866, 0.2822, 0.06772, 0.5757, 0.1262, 0.08883, -0.09861, -0.1522, 0.5258, -0.1154, 0.5226, -0.07919, 0.1638, 0.0291, -0.03602, -0.007736, -0.209, -0.3464, -0.1874, 0.5385, 0.5385, -0.1874, -0.3464, -0.209, -0.007736, -0.03602, 0.0291, 0.1638, -0.07919, 0.5226, -0.4282, -0.05317, -0.3468, -0.3494, -0.4275, -0.08349, -0.3116, -0.07872, -0.04776, -0.01288, -0.01288, -0.04776, -0.07872, -0.3116, -0.08349, -0.4275, -0.3494, -0.3468, -0.05317, -0.4282, 0.02279, 0.04849, 0.07351, 0.08983, 0.09858, 0.1006, 0.1082, 0.185, 0.1769, 0.03019, 0.1913, 0.1329, 0.02976, -0.07193, -0.001026, 0.2346, 0.06894, 0.06847, 0.1485, -0.04723, -0.1322, -0.367, -0.6583, 0.1516, -0.372, -0.4709, 0.03798, 0.1826, -0.3854, -0.5175, -0.1881, 0.2807, -0.09976, -0.1988, -0.01119, -0.03899, -0.1529, 0.05411, -0.1549, -0.384, -0.03076, -0.08201, -0.1644, -0.3415, -0.4609, 0.1378, -0.1233, -0.3548, -0.09198, 0.08379, -0.01101, 0.08528, 0.02105, -0.05073, -0.04516, 0.0075, -0.05441, -0.1231, -0.1056, -0.1006, 0.09301, -0.05986, -0.07333, 0.01545, 0.01282, 0.03821, -0.129, -0.1831, -0.02686, -0.006927, 0.07102, 0.1058, -0.05502, -0.0745, -0.03589, 0.01958, 0.0848, 0.1683, 0.2159, 0.1692, 0.1219, 0.1718, 0.02474, 0.1959, 0.2389, 0.1075, 0.1671, 0.1314, 0.2626, 0.1287, -0.04572, -0.04164]
      pitch_lines: [-0.03747]
      pitch_share: [-0.01104]
      player_count: [-0.1612]
      player_thickness: [0.2596]
      saturation: [0.07296]
      shallow_focus: [-0.1808]
      skin_share: [-0.1096]
      slanted_boards: [-0.02376]
      subject: [-0.3148, -0.2449, -0.08869, -0.2205, -0.04428, 0.1412, 0.3557, 0.08769, 0.2878, 0.1131, 0.2399, 0.343, 0.3049, 0.05818, 0.1072, 0.2274, -0.4427, -0.1356, 0.1357, -0.03201, -0.235, 0.09089, -0.1016, 0.1211, 0.1172, 0.1881, 0.059, 0.0592, 0.125, 0.2109, -0.1512, -0.103, 0.0256, -0.0941, -0.04695, -0.005809, 0.07273, -0.00924, -0.009404, -0.008517, 0.03798, 0.1516, -0.1543, -0.04691, -0.02378, 0.1455, -0.3749, -0.1449, 0.0217, 0.1516, 0.02462, 0.01836, -0.04709, 0.02579, 0.01642, 0.05202, -0.002522, -0.002704, -0.01001, -0.807, 0.4156, -0.9324, 0.2222, 1.079, -0.5533, -0.5927, 0.3141]
      tallest_player: [0.1809]
      texture_layout: [-0.9055, -0.353, 0.2216, -0.7418, -0.5203, -0.06687, 1.023, 0.1238, -0.3324, -0.2887, 0.5952, 0.988, -0.7544, -0.7667, -0.08045, 0.7606, -2.608, -1.833, 0.07602, 0.5811, -0.2235, 0.04291, -0.3409, 0.04414, 0.2433, -0.04728, 0.1431, 0.06353, -0.1701, -0.2305, 0.8104, -0.613, 0.1627, -1.255, 1.608, 0.1265, 0.5671, 0.9352, 1.581, 0.2723, 0.7214, 1.625, 1.255, 0.3295, 0.738, 1.372, 0.4391, 0.6802, -0.6486, 1.164, 0.7293, 0.2242, 0.1811, 0.4652, -0.4217, 0.1003, -0.2357, -0.1675, 0.06157, -4.088, -1.071, -1.237, -0.3917, -3.031, 0.2356, 0.2827, 0.3926, -0.3798, 0.5633, 0.3572, 0.231, 1.148, -0.007353, 0.05132, 0.05922, 0.8661, 1.016, 0.7676, 0.653, -0.02942, -0.2255, -0.02352, -0.1988, -0.1628, 0.1824, 0.3676, 0.04545, 0.07941, -0.07832, -0.8084, -0.432, -0.6372, 0.4387, 0.5147, -0.05828, 0.353, 0.572, 0.5883, 0.3307, -0.02951, -0.03073, 1.013, -0.06117, -0.7037, -0.3469, -0.03689, 0.2155, 0.135, 1.034, -0.5059, -0.5173, -0.2129, -0.4685, -0.5585, 0.34, 0.3886, 0.2959, 0.176, -0.03731, 2.181, -0.4676, -0.8754, -0.0167, -2.446, 0.6139, 0.3127, 0.861, 0.3672, 0.8361, 0.02855, 0.5848, 1.5, 0.5339, -0.2297, 0.3525, 1.523, -0.7041, -0.1082, -0.09759, 0.389, 0.2472, 0.04655, -0.1095, 0.303, -0.204, 0.3774, -0.03513, 0.003022, 0.01754, 0.4237, -0.09609, -1.549, -0.3514, -4.043, 8.496, 2.646, 4.1, 3.945, 9.466, 0.5941, 2.111, 4.47, 8.734, -1.224, 0.5522, 3.009, -1.613, 0.9699, -1.305, 2.299, 0.7352, -0.1442, 0.03695, -0.08194, 0.231, 0.9016, -0.2915, -0.4516, 0.6845, 0.1799]
      tones: [0.03353, 0.2347, 0.03836, -0.1014, 0.01139, 0.1324]
      typical_player: [0.2758]
  subject_size:
    bias: 0.6191
    weights:
      box_lines: [-0.07181]
      coarseness: [-0.0215]
      colour_variety: [0.01987]
      commonest_colour: [0.01912]
      corner_bend: [0.08997]
      cut_off_figure: [-0.001087]
      dark_share: [0.4856]
      edge_tilt: [0.5447]
      even_texture: [0.1054]
      figure_sizes: [-0.1769, -0.2025, -0.1209, 0.1164, -0.1258, -0.0969, -0.02109, -0.1814, 0.006782, -0.03502, 0.01863, -0.03898, 0.1497, -0.02436, -0.1719, 0.0001641, 0.01789, 0.03485, 0.05401, 0.07977, 0.1892, 0.1686]
      fine_detail: [-0.05451]
      flat_share: [-0.1398]
      grass_at_bottom: [-0.1772]
      grass_at_top: [0.1819]
      grass_in_centre: [-0.1058]
      grass_roughness: [-0.09052]
      grass_share: [-0.03882]
      grass_tone: [0.371, -0.1715, 0.02966]
      grass_underfoot: [-0.5157]
      halfway_line: [0.0662]
      open_grass: [-0.1853]
      patchiness: [-0.3403, -0.4864, -0.9721, -0.1474, 0.01522, -0.8227, -0.8827, -0.3725, 0.1606, -0.7931, -0.5097, -0.8784, 1.102, 0.2721, 0.5211, -0.01265, -1.225, -0.6304, 0.313, 1.425, 2.233, -0.416, 0.8327, -0.02959, 0.2613, -0.5174, 0.6893, 0.2222, 0.3632, 1.366, -0.1696, 0.03529, -0.0648, -0.2419, -0.009617, 0.2184, 0.008248, -0.05997, -0.1159, 0.03954, 0.0009926, 0.03712, 0.1502, 0.06215, 0.05228, -0.06165, -0.3899, -0.2805, -0.3281, 3.296, 0.751, -0.2485, 0.01759, -0.04421, -0.4859, -0.192, -0.1291, -0.14, -0.02087, -0.9979]
      perspective: [-0.001242, 0.02326, 0.01729, -0.01574, 0.01735, -0.01574, 0.01729, 0.02326, -0.001242, 0.1362, 0.09531, -0.03193, 0.3853, -0.3853, 0.03193, -0.09531, -0.1362, -0.107, -0.02529, -0.06703, -0.1452, 0.09756, 0.4183, 0.3433, 0.1598, 0.3433, 0.4183, 0.09756, -0.1452, -0.06703, -0.02529, -0.107, -0.05873, 0.01341, 0.005243, -0.08885, -0.02981, -0.1866, -0.0159, 0.1157, 0.1595, 0.09793, 0.09793, 0.1595, 0.1157, -0.0159, -0.1866, -0.02981, -0.08885, 0.005243, 0.01341, -0.05873, 0.03905, -0.004557, -0.06603, -0.09561, -0.1492, -0.1317, -0.08938, -0.01586, 0.03048, 0.1411, 0.1411, 0.03048, -0.01586, -0.08938, -0.1317, -0.1492, -0.09561, -0.06603, -0.004557, 0.03905, 0.04101, -0.2234, 0.2028, 0.1872, 0.1754, 0.2457, 0.2997, 0.2375, 0.1889, -0.01592, -0.01592, 0.1889, 0.2375, 0.2997, 0.2457, 0.1754, 0.1872, 0.2028, -0.2234, 0.04101, -0.2055, 0.4823, 0.1211, 0.0208, 0.0, 0.0208, 0.1211, 0.4823, -0.2055, -0.06368, 0.004112, -0.1251, 0.2475, 0.2475, -0.1251, 0.004112, -0.06368, -0.2015, 0.05329, -0.2061, 0.05895, -0.3639, 0.3273, 0.4026, 0.0, 0.4026, 0.3273, -0.3639, 0.05895, -0.2061, 0.05329, -0.2015, -1.121, 0.1695, -0.0611, -0.09856, -0.04533, -0.5487, -0.1853, 0.09397, 0.9103, 0.1059, 0.1059, 0.9103, 0.09397, -0.1853, -0.5487, -0.04533, -0.09856, -0.0611, 0.1695, -1.121, 0.1976, 0.1681, 0.09456, -0.07732, -0.1944, -0.02549, 0.2202, 0.1513, -0.1255, -0.2057, -0.2057, -0.1255, 0.1513, 0.2202, -0.02549, -0.1944, -0.07732, 0.09456, 0.1681, 0.1976, -0.2231, -0.1153, -0.1918, 0.1233, 0.2685, 0.3623, -0.2732, -0.08481, 0.2258, 0.2902, 0.2902, 0.2258, -0.08481, -0.2732, 0.3623, 0.2685, 0.1233, -0.1918, -0.1153, -0.2231, 0.05887, 0.06398, 0.04027, -0.04426, 0.01735, 0.01351, -0.007571, -0.02114, -0.05802, -0.01169, -0.02466, -0.07268, -0.01071, -0.1977, -0.0597, -0.1611, -0.1901, 0.002044, 0.1142, -0.0005826, -0.09922, 0.1674, 0.181, 0.2868, 0.1598, 0.267, 0.5465, -0.1102, -0.01107, -0.2125, -0.1894, -0.1809, -0.08091, 0.1313, 0.08034, -0.04281, -0.03759, -0.1577, 0.07288, -0.04663, 0.004407, 0.2058, -0.0004383, 0.2732, 0.3893, -0.1521, -0.05986, 0.1007, -0.09598, -0.189, -0.1436, -0.01875, 0.01524, -0.0181, -0.02054, -0.01677, -0.02675, -0.05783, -0.01147, 0.01807, -0.07917, 0.1244, 0.1376, 0.1246, -0.04003, -0.1094, -0.09967, -0.2585, -0.1956, -0.1092, 0.0123, 0.06277, -0.01626, -0.3691, 0.003689, 0.1184, 0.1322, 0.1523, 0.2482, 0.2083, 0.1768, -0.005269, -0.02545, 0.1691, 0.2143, 0.2838, 0.2684, 0.132, 0.1079, 0.3628, 0.03842, 0.09375]
      pitch_lines: [-0.06132]
      pitch_share: [-0.08385]
      player_count: [-0.05737]
      player_thickness: [0.1131]
      saturation: [0.1517]
      shallow_focus: [0.1964]
      skin_share: [0.2687]
      slanted_boards: [0.09631]
      subject: [-0.1743, -0.02912, -0.08924, 0.1392, -0.08749, 0.01092, 0.179, -0.08158, -0.007826, 0.3327, 0.3726, 0.1684, 0.05262, 0.1162, 0.2881, -0.1567, 0.01932, 0.2296, 0.01408, 0.2227, -0.3192, 0.2754, 0.07647, 0.2967, -0.02489, 0.1849, -0.007639, -0.03317, -0.0486, 0.4228, -0.1637, -0.1512, -0.1492, -0.05452, -0.1638, -0.09581, -0.03423, -0.2292, -0.07947, -0.00332, 0.0001009, -0.05593, -0.0422, -0.06983, -0.01814, -0.09357, -0.6953, -0.4146, 0.05595, -0.1318, 0.01165, 0.03841, -0.06266, 0.1229, 0.03091, 0.01839, -0.009877, -0.02112, -0.05132, 0.02837, 0.4136, -0.8569, -0.6633, 0.04707, 0.1899, 0.5309, -1.608]
      tallest_player: [0.002076]
      texture_layout: [0.03115, -0.3342, -0.2892, 0.1162, 0.4881, -0.1403, 0.01909, -0.5186, 1.231, -0.1299, 0.2808, 0.3656, 2.61, -0.7177, 0.691, 0.5783, -0.91, -0.4337, 0.3587, 1.188, 0.6942, 0.286, -0.1203, -0.05727, 0.1309, 0.3195, 0.1817, 0.08275, -0.5341, 3.439, -2.095, -1.112, -1.725, -1.809, -1.532, 0.0166, -0.1698, -2.434, -0.9157, 1.022, 0.1075, 0.1839, -1.34, 0.9035, -0.7763, -0.9005, -1.981, -0.9916, -0.09167, -0.1221, -0.08013, -0.2444, 0.04354, 0.701, 0.09732, 0.4537, -0.03894, -0.09485, -0.1738, -1.948, -0.4894, 0.3553, 0.03151, 1.656, -1.151, -0.2041, 0.09464, -1.254, -0.9573, -0.3004, 0.1842, -1.231, -0.3505, -0.3757, 0.3201, -0.8205, -2.204, -1.794, 0.2372, -1.905, -0.6095, 0.2326, -0.5542, 0.6537, -0.09406, -0.3162, -0.082, -0.1106, 0.07603, 0.09482, 1.806, -0.1808, 0.7923, 2.118, 1.597, -1.248, 0.1307, 0.2388, 1.519, -1.108, 0.3282, -0.122, 1.891, -0.8993, 1.429, 1.1, -0.1414, 0.1068, 0.06821, -2.234, 0.6329, 0.4541, -0.3686, 1.104, 0.2527, -0.5428, -0.4418, -0.2497, -0.1063, 1.869, -0.5768, -1.945, -1.728, -0.1418, -0.2478, -1.734, -0.3674, -2.305, 0.5467, -0.859, 0.5633, -0.1539, 0.9013, -0.05801, 1.163, 0.5885, -1.525, -0.4759, 0.4355, -0.1658, 0.4368, 0.1471, 0.2546, 0.4234, 0.492, 0.2265, -0.1458, -0.1133, 0.2696, -1.705, -0.2702, 0.8073, 0.3266, 3.445, -1.952, -0.7704, -2.108, -0.5052, -0.4701, -2.285, -0.5972, -6.389, 4.68, 1.847, 3.469, -2.495, -0.4281, 0.6447, 1.847, 7.353, 4.004, -0.8795, 1.785, 0.5981, -0.06811, -0.837, 0.1423, -0.3462, 0.6407, -0.3846]
      tones: [0.08691, -0.2069, 0.01519, 0.13, 0.3915, 0.08395]
      typical_player: [0.01045]
  crowd_texture:
    bias: -6.9281
    weights:
      coarseness: [-0.3027]
      colour_variety: [-0.08982]
      commonest_colour: [0.3178]
      corner_bend: [-0.1759]
      cut_off_figure: [-0.02257]
      dark_share: [0.353]
      edge_tilt: [1.162]
      even_texture: [-0.5721]
      figure_sizes: [0.1352, 0.04015, 0.06475, 0.05191, -0.01266, 0.02334, -0.04722, -0.04967, -0.03341, -0.02915, 0.07572, 0.02131, -0.08273, 0.1669, -0.3794, -0.002174, 0.0005873, -0.007561, -3.333e-05, 0.02351, 0.006366, -0.1037]
      fine_detail: [0.1618]
      flat_share: [0.1122]
      grass_at_bottom: [-0.1434]
      grass_at_top: [-0.1939]
      grass_in_centre: [0.1264]
      grass_roughness: [-0.04932]
      grass_share: [-0.05604]
      grass_tone: [-0.7972, -0.1027, 0.3803]
      grass_underfoot: [-0.2742]
      open_grass: [-0.1]
      patchiness: [0.5637, 0.5299, 1.052, 0.5969, 0.3888, 0.4571, 0.6872, -0.2492, 0.1608, 0.7297, 0.1176, -0.328, 0.138, 0.0007725, 0.1319, -0.0412, -3.032, -2.082, -1.393, 0.483, -3.182, -1.097, 0.2591, -0.2759, -0.5355, 0.4045, 0.04331, 0.2791, 0.03888, 1.436, -0.3195, 0.4352, 0.5242, 0.6053, -0.309, 0.4058, 0.6544, 0.9606, -0.3623, 0.2751, 0.5346, 0.7346, -1.129, 0.9278, 0.5443, 0.2582, -0.2804, -0.3538, 0.9327, -3.976, -0.6872, -1.541, -0.6626, -0.2376, -0.3756, -0.1724, -0.05758, 0.1333, 0.03, -1.311]
      pitch_share: [-0.03552]
      player_count: [-0.02898]
      player_thickness: [-0.1757]
      saturation: [0.2579]
      shallow_focus: [0.37]
      skin_share: [0.1533]
      subject: [0.5727, 0.4804, -0.1026, 0.01494, 0.5595, 0.3933, -0.193, 0.4476, 0.2471, 0.2344, 0.1133, -0.004153, 0.02403, 0.1912, 0.326, -0.5986, 0.5739, 0.6443, -0.01261, 1.706, 0.1811, -0.06533, 0.1468, -0.4059, -0.3174, 0.0285, 0.05522, 0.002382, -0.07499, 0.2052, 0.3183, 0.06767, -0.3228, 0.1618, 0.1835, -0.1176, -0.4793, 0.3782, 0.1346, -0.2637, -0.3797, 0.07948, 0.3566, -0.2829, -0.1258, -0.08319, -0.01307, 0.1116, -0.2212, 0.2119, 0.2522, 0.06517, 0.0533, 0.08922, 0.0863, 0.1453, -0.01401, -0.008792, 0.0166, -0.4787, 0.1163, 0.5274, 0.1245, 0.398, -2.139, -0.1185, 6.731]
      tallest_player: [-0.08566]
      texture_layout: [1.112, -0.5549, -2.702, -0.07423, 1.014, -1.36, -4.159, 0.3491, 2.641, -1.655, -3.354, 0.2867, 7.712, -1.036, -0.3858, 1.678, 1.255, 1.724, -1.126, 2.013, 0.2483, 0.7768, -0.4251, 0.09765, 1.118, 1.486, -0.1945, -0.1945, -0.6399, -1.923, 3.33, 1.517, -0.9338, 1.78, 2.441, 0.9266, -1.557, 3.913, 2.001, 0.2453, -1.372, 2.021, 2.467, -0.4256, -1.244, 0.844, -1.707, -1.412, -1.484, 0.5318, -0.4478, -0.02478, -0.005655, 0.8481, -1.514, -0.0631, 0.1729, 0.1647, 0.5187, 0.4593, 3.521, 2.483, -0.7323, 0.2983, 1.895, 1.457, -1.108, 0.9031, 0.7949, 0.9887, 0.07832, -1.642, 0.3697, 1.931, 1.829, -2.583, -0.3048, -0.07655, 0.3027, -0.4286, 1.852, -0.06531, 0.9327, 0.03814, 0.628, -0.01136, -0.1089, -0.05677, -0.01809, -1.954, 3.536, 2.712, -0.8223, -0.694, 1.891, 0.8674, -2.456, 0.6099, 0.1392, 0.6399, -0.9847, -0.8025, -0.7698, 0.9281, 1.503, -2.32, -0.3959, 0.1184, 1.711, 0.4514, 2.623, -0.05135, 1.047, -0.2815, 1.077, 0.178, -0.2258, -0.1859, -1.001, -2.358, 2.099, 0.8156, -2.01, -2.11, 1.346, -0.02955, -2.425, -1.004, 0.7366, -0.8212, -1.45, -1.304, 1.043, -1.166, -0.2854, -1.944, -1.402, -0.8797, 0.1079, -0.7116, 1.662, -0.2361, 0.3787, -0.5957, 0.32, 0.1103, -0.04852, -0.01216, 0.08928, -0.9797, -1.248, -1.153, -7.987, -1.172, -6.172, -6.424, -12.38, 1.664, -5.112, -5.596, -6.501, -2.894, -4.969, 0.8211, -0.2589, -7.902, -6.05, -5.169, 2.528, 4.985, -7.587, -3.483, -0.2784, -0.1173, -0.1304, 0.1085, -0.4436, 0.391, 0.1657, 0.122]
      tones: [-0.3462, 0.3306, 0.3956, 0.1364, 0.159, -0.7256]
      typical_player: [-0.1024]
  dugout:
    bias: 9.3395
    weights:
      coarseness: [0.07365]
      colour_variety: [0.1091]
      commonest_colour: [-0.05251]
      corner_bend: [-0.001143]
      cut_off_figure: [0.03229]
      dark_share: [-0.3972]
      edge_tilt: [-0.1633]
      even_texture: [0.1742]
      figure_sizes: [-0.06028, -0.001318, -0.1248, 0.08456, 0.1072, -0.02043, 0.06575, -0.1221, 0.05131, -0.003587, 0.0587, 0.1116, -0.09188, 0.116, 0.1475, -0.005101, 0.001219, 0.01485, 0.02042, 0.01526, 0.04138, -0.006219]
      fine_detail: [0.1843]
      flat_share: [-0.7525]
      grass_at_bottom: [-0.2151]
      grass_at_top: [0.2287]
      grass_in_centre: [-0.107]
      grass_roughness: [0.2158]
      grass_share: [-0.04239]
      grass_tone: [0.7767, -0.577, 0.4745]
      grass_underfoot: [-0.1799]
      open_grass: [-0.387]
      patchiness: [-1.286, 0.08626, 0.2774, -0.6431, -0.7537, 0.8683, 0.464, -0.9776, -0.4641, 0.9345, 0.3255, -0.7641, -0.4145, 0.359, -0.5094, -0.7685, -0.7017, -1.122, 1.463, 1.539, -1.31, 0.4002, 0.1527, 0.6504, 0.1146, -0.8875, 0.01626, -0.3006, -0.02361, 2.16, -0.5952, -0.1773, -0.01791, -1.383, -0.01884, 0.5002, 0.8049, -0.8989, 0.7769, 0.2304, 1.216, 0.0178, 0.6899, -0.7349, 0.3201, -0.5139, 0.5498, 0.5766, 0.7646, 3.574, -1.063, -0.3432, 0.4558, -0.05146, -0.8219, 0.7876, 0.09663, -0.07888, -0.0004709, -0.08318]
      pitch_share: [-0.198]
      player_count: [-0.004846]
      player_thickness: [-0.01168]
      saturation: [-0.3858]
      shallow_focus: [-0.8846]
      skin_share: [0.4543]
      subject: [-0.6186, -0.04693, 0.5774, -0.3693, -0.8098, -0.3198, 1.247, -0.1856, -0.6617, -0.2911, 1.355, 0.5404, -0.303, 0.3665, 1.019, 0.1329, -0.2189, -0.3951, -0.05705, 0.5342, -0.6598, -0.01516, -0.2204, 0.3735, -0.2258, -0.4056, 0.1398, -0.05137, -0.06812, -0.5652, 0.175, 0.2502, 0.2426, 0.1843, -0.02805, -0.0303, 0.2532, 0.228, -0.08087, -0.036, 0.2937, 0.298, -0.02881, 0.1323, 0.1414, 0.3173, 0.0683, -0.2697, -0.002503, 0.06255, -0.1398, -0.09661, -0.09804, -0.09861, -0.2535, 0.01405, -0.01051, -0.04982, 0.06891, -0.8298, 0.1977, 0.7133, -0.6188, -0.1624, 0.8185, -1.79, 2.79]
      tallest_player: [0.02049]
      texture_layout: [0.2087, 1.488, 1.033, 0.2992, -1.354, 0.9374, 1.142, 1.226, -2.664, 0.2072, 0.7992, 1.112, -1.097, 0.7176, 1.195, 0.5762, 0.7401, 0.4459, 1.801, 2.246, -1.388, 0.4227, -0.0301, -1.51, 0.727, 1.263, 0.2303, 0.05612, 0.5234, 0.5266, -0.336, 1.347, 1.019, -0.1189, -0.8762, 0.8218, 2.732, -0.2741, -0.7525, 1.417, 2.682, 2.002, -1.174, 1.757, -0.1742, 1.769, 0.4872, -0.2654, -1.272, 0.0828, 0.2707, -0.9429, -0.2255, 0.2292, -0.7647, -0.7369, -0.04436, -0.1362, -0.1047, -2.389, 0.03052, -0.06451, 1.477, 1.773, -1.025, -2.496, 1.032, -0.6557, -0.6295, -2.191, 1.836, -0.6037, -0.2339, -1.006, 0.07017, 0.2425, -2.189, -2.736, -1.506, -0.9045, -0.2512, -0.3367, -0.6571, 1.805, -2.546, -0.4815, -0.2663, -0.373, 0.459, -2.645, -0.5982, 0.4965, 0.8829, -0.2046, -0.3638, -0.9407, 0.6158, -2.376, 0.6289, 0.116, 1.405, 0.03105, 1.755, 0.1985, 0.4168, 2.159, 2.085, -0.1121, 0.1691, -2.206, -0.6771, -0.2679, -0.6101, 0.6833, -0.9638, -0.1256, -0.04111, -0.1848, 0.1408, -0.6764, -1.953, -0.6604, -1.255, -1.779, -2.733, -2.998, -0.4526, -3.949, -0.8766, -2.717, 0.7858, -2.599, 1.951, -1.233, 0.9983, 0.7959, -5.686, -5.234, -1.625, 1.965, -0.02192, -1.687, -0.9306, 1.403, -2.373, 0.1747, -0.1741, -0.1835, 0.2813, -6.615, -4.628, -1.923, 4.135, -13.04, -3.34, 1.605, 9.726, -17.01, -0.3198, 0.2605, 4.664, -8.723, 2.18, 0.6054, -2.213, 0.4348, 6.187, 5.6, 3.45, 4.67, -5.012, -0.4596, 1.448, 1.022, -1.353, 1.056, 0.8775, -0.2592, 0.132, 2.654]
      tones: [-0.006217, 0.09069, -0.2286, 0.09675, 0.5166, 0.1111]
      typical_player: [0.01044]
  drawn:
    bias: -12.6666
    weights:
      coarseness: [0.02125]
      colour_variety: [-0.1505]
      commonest_colour: [-1.086]
      corner_bend: [0.1206]
      cut_off_figure: [-0.1014]
      dark_share: [0.3616]
      edge_tilt: [0.3423]
      even_texture: [0.16]
      figure_sizes: [-0.02567, 0.0004565, -0.01386, -0.04108, 0.02466, 0.06537, -0.1092, 0.01263, -0.0429, -0.1069, 0.1141, -0.1255, -0.008393, 0.7284, 0.03113, -0.03237, -0.004168, 0.02179, 0.03346, 0.05752, 0.053, -0.0492]
      fine_detail: [-0.1416]
      flat_share: [1.948]
      grass_at_bottom: [-0.3171]
      grass_at_top: [0.1238]
      grass_in_centre: [0.1526]
      grass_roughness: [-0.1161]
      grass_share: [-0.1071]
      grass_tone: [-0.2436, -0.07786, -0.02637]
      grass_underfoot: [-0.02798]
      open_grass: [-0.2815]
      patchiness: [0.197, -0.7537, 0.8386, 1.33, 0.7466, -0.4587, 0.7561, 0.9726, 0.7805, -0.285, 0.5508, 1.014, 0.2083, 0.4144, 0.5517, 0.1405, 0.9173, -0.6068, 0.4278, 0.7162, 1.282, 0.1188, -0.4936, 0.245, 0.005497, 0.6249, 0.02597, 0.4768, -0.3802, 1.478, -0.1591, 0.3083, 0.4496, 0.6073, -0.1196, 0.3321, 0.3537, 0.9368, -0.3346, 0.0395, -0.008914, 0.9484, -0.7282, 0.5302, -0.2731, 0.9082, 1.666, 1.375, 0.9485, 1.306, -1.65, 0.3336, 0.1902, -0.01541, -0.02658, -0.1155, -0.02809, -0.2345, 1.07, -1.015]
      pitch_share: [-0.08724]
      player_count: [0.01457]
      player_thickness: [-0.04713]
      saturation: [0.3358]
      shallow_focus: [0.6178]
      skin_share: [-0.3906]
      subject: [-0.191, -0.6419, 0.2034, 0.2038, -0.1227, -0.5093, 0.5074, 0.831, -0.3407, -0.1774, 0.4145, 0.5103, -0.3796, -0.2217, -0.5808, -0.3858, -0.2133, -0.6537, 0.1042, -0.6907, 0.5984, 0.3806, 0.003043, -0.2983, 0.09954, 0.6777, 0.05697, 0.03858, 0.0497, 0.366, -0.04155, -0.434, -0.03428, -0.1416, 0.01525, -0.4633, 0.06272, 0.005482, 0.05437, -0.3114, 0.08568, -0.2093, 0.203, 0.1217, -0.02217, -0.1671, -0.4305, -0.6392, 0.1212, -0.1595, 0.3869, 0.08598, 0.006619, 0.09071, -0.1619, 0.1187, -0.02695, -0.02192, 0.02041, 0.4081, -1.429, 0.747, 0.9612, 2.143, 2.031, -0.8553, 0.001567]
      tallest_player: [-0.03756]
      texture_layout: [-0.8424, -2.933, -2.262, -1.769, -0.2929, -2.705, -1.473, -1.475, 1.176, -0.7765, 0.3798, -0.2125, 2.602, 1.615, 0.7335, 1.604, -1.076, -1.482, 0.6458, -1.054, 1.901, 0.2574, 0.1328, 0.308, -0.3069, 1.36, 0.1235, 0.03616, -0.7321, 2.084, 0.9853, -1.373, 1.091, 1.358, 1.122, -1.832, 1.113, 3.593, 0.6364, -1.696, 1.067, 2.193, 0.637, -0.7852, -0.2542, 1.319, 0.6596, -0.4347, 0.5847, -0.07736, 0.3, 0.1204, -0.2611, -0.4425, 0.4471, -0.5338, 0.004979, 0.02249, 0.06486, 0.7707, -1.302, 0.4352, 0.9217, -0.2761, -0.7052, 0.1552, 0.7338, 1.438, -0.2111, 0.2249, 0.05683, 0.4819, 0.05533, 1.519, -0.9327, 0.08924, -1.512, -1.661, 0.1839, -0.06139, 1.136, 0.3237, 0.2981, 0.647, -1.088, 0.06701, -0.3239, -0.2128, 0.5686, -0.1426, -2.166, -0.5603, -0.3783, -0.5558, -1.986, -0.4662, -0.2978, -0.2753, -1.672, -0.5217, -0.8333, -1.753, -1.612, 0.3652, -1.612, -1.851, -3.687, -3.275, -1.2, -1.671, 1.922, 0.5779, -0.07394, 1.561, -1.823, 0.6077, -0.2634, -0.3213, -0.471, 1.716, -0.7606, -0.4027, 0.776, 0.7033, -0.3496, -0.107, 1.067, 3.522, -0.5205, 0.3464, 1.109, 1.833, -0.5703, 2.152, 0.1938, 1.032, 0.1664, -0.9056, 1.264, 0.2431, -0.1619, 0.2733, -0.1118, -1.166, 0.602, -0.4952, 0.06193, -0.001176, -0.2716, 0.892, -2.767, -4.005, -2.404, 3.198, -3.629, -3.153, -2.821, 10.86, -1.604, 0.1864, -0.5653, 9.959, -2.377, 0.5973, -4.074, 0.6642, 5.395, 2.316, 1.337, 5.236, 0.2876, 0.7306, -0.8808, -0.6953, -0.4578, 0.02584, 0.0482, -0.2758, 0.174, 0.3983]
      tones: [0.1872, -0.2438, 0.6017, 0.2282, 0.1483, -0.02637]
      typical_player: [-0.07068]
  outside_stadium:
    bias: -5.2781
    weights:
      coarseness: [-0.2602]
      colour_variety: [0.03091]
      commonest_colour: [-0.7779]
      corner_bend: [-0.0632]
      cut_off_figure: [0.05049]
      dark_share: [-0.6275]
      edge_tilt: [-1.629]
      even_texture: [-0.4098]
      figure_sizes: [0.03922, 0.04778, 0.2394, -0.144, -0.1383, -0.0009078, -0.03828, 0.1411, 0.01813, 0.0601, 0.4542, 0.1568, 0.1775, 0.9423, 0.4409, -0.0235, 0.03533, 0.08749, 0.06805, -0.008052, -0.1265, -0.154]
      fine_detail: [0.1297]
      flat_share: [2.568]
      grass_at_bottom: [-0.3339]
      grass_at_top: [0.1984]
      grass_in_centre: [-0.1522]
      grass_roughness: [0.03619]
      grass_share: [-0.1303]
      grass_tone: [-0.2161, -0.6964, -0.3853]
      grass_underfoot: [-0.7182]
      open_grass: [-0.6121]
      patchiness: [0.8992, -0.5992, 2.374, -1.52, -0.3559, 0.3853, 1.366, 0.643, -1.661, 1.282, 0.6892, 0.3841, -1.985, 2.983, 0.7305, 0.3826, 0.3128, -1.433, 0.616, -3.79, -1.246, -0.04025, 0.02402, -0.2783, -0.06604, -0.1503, 0.4377, 0.4449, 0.09677, -0.5294, 0.8844, -0.2413, 0.3986, 0.08176, 0.644, -0.3222, 0.1319, 0.9745, -0.3233, 0.1937, -0.08012, 0.8053, -1.539, 0.2421, -0.01594, 0.5621, 0.1806, 0.2491, 0.47, 4.007, -1.11, 1.01, 0.5927, 0.1914, -0.1168, -0.4148, -0.1938, -0.1591, -0.3029, -4.011]
      pitch_share: [-0.5667]
      player_count: [0.1613]
      player_thickness: [-0.06458]
      saturation: [-0.02558]
      shallow_focus: [0.4468]
      skin_share: [-0.3182]
      subject: [0.8115, -0.8226, -0.432, -0.5132, 0.8615, -0.4403, -0.03901, 0.1653, 0.2572, -0.2965, 0.2708, 0.05263, 0.2919, -0.7498, 0.03848, -0.0243, 0.8703, 0.4787, -0.8045, -1.521, -3.619, 0.89, -0.07838, 0.5166, -0.6572, 0.06847, 0.443, -0.008192, 0.0907, -1.066, 0.3609, -0.1803, -0.3849, 0.1297, 0.2704, -0.105, -0.2654, 0.414, 0.2367, -0.1304, -0.02792, 0.06243, 0.4639, -0.2449, 0.1406, -0.08407, 0.4207, 0.1854, 0.4774, 0.191, 1.272, -0.00774, -0.01626, -0.16, 0.5796, -0.03346, -0.03236, -0.1423, 0.3505, 0.853, -1.507, 1.891, 0.2792, -0.4055, 2.43, 0.1186, -0.3875]
      tallest_player: [-0.04664]
      texture_layout: [2.471, -1.07, -0.898, -0.5576, 1.898, -1.002, -0.7392, 1.919, 0.5232, -1.007, 0.1055, -0.322, 0.8324, -0.4978, 1.59, -2.451, 1.836, 1.662, 2.308, -3.155, -1.397, 0.8506, -1.206, -1.161, 2.989, 0.07624, 0.1995, -0.3396, 1.598, 0.383, 0.9732, 0.6172, -1.583, 2.57, -1.04, 1.14, -1.493, 3.661, -1.947, 1.613, -0.9069, 2.053, -1.606, 0.3355, -0.6439, 0.1215, 1.036, 0.4531, 1.021, 1.26, 4.725, -0.2848, 0.756, -0.05669, 3.282, -0.008594, -0.07843, -0.3333, 0.658, -1.625, -1.088, 0.7656, -3.003, 1.808, -2.727, 1.632, -2.608, -0.3642, -2.098, 2.325, -0.6885, -1.14, -1.037, 2.649, -0.6214, -0.4035, -0.3286, -0.6843, 0.4786, 4.333, 6.04, -0.8406, 0.2182, 1.048, -1.479, -0.2218, -0.1907, -0.413, 1.234, 6.973, -0.5916, 1.058, -1.76, -1.504, -1.859, 2.056, -2.157, -0.2881, -1.602, 1.324, -2.284, -1.739, 0.5672, 2.788, -1.049, -2.694, -1.941, -2.662, 1.777, -0.1726, 6.188, 0.4798, 0.6462, -1.203, -2.444, -0.5033, -0.7157, -1.02, 0.8057, 3.078, 0.8727, -1.131, -2.411, 1.523, -1.217, -0.824, -2.74, 1.063, -1.474, -0.1581, -1.448, -1.295, -0.6853, 0.9336, -0.7887, -1.857, 0.5744, -0.3257, 1.334, 3.198, 3.103, 0.1878, 1.188, 0.5498, 0.7901, -0.4694, -0.3069, -0.294, 1.135, 6.686, 2.394, -7.865, -3.401, -14.8, -2.241, 3.025, 3.152, 2.49, -11.76, 6.646, 0.9754, 14.58, -13.34, 1.542, -4.498, 5.907, -1.891, -6.974, -0.05345, -4.156, -6.219, -0.5006, -1.32, -1.029, -2.903, -2.973, 0.347, -0.3481, 0.3535, -3.55]
      tones: [0.7517, 0.3282, 2.003, -0.008401, -0.00755, -0.6501]
      typical_player: [-0.06765]
  on_pitch:
    bias: 5.9392
    weights:
      box_lines: [0.2191]
      coarseness: [-0.04444]
      colour_variety: [0.01103]
      commonest_colour: [0.4647]
      corner_bend: [-0.04484]
      cut_off_figure: [0.06293]
      dark_share: [0.02382]
      edge_tilt: [-0.2417]
      even_texture: [0.1294]
      figure_sizes: [0.07996, 0.004095, -0.1139, -0.02408, -0.03237, -0.06996, 0.04036, 0.001567, -0.006282, 0.06206, -0.245, -0.08522, -0.2906, -0.7368, -0.1389, 0.004714, -0.02272, -0.03745, -0.03561, -0.04319, -0.04277, -0.02385]
      fine_detail: [0.07467]
      flat_share: [-0.8412]
      grass_at_bottom: [0.3606]
      grass_at_top: [-0.1709]
      grass_in_centre: [0.05491]
      grass_roughness: [0.01357]
      grass_share: [0.1484]
      grass_tone: [-1.431, 0.454, -0.2086]
      grass_underfoot: [0.5019]
      halfway_line: [0.08649]
      open_grass: [0.4385]
      patchiness: [-0.02619, 0.5186, -0.4203, 0.5027, 0.09182, -0.02684, -0.2925, -0.5121, 0.4374, -0.3977, -0.1141, -0.1033, 0.3677, -0.966, -0.5606, -0.01596, 0.875, 1.123, -0.6253, -0.07599, -0.3792, 0.2602, -0.7261, -0.141, 0.3201, -0.1653, 0.01774, -0.3118, -0.1043, 0.6334, 0.05725, 0.1472, -0.01653, 0.151, -0.07818, -0.1942, -0.1695, -0.2588, 0.1362, -0.4188, -0.2808, -0.4527, 0.4496, -0.6457, -0.1898, -0.4585, 0.1246, 0.2382, 0.6099, -5.394, 0.5869, -0.2069, 0.01476, 0.2397, 0.3502, 0.2301, 0.143, 0.09454, -0.09659, 0.6992]
      perspective: [-0.04624, -0.02159, -0.01865, 0.01001, -0.006836, 0.01001, -0.01865, -0.02159, -0.04624, 0.004287, 0.07883, 0.1776, -0.2416, 0.2416, -0.1776, -0.07883, -0.004287, 0.2605, 0.08966, 0.2149, 0.2326, -0.1391, -0.007034, -0.4339, 0.06245, -0.4339, -0.007034, -0.1391, 0.2326, 0.2149, 0.08966, 0.2605, 0.07304, -0.1315, -0.117, 0.09165, 0.07244, -0.1173, -0.745, -0.1931, 0.1612, -0.06551, -0.06551, 0.1612, -0.1931, -0.745, -0.1173, 0.07244, 0.09165, -0.117, -0.1315, 0.07304, 0.1094, 0.1475, 0.148, 0.08124, 0.01648, -0.07562, -0.02175, 0.0404, -0.04168, -0.0917, -0.0917, -0.04168, 0.0404, -0.02175, -0.07562, 0.01648, 0.08124, 0.148, 0.1475, 0.1094, 0.09588, 0.0311, -0.1712, -0.2587, -0.2998, -0.03094, -0.07536, -0.05238, 0.07748, -0.008163, -0.008163, 0.07748, -0.05238, -0.07536, -0.03094, -0.2998, -0.2587, -0.1712, 0.0311, 0.09588, -0.03445, -0.5906, -0.2745, -0.2609, 0.0, -0.2609, -0.2745, -0.5906, -0.03445, 0.0121, 0.08211, 0.1149, 0.06465, 0.06465, 0.1149, 0.08211, 0.0121, -0.02093, 0.2058, 0.2549, 0.05539, 0.8711, -0.0328, -0.2996, 0.0, -0.2996, -0.0328, 0.8711, 0.05539, 0.2549, 0.2058, -0.02093, -0.1293, 0.1038, 0.2714, 0.1947, -0.03467, 0.4216, 0.9813, -0.6616, 0.04841, 0.5159, 0.5159, 0.04841, -0.6616, 0.9813, 0.4216, -0.03467, 0.1947, 0.2714, 0.1038, -0.1293, -0.5065, -0.1077, -0.24, -0.01178, 0.06056, 0.08505, 0.3111, 0.5027, -0.001821, 0.5977, 0.5977, -0.001821, 0.5027, 0.3111, 0.08505, 0.06056, -0.01178, -0.24, -0.1077, -0.5065, 0.1498, -0.0744, -0.1184, 0.08888, 0.2157, 0.601, 0.1796, 0.7636, 0.3465, -0.03731, -0.03731, 0.3465, 0.7636, 0.1796, 0.601, 0.2157, 0.08888, -0.1184, -0.0744, 0.1498, -0.1167, -0.06545, -0.03789, 0.01711, -0.006836, 0.002387, 0.002613, 0.02569, 0.03006, 0.07134, 0.04088, 0.1483, -0.1252, -0.02543, 0.01731, -0.04279, 0.08059, 0.1311, -0.01085, 0.101, 0.09847, 0.1345, -0.1674, -0.03232, 0.06245, -0.713, 0.2883, -0.4651, 0.2719, 0.2593, 0.1721, 0.2784, 0.06649, -0.1805, -0.07547, 0.04551, 0.01805, -0.01921, -0.6308, -0.3176, 0.2987, -0.1109, -0.01579, -0.07232, 0.2905, -0.4703, -0.1707, 0.1643, 0.09053, -0.1273, -0.008223, 0.06488, 0.1226, 0.1158, 0.04298, -0.01128, -0.03535, -0.1137, 0.002183, 0.1242, -0.01299, -0.07854, -0.09161, -0.05389, -0.06439, -0.03262, 0.1024, 0.1513, 0.2428, 0.2501, 0.1546, 0.08783, 0.1832, 0.02701, -0.053, -0.07842, -0.08092, 0.08008, -0.01298, -0.0001601, 0.05365, -0.01234, -0.002737, 0.08817, -0.0952, -0.1227, -0.1283, -0.3674, -0.2849, -0.2159, 0.02156, -0.01222]
      pitch_lines: [0.01062]
      pitch_share: [0.1967]
      player_count: [-0.04142]
      player_thickness: [0.01502]
      saturation: [-0.1214]
      shallow_focus: [-0.311]
      skin_share: [-0.08135]
      slanted_boards: [-0.1123]
      subject: [-0.0975, 0.3346, 0.1348, 0.04112, -0.1549, 0.2058, -0.2034, -0.1306, -0.05334, -0.2993, -0.5487, -0.3785, -0.0115, -0.1303, -0.1886, -0.1832, -0.3971, -0.1857, 0.1763, 0.3395, 1.093, -0.4163, 0.02286, -0.1752, 0.3582, -0.6926, -0.2177, -0.03264, -0.06763, 0.2847, -0.006941, 0.2002, 0.1983, 0.07467, 0.06707, 0.214, 0.1165, 0.1878, 0.03609, 0.1195, 0.02287, 0.1579, -0.06912, 0.07935, 0.05336, 0.05541, 0.1552, 0.3606, -0.268, 0.04825, -0.8124, -0.03025, 0.02623, 0.006206, -0.3889, -0.1276, 0.03721, 0.04937, -0.2378, -0.7292, 0.5666, -0.539, 0.6184, -0.2997, -1.063, -0.5479, 0.2667]
      tallest_player: [0.0633]
      texture_layout: [-1.091, 0.363, 0.5891, -0.0719, -0.6723, 0.5859, 0.598, 0.5106, -0.9054, 0.494, 0.2646, 0.7886, -2.091, 0.5733, -0.01624, 0.6266, -0.1837, 0.1195, -1.502, 1.632, 0.571, 0.08874, 0.423, 0.3585, -1.982, -0.9426, -0.1718, -0.08802, -2.251, -2.966, 0.5749, -0.1783, 0.7909, 0.4757, 0.9323, -0.7324, -0.09748, 1.011, 0.9128, -1.706, -0.6766, -0.259, 0.9177, -1.495, -0.07435, -0.6184, 0.5441, 0.897, -0.7701, -0.02954, -3.047, 0.01413, -0.2067, -0.05595, -1.761, -0.5283, 0.06916, 0.1044, -0.4231, -0.363, -0.314, -0.6798, 0.435, -0.1952, 0.5019, -0.01765, 0.7157, 1.534, 0.4722, -0.3594, 0.3709, 1.674, 0.1983, -1.073, 0.08717, 0.8908, 1.09, 1.536, -0.02308, -0.8236, -3.456, -0.2683, 0.2004, -0.6145, 0.8202, -0.007002, 0.2802, 0.3293, -0.3376, -2.447, -1.685, -0.4873, -0.227, -0.5282, -0.6993, 0.3513, 0.369, 0.3505, -0.4022, 0.7602, 0.4977, 1.529, -0.9142, 0.1471, -0.3207, 0.9326, 0.1663, 1.09, 0.02878, -0.8213, -4.221, -0.4838, -0.5078, -0.3695, 0.6259, 0.1994, 0.5593, 0.5297, -0.2485, -1.223, -0.3916, -0.02044, 0.6819, -0.1896, 0.1978, 0.0309, 0.2955, 0.7633, 0.1564, -0.7705, -0.3325, 0.4626, -0.2992, -1.301, -0.4501, -0.2628, 0.5387, 1.147, -1.114, -0.2213, -3.047, -0.1776, -0.2136, 0.3046, -0.8776, -0.353, 0.1789, 0.1872, -0.3171, -1.161, 2.176, 4.263, 3.422, 2.792, 5.269, 2.472, 2.421, -0.1633, 6.1, 1.279, 1.868, 0.4381, 3.023, -0.415, 0.6459, 2.776, 2.469, 3.554, -0.7698, -4.955, 0.712, -0.4319, -0.6987, -0.001158, 1.1, 0.9352, 0.4382, 0.05496, -0.4254, 1.224]
      tones: [-0.4209, 0.0745, -1.271, -0.172, -0.2367, 0.2301]
      typical_player: [0.08916]
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
