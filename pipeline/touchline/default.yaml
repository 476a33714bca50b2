# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, body_sizes: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, frozen_share: 1, full_height_figure: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, half_height_figure: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, portrait: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    bench: 0.05982449436302804
    close_up: 0.1471114850782343
    crowd: 0.07270539979071892
    goal_area: 0.22696905249613555
    graphic: 0.0614558809653047
    medium: 0.14768538302120318
    midfield: 0.16848166664840025
    other: 0.11576663763696819
  calibration:
    sharpness: 0.009240659764987386
    power: 1.0
  rules:
  - if: {subject_size: at least medium, dugout: fairly high, away_from_pitch: not very high}
    then: bench
    confidence: 0.20204957019202752
    support: 681.4118830410491
    lower_confidence: 0.22774026884176504
    lower_support: 644.4157022878829
  - if: {subject_size: above medium, dugout: very high, outside_stadium: not high}
    then: bench
    confidence: 0.48535194189589254
    support: 331.63650205527694
    lower_confidence: 0.6180536792137087
    lower_support: 192.961121983983
  - if: {shallow_focus: not very high, subject_size: above medium, outside_stadium: not high, on_pitch: not high}
    then: bench
    confidence: 0.20955366871946154
    support: 614.6731862347353
    lower_confidence: 0.23761418763964118
    lower_support: 490.5584770987844
  - if: {shallow_focus: not high, dugout: high, drawn: not very high, away_from_pitch: not very high}
    then: bench
    confidence: 0.2509304304133724
    support: 461.66901749429934
    lower_confidence: 0.38450980912723154
    lower_support: 282.154078243064
  - if: {shallow_focus: fairly low, dugout: fairly high}
    then: bench
    confidence: 0.21068796705933635
    support: 410.0467345339284
    lower_confidence: 0.2596883399867915
    lower_support: 361.40989835134707
  - if: {dark_share: above medium, crowd_texture: not high, dugout: high, outside_stadium: low}
    then: bench
    confidence: 0.36250309429498356
    support: 254.03005458809744
    lower_confidence: 0.6242458485336692
    lower_support: 153.3678652291071
  - if: {subject_size: at least medium, crowd_texture: at most medium, dugout: above medium, outside_stadium: at most medium}
    then: bench
    confidence: 0.2628213259070198
    support: 428.97005452062666
    lower_confidence: 0.32189845416130686
    lower_support: 281.0026084589984
  - if: {dark_share: above medium, saturation: at most medium, wide_angle: fairly low, crowd_texture: not very high}
    then: bench
    confidence: 0.22884677658836794
    support: 424.55837171479135
    lower_confidence: 0.24599408597180156
    lower_support: 343.77515097962316
  - if: {subject_size: high}
    then: bench
    confidence: 0.16755526409253244
    support: 393.95128381533044
    lower_confidence: 0.16552952879099614
    lower_support: 339.3650458408944
  - if: {near_players: at least medium, drawn: not high, outside_stadium: not high}
    then: close_up
    confidence: 0.3019509737938779
    support: 1428.2743672292966
    lower_confidence: 0.3456701180329549
    lower_support: 809.5202196164147
  - if: {grass_underfoot: fairly low, full_height_figure: high, subject_size: fairly high, crowd_texture: below medium}
    then: close_up
    confidence: 0.45244015488513595
    support: 771.504740574153
    lower_confidence: 0.5223675941522856
    lower_support: 359.7587957697155
  - if: {largest_face: fairly high, pitch_lines: fairly low, half_height_figure: high, away_from_pitch: at most medium}
    then: close_up
    confidence: 0.40155741047081595
    support: 870.9043275079866
    lower_confidence: 0.5553492501748206
    lower_support: 357.44670664390026
  - if: {wide_angle: low, near_players: high, crowd_texture: fairly low, dugout: at most medium}
    then: close_up
    confidence: 0.5110637445380404
    support: 498.8667903401172
    lower_confidence: 0.5831948507354778
    lower_support: 284.3039198094088
  - if: {full_height_figure: very high, subject_size: very high}
    then: close_up
    confidence: 0.5106315101528608
    support: 443.0632549987639
    lower_confidence: 0.5358482605774304
    lower_support: 166.09863926219128
  - if: {shallow_focus: very high, subject_size: very high}
    then: close_up
    confidence: 0.6128506542291365
    support: 368.6133747961729
    lower_confidence: 0.7295866872327934
    lower_support: 127.64100311697942
  - if: {action: high, grass_underfoot: fairly low, subject_size: fairly high}
    then: close_up
    confidence: 0.7017280772095714
    support: 309.1601107861737
    lower_confidence: 0.7302322307570874
    lower_support: 192.0092642235667
  - if: {player_thickness: high, crowd_texture: very low, dugout: not very high}
    then: close_up
    confidence: 0.5816459416994719
    support: 374.4170575997121
    lower_confidence: 0.684126579869631
    lower_support: 225.62528874635393
  - if: {player_count: below medium, coarseness: very high, subject_size: fairly high}
    then: close_up
    confidence: 0.4132380602586497
    support: 500.20389951822995
    lower_confidence: 0.44262955062566467
    lower_support: 166.68276508688896
  - if: {wide_angle: extremely low, subject_size: above medium}
    then: close_up
    confidence: 0.5016655912808553
    support: 278.1424355842605
    lower_confidence: 0.48841037738515214
    lower_support: 132.82649031736784
  - if: {player_count: fairly low, shallow_focus: high, near_players: fairly high}
    then: close_up
    confidence: 0.47023406002226986
    support: 353.5398054952784
    lower_confidence: 0.4770043272201133
    lower_support: 119.15866733860516
  - if: {largest_face: not very high, pitch_share: fairly low, shallow_focus: not very high, crowd_texture: very high}
    then: crowd
    confidence: 0.7045727780580336
    support: 379.9721970168608
    lower_confidence: 0.7991941488709672
    lower_support: 267.6594738407538
  - if: {grass_at_bottom: fairly low, wide_angle: below medium, outside_stadium: not very high, away_from_pitch: not high}
    then: crowd
    confidence: 0.2838494891665329
    support: 729.2020171681314
    lower_confidence: 0.33694875050012746
    lower_support: 507.75606572907645
  - if: {grass_at_bottom: below medium, crowd_texture: above medium, on_pitch: at most medium}
    then: crowd
    confidence: 0.21668382854988272
    support: 834.2032922448115
    lower_confidence: 0.24160331650333586
    lower_support: 820.6559741148118
  - if: {largest_face: below medium, even_texture: very high, crowd_texture: very high}
    then: crowd
    confidence: 0.8988649806361146
    support: 175.10407513292472
    lower_confidence: 0.9489046572705049
    lower_support: 133.2988751484095
  - if: {face_count: not very low, largest_face: at most medium, pitch_share: low, drawn: below medium}
    then: crowd
    confidence: 0.5005142568758253
    support: 347.75652030610763
    lower_confidence: 0.6537514107690111
    lower_support: 115.63567304722554
  - if: {skin_share: high}
    then: crowd
    confidence: 0.20869068714318428
    support: 400.43469143485055
    lower_confidence: 0.22746035084271218
    lower_support: 354.3201718342217
  - if: {full_height_figure: below medium, crowd_texture: high, drawn: at most medium, on_pitch: very low}
    then: crowd
    confidence: 0.3442543154558163
    support: 445.2692395028498
    lower_confidence: 0.4565829707648183
    lower_support: 114.61296521792579
  - if: {skin_share: high, grass_at_bottom: very low, full_height_figure: not very high, on_pitch: extremely low}
    then: crowd
    confidence: 0.5222356436949772
    support: 222.92082456454162
    lower_confidence: 0.550000618525535
    lower_support: 141.36745955802078
  - if: {face_count: fairly high, grass_share: very low, away_from_pitch: below medium}
    then: crowd
    confidence: 0.4732592446431319
    support: 187.75833528341656
    lower_confidence: 0.535837767763047
    lower_support: 95.0445776061922
  - if: {pitch_share: below medium, fine_detail: above medium, drawn: fairly low}
    then: crowd
    confidence: 0.19156662894310203
    support: 459.1452442172146
    lower_confidence: 0.23171209578294555
    lower_support: 176.37603689675115
  - if: {tallest_player: fairly low, wide_angle: fairly high}
    then: goal_area
    confidence: 0.3945953122779252
    support: 1194.3266307967674
    lower_confidence: 0.5504999355789217
    lower_support: 922.7569244662782
  - if: {edge_tilt: fairly high, pitch_share: fairly high, typical_player: below medium, near_players: fairly low}
    then: goal_area
    confidence: 0.9311877109925649
    support: 1089.9352220090448
    lower_confidence: 0.9824840087383249
    lower_support: 354.65458747885395
  - if: {corner_bend: high, pitch_share: fairly high, wide_angle: very high, outside_stadium: fairly low}
    then: goal_area
    confidence: 0.6905712618093834
    support: 1252.0258245228647
    lower_confidence: 0.9582262908043082
    lower_support: 371.24361105735284
  - if: {pitch_lines: extremely high, on_pitch: fairly high}
    then: goal_area
    confidence: 0.5045558417635727
    support: 1105.902193896491
    lower_confidence: 0.6602960451699199
    lower_support: 330.7626599232328
  - if: {coarseness: very low, near_players: below medium}
    then: goal_area
    confidence: 0.5128246046490123
    support: 762.8251711800758
    lower_confidence: 0.5456004966180754
    lower_support: 293.7859102761343
  - if: {pitch_share: high, player_thickness: at most medium, penalty_area: fairly high}
    then: goal_area
    confidence: 0.7475201796687393
    support: 655.3017857014797
    lower_confidence: 0.8734938692884331
    lower_support: 172.90266322426447
  - if: {slanted_boards: very high, wide_angle: at least medium}
    then: goal_area
    confidence: 0.6531598561132719
    support: 288.38838205869536
    lower_confidence: 0.9533988251730249
    lower_support: 201.15054189268977
  - if: {half_height_figure: extremely low, near_players: fairly low}
    then: goal_area
    confidence: 0.3877598105369211
    support: 645.1385372461368
    lower_confidence: 0.3472870630156274
    lower_support: 212.77086029659515
  - if: {even_texture: extremely low, on_pitch: low}
    then: graphic
    confidence: 0.6852191732104502
    support: 568.0483435421995
    lower_confidence: 0.7232429351257622
    lower_support: 442.9014622484198
  - if: {even_texture: at most medium, drawn: very high}
    then: graphic
    confidence: 0.4172999120725007
    support: 526.6438896633192
    lower_confidence: 0.758297241126295
    lower_support: 464.95098225283425
  - if: {flat_share: high, outside_stadium: very high}
    then: graphic
    confidence: 0.5664920493165848
    support: 553.1946837664766
    lower_confidence: 0.678975900823294
    lower_support: 426.5280661122496
  - if: {colour_variety: below medium, commonest_colour: not low, skin_share: at most medium, outside_stadium: fairly high}
    then: graphic
    confidence: 0.2830754039905825
    support: 552.4643961722624
    lower_confidence: 0.4906842576120461
    lower_support: 448.86713517367167
  - if: {frozen_share: above medium, pan_speed: low, face_count: fairly low, on_pitch: at most medium}
    then: graphic
    confidence: 0.8121687201489912
    support: 240.1063674690988
    lower_confidence: 0.893088908783253
    lower_support: 232.6117297186443
  - if: {frozen_share: above medium, pan_speed: low, skin_share: at most medium}
    then: graphic
    confidence: 0.412665545976341
    support: 239.83467029196726
    lower_confidence: 0.45452677834180966
    lower_support: 229.9398940457002
  - if: {skin_share: extremely low, drawn: fairly high, outside_stadium: very high}
    then: graphic
    confidence: 0.5138226660848368
    support: 158.5236464728315
    lower_confidence: 0.5522709607471306
    lower_support: 119.3739613141355
  - if: {cut_off_figure: not very high, wide_angle: at most medium, subject_size: below medium, on_pitch: above medium}
    then: medium
    confidence: 0.511986646993908
    support: 1306.0881316169362
    lower_confidence: 0.9031249493547511
    lower_support: 557.1838530179149
  - if: {full_height_figure: not high, near_players: above medium, subject_size: at most medium, drawn: below medium}
    then: medium
    confidence: 0.45429776588004145
    support: 1118.5274576403106
    lower_confidence: 0.6635862849612241
    lower_support: 402.70412536686837
  - if: {typical_player: fairly high, crowd_texture: low}
    then: medium
    confidence: 0.23091387383580686
    support: 1203.9957719934546
    lower_confidence: 0.32261112658850005
    lower_support: 555.0570664824705
  - if: {wide_angle: fairly low, near_players: at least medium, subject_size: not high, outside_stadium: not high}
    then: medium
    confidence: 0.2778340733952883
    support: 511.9944455690657
    lower_confidence: 0.4814164840580083
    lower_support: 379.5718010929294
  - if: {largest_face: fairly low, near_players: above medium}
    then: medium
    confidence: 0.31044703286110376
    support: 588.9250409759031
    lower_confidence: 0.25086959586665475
    lower_support: 146.30293509642092
  - if: {player_count: above medium, coarseness: low, wide_angle: above medium, penalty_area: below medium}
    then: midfield
    confidence: 0.5219544695680048
    support: 1019.0479374469487
    lower_confidence: 0.8488710523608906
    lower_support: 412.00259401075687
  - if: {pitch_share: fairly high, near_players: fairly low, on_pitch: at least medium}
    then: midfield
    confidence: 0.45851725110031144
    support: 1480.0395460649988
    lower_confidence: 0.5032846281184096
    lower_support: 677.0037347853118
  - if: {player_thickness: below medium, half_height_figure: extremely low, penalty_area: low}
    then: midfield
    confidence: 0.709660508493254
    support: 677.4746830093075
    lower_confidence: 0.80339318384303
    lower_support: 275.26001363110055
  - if: {tallest_player: fairly low, half_height_figure: fairly low, wide_angle: fairly high}
    then: midfield
    confidence: 0.32540954452065496
    support: 879.6700130300011
    lower_confidence: 0.503958649823249
    lower_support: 606.3911232110007
  - if: {typical_player: fairly low, wide_angle: high}
    then: midfield
    confidence: 0.4306783363913515
    support: 1014.1370663937989
    lower_confidence: 0.467794187969
    lower_support: 208.2885583539476
  - if: {box_lines: at most medium, halfway_line: very high, penalty_area: low, outside_stadium: below medium}
    then: midfield
    confidence: 0.7532320240859491
    support: 722.1416743468772
    lower_confidence: 0.984196360859239
    lower_support: 158.7260218639589
  - if: {outside_stadium: high}
    then: other
    confidence: 0.3873386820025327
    support: 1043.430882483693
    lower_confidence: 0.4676500164968411
    lower_support: 808.4436540617272
  - if: {drawn: not high, on_pitch: below medium, away_from_pitch: very high}
    then: other
    confidence: 0.7888034804626407
    support: 436.50235244475755
    lower_confidence: 0.9950695337480117
    lower_support: 229.1414309814113
  - if: {flat_share: at most medium, away_from_pitch: very high}
    then: other
    confidence: 0.7909698035915164
    support: 400.04534943564727
    lower_confidence: 0.9886759369387089
    lower_support: 272.23591390811
  - if: {colour_variety: not very high, pitch_lines: not very high, on_pitch: fairly low}
    then: other
    confidence: 0.2247433082661049
    support: 1218.3107906592911
    lower_confidence: 0.278332066053385
    lower_support: 811.5776654961446
  - if: {colour_variety: not high, grass_share: low, away_from_pitch: very high}
    then: other
    confidence: 0.7681682039221415
    support: 348.3740116661315
    lower_confidence: 0.8143277456610375
    lower_support: 210.92509152722934
  - if: {dark_share: fairly high, away_from_pitch: extremely high}
    then: other
    confidence: 0.8968604525687603
    support: 286.54806663776304
    lower_confidence: 0.9648188066464951
    lower_support: 115.49452677505215
  - if: {flat_share: below medium, outside_stadium: above medium, on_pitch: not high}
    then: other
    confidence: 0.21115101460681032
    support: 514.9676167396242
    lower_confidence: 0.41276483247453166
    lower_support: 466.51186399330436
  - if: {colour_variety: nil}
    then: other
    support: 4268.0
  variables:
    action:
      high: {upper: {rising: [-1.439, -1.016]}, lower: {rising: [-1.296, -0.873]}}
    frozen_share:
      above medium: {upper: {rising: [0.39, 0.509]}, lower: {rising: [0.437, 0.557]}}
    pan_speed:
      low: {upper: {falling: [-4.823, -4.403]}, lower: {falling: [-4.958, -4.538]}}
    colour_variety:
      nil: {falling: [0.005, 0.02]}
      below medium: {upper: {falling: [2.325, 3.246]}, lower: {falling: [1.953, 2.874]}}
      not high: {upper: {falling: [2.64, 4.8]}, lower: {falling: [1.68, 3.84]}}
      not very high: {upper: {falling: [2.93, 4.94]}, lower: {falling: [2.21, 4.22]}}
    commonest_colour:
      not low: {upper: {rising: [0.071, 0.216]}, lower: {rising: [0.135, 0.28]}}
    dark_share:
      above medium: {upper: {rising: [0.0366, 0.0901]}, lower: {rising: [0.0541, 0.1077]}}
      fairly high: {upper: {rising: [-0.047, 0.147]}, lower: {rising: [0.047, 0.242]}}
    face_count:
      fairly low: {upper: {falling: [1.688, 2.118]}, lower: {falling: [1.524, 1.953]}}
      not very low: {upper: {rising: [-0.019, 0.575]}, lower: {rising: [0.201, 0.795]}}
      fairly high: {upper: {rising: [1.81, 3.03]}, lower: {rising: [2.34, 3.56]}}
    largest_face:
      fairly low: {upper: {falling: [2.28, 5.34]}, lower: {falling: [0.8, 3.86]}}
      below medium: {upper: {falling: [4.27, 5.45]}, lower: {falling: [3.81, 5.0]}}
      at most medium: {upper: {falling: [5.0, 8.12]}, lower: {falling: [3.38, 6.5]}}
      not very high: {upper: {falling: [6.96, 9.64]}, lower: {falling: [5.95, 8.63]}}
      fairly high: {upper: {rising: [1.79, 8.35]}, lower: {rising: [4.08, 10.64]}}
    saturation:
      at most medium: {upper: {falling: [0.5089, 0.5899]}, lower: {falling: [0.4784, 0.5594]}}
    skin_share:
      extremely low: {upper: {falling: [0.00116, 0.00722]}, lower: {falling: [-0.00116, 0.00489]}}
      at most medium: {upper: {falling: [0.2518, 0.3206]}, lower: {falling: [0.2277, 0.2965]}}
      high: {upper: {rising: [0.334, 0.442]}, lower: {rising: [0.37, 0.479]}}
    box_lines:
      at most medium: {upper: {falling: [0.155, 0.808]}, lower: {falling: [-0.155, 0.499]}}
    halfway_line:
      very high: {upper: {rising: [-0.17, 1.21]}, lower: {rising: [0.43, 1.8]}}
    pitch_lines:
      fairly low: {upper: {falling: [0.23, 1.68]}, lower: {falling: [-0.22, 1.23]}}
      not very high: {upper: {falling: [2.04, 6.79]}, lower: {falling: [-0.31, 4.44]}}
      extremely high: {upper: {rising: [0.29, 4.9]}, lower: {rising: [1.72, 6.34]}}
    slanted_boards:
      very high: {upper: {rising: [1.955, 2.377]}, lower: {rising: [2.097, 2.519]}}
    corner_bend:
      high: {upper: {rising: [-0.119, 0.528]}, lower: {rising: [0.119, 0.766]}}
    edge_tilt:
      fairly high: {upper: {rising: [0.039, 0.175]}, lower: {rising: [0.087, 0.223]}}
    grass_at_bottom:
      very low: {upper: {falling: [7.4e-06, 4.99e-05]}, lower: {falling: [-7.4e-06, 3.51e-05]}}
      fairly low: {upper: {falling: [0.092, 0.621]}, lower: {falling: [-0.092, 0.437]}}
      below medium: {upper: {falling: [0.756, 0.981]}, lower: {falling: [0.682, 0.906]}}
    grass_share:
      very low: {upper: {falling: [3.9e-06, 2.44e-05]}, lower: {falling: [-3.9e-06, 1.66e-05]}}
      low: {upper: {falling: [0.0153, 0.0889]}, lower: {falling: [-0.0153, 0.0583]}}
    grass_underfoot:
      fairly low: {upper: {falling: [0.13, 1.107]}, lower: {falling: [-0.13, 0.846]}}
    pitch_share:
      low: {upper: {falling: [0.0012, 0.00735]}, lower: {falling: [-0.0012, 0.00494]}}
      fairly low: {upper: {falling: [0.135, 0.462]}, lower: {falling: [0.028, 0.354]}}
      below medium: {upper: {falling: [0.457, 0.701]}, lower: {falling: [0.375, 0.619]}}
      fairly high: {upper: {rising: [0.313, 0.889]}, lower: {rising: [0.536, 1.111]}}
      high: {upper: {rising: [0.63, 0.94]}, lower: {rising: [0.748, 1.058]}}
    cut_off_figure:
      not very high: {upper: {falling: [-0.644, 0.192]}, lower: {falling: [-1.095, -0.258]}}
    player_count:
      fairly low: {upper: {falling: [0.25, 1.71]}, lower: {falling: [-0.25, 1.21]}}
      below medium: {upper: {falling: [1.521, 2.113]}, lower: {falling: [1.325, 1.917]}}
      above medium: {upper: {rising: [-0.38, 2.73]}, lower: {rising: [0.48, 3.6]}}
    player_thickness:
      below medium: {upper: {falling: [-2.973, -2.058]}, lower: {falling: [-3.325, -2.409]}}
      at most medium: {upper: {falling: [-2.492, -2.146]}, lower: {falling: [-2.607, -2.261]}}
      high: {upper: {rising: [-2.141, -1.746]}, lower: {rising: [-1.992, -1.597]}}
    tallest_player:
      fairly low: {upper: {falling: [-3.36, -0.39]}, lower: {falling: [-3.65, -0.69]}}
    typical_player:
      fairly low: {upper: {falling: [-3.06, -1.01]}, lower: {falling: [-3.96, -1.91]}}
      below medium: {upper: {falling: [-3.18, -0.48]}, lower: {falling: [-3.84, -1.13]}}
      fairly high: {upper: {rising: [-4.45, -1.0]}, lower: {rising: [-2.56, 0.89]}}
    full_height_figure:
      below medium: {upper: {falling: [0.231, 0.669]}, lower: {falling: [-0.001, 0.438]}}
      not high: {upper: {falling: [0.338, 0.925]}, lower: {falling: [0.024, 0.611]}}
      not very high: {upper: {falling: [0.545, 0.659]}, lower: {falling: [0.501, 0.614]}}
      high: {upper: {rising: [0.094, 0.607]}, lower: {rising: [0.249, 0.762]}}
      very high: {upper: {rising: [0.188, 0.872]}, lower: {rising: [0.388, 1.072]}}
    half_height_figure:
      extremely low: {upper: {falling: [0.054, 0.516]}, lower: {falling: [-0.049, 0.413]}}
      fairly low: {upper: {falling: [0.222, 0.687]}, lower: {falling: [0.052, 0.518]}}
      high: {upper: {rising: [0.182, 0.84]}, lower: {rising: [0.404, 1.062]}}
    coarseness:
      very low: {upper: {falling: [-0.399, 0.321]}, lower: {falling: [-0.591, 0.129]}}
      low: {upper: {falling: [-0.224, 0.72]}, lower: {falling: [-0.539, 0.405]}}
      very high: {upper: {rising: [0.338, 1.098]}, lower: {rising: [0.576, 1.336]}}
    even_texture:
      extremely low: {upper: {falling: [-3.506499, -3.50613]}, lower: {falling: [-3.506617, -3.506247]}}
      at most medium: {upper: {falling: [-2.924, -2.8]}, lower: {falling: [-2.965, -2.842]}}
      very high: {upper: {rising: [-2.639, -2.324]}, lower: {rising: [-2.511, -2.196]}}
    fine_detail:
      above medium: {upper: {rising: [-2.851, -2.359]}, lower: {rising: [-2.643, -2.151]}}
    flat_share:
      below medium: {upper: {falling: [0.00329, 0.00918]}, lower: {falling: [0.00149, 0.00738]}}
      at most medium: {upper: {falling: [0.0078, 0.0487]}, lower: {falling: [-0.0078, 0.033]}}
      high: {upper: {rising: [0.0469, 0.1265]}, lower: {rising: [0.0736, 0.1532]}}
    shallow_focus:
      fairly low: {upper: {falling: [-0.0519, 0.0122]}, lower: {falling: [-0.0751, -0.011]}}
      not high: {upper: {falling: [0.158, 0.261]}, lower: {falling: [0.12, 0.224]}}
      not very high: {upper: {falling: [0.2963, 0.3868]}, lower: {falling: [0.2668, 0.3573]}}
      high: {upper: {rising: [-0.029, 0.207]}, lower: {rising: [0.047, 0.284]}}
      very high: {upper: {rising: [-0.149, 0.574]}, lower: {rising: [0.062, 0.784]}}
    wide_angle:
      extremely low: {upper: {falling: [0.0025, 0.00915]}, lower: {falling: [0.00028, 0.00693]}}
      low: {upper: {falling: [0.018, 0.0709]}, lower: {falling: [-0.0045, 0.0484]}}
      fairly low: {upper: {falling: [0.0298, 0.0485]}, lower: {falling: [0.0236, 0.0423]}}
      below medium: {upper: {falling: [0.076, 0.546]}, lower: {falling: [-0.074, 0.396]}}
      at most medium: {upper: {falling: [0.18, 1.163]}, lower: {falling: [-0.17, 0.814]}}
      at least medium: {upper: {rising: [-0.064, 0.427]}, lower: {rising: [0.193, 0.684]}}
      above medium: {upper: {rising: [-0.135, 0.837]}, lower: {rising: [0.18, 1.153]}}
      fairly high: {upper: {rising: [-0.102, 0.838]}, lower: {rising: [0.213, 1.153]}}
      high: {upper: {rising: [0.303, 0.802]}, lower: {rising: [0.539, 1.039]}}
      very high: {upper: {rising: [0.383, 0.906]}, lower: {rising: [0.566, 1.088]}}
    penalty_area:
      low: {upper: {falling: [0.13, 0.386]}, lower: {falling: [0.018, 0.274]}}
      below medium: {upper: {falling: [0.46, 0.706]}, lower: {falling: [0.328, 0.575]}}
      fairly high: {upper: {rising: [0.129, 0.869]}, lower: {rising: [0.373, 1.112]}}
    near_players:
      fairly low: {upper: {falling: [0.132, 0.545]}, lower: {falling: [-0.122, 0.291]}}
      below medium: {upper: {falling: [0.412, 0.866]}, lower: {falling: [0.179, 0.632]}}
      at least medium: {upper: {rising: [0.087, 0.704]}, lower: {rising: [0.428, 1.045]}}
      above medium: {upper: {rising: [0.044, 0.825]}, lower: {rising: [0.35, 1.132]}}
      fairly high: {upper: {rising: [0.789, 0.969]}, lower: {rising: [0.85, 1.03]}}
      high: {upper: {rising: [0.9253, 0.9856]}, lower: {rising: [0.9455, 1.0058]}}
    subject_size:
      below medium: {upper: {falling: [0.128, 0.571]}, lower: {falling: [-0.115, 0.328]}}
      at most medium: {upper: {falling: [0.496, 0.979]}, lower: {falling: [0.323, 0.806]}}
      not high: {upper: {falling: [0.553, 1.043]}, lower: {falling: [0.386, 0.876]}}
      at least medium: {upper: {rising: [0.159, 0.469]}, lower: {rising: [0.261, 0.571]}}
      above medium: {upper: {rising: [0.389, 0.779]}, lower: {rising: [0.518, 0.908]}}
      fairly high: {upper: {rising: [0.417, 0.917]}, lower: {rising: [0.579, 1.079]}}
      high: {upper: {rising: [0.8142, 0.8922]}, lower: {rising: [0.8396, 0.9176]}}
      very high: {upper: {rising: [0.867, 0.973]}, lower: {rising: [0.901, 1.007]}}
    crowd_texture:
      very low: {upper: {falling: [0.0379, 0.1032]}, lower: {falling: [0.0156, 0.0809]}}
      low: {upper: {falling: [0.047, 0.316]}, lower: {falling: [-0.025, 0.244]}}
      fairly low: {upper: {falling: [0.1365, 0.1949]}, lower: {falling: [0.1169, 0.1754]}}
      below medium: {upper: {falling: [0.098, 0.568]}, lower: {falling: [-0.062, 0.408]}}
      at most medium: {upper: {falling: [0.256, 0.375]}, lower: {falling: [0.193, 0.312]}}
      not high: {upper: {falling: [0.366, 0.556]}, lower: {falling: [0.291, 0.48]}}
      not very high: {upper: {falling: [0.579, 0.822]}, lower: {falling: [0.496, 0.738]}}
      above medium: {upper: {rising: [0.1158, 0.1981]}, lower: {rising: [0.1461, 0.2284]}}
      high: {upper: {rising: [-0.118, 0.71]}, lower: {rising: [0.237, 1.064]}}
      very high: {upper: {rising: [0.583, 0.761]}, lower: {rising: [0.663, 0.841]}}
    dugout:
      at most medium: {upper: {falling: [0.162, 0.503]}, lower: {falling: [0.048, 0.388]}}
      not very high: {upper: {falling: [0.484, 0.678]}, lower: {falling: [0.409, 0.603]}}
      above medium: {upper: {rising: [0.1152, 0.1792]}, lower: {rising: [0.1365, 0.2004]}}
      fairly high: {upper: {rising: [0.1294, 0.2192]}, lower: {rising: [0.1591, 0.2489]}}
      high: {upper: {rising: [0.108, 0.555]}, lower: {rising: [0.256, 0.703]}}
      very high: {upper: {rising: [0.42, 0.597]}, lower: {rising: [0.513, 0.69]}}
    drawn:
      fairly low: {upper: {falling: [0.0138, 0.056]}, lower: {falling: [-0.0085, 0.0338]}}
      below medium: {upper: {falling: [0.023, 0.0965]}, lower: {falling: [-0.0177, 0.0558]}}
      at most medium: {upper: {falling: [0.054, 0.0865]}, lower: {falling: [0.0384, 0.0709]}}
      not high: {upper: {falling: [0.034, 0.176]}, lower: {falling: [-0.023, 0.119]}}
      not very high: {upper: {falling: [0.0865, 0.1497]}, lower: {falling: [0.0566, 0.1198]}}
      fairly high: {upper: {rising: [0.0389, 0.0718]}, lower: {rising: [0.0519, 0.0849]}}
      very high: {upper: {rising: [-0.033, 0.938]}, lower: {rising: [0.064, 1.035]}}
    outside_stadium:
      low: {upper: {falling: [0.08, 0.1734]}, lower: {falling: [0.0372, 0.1307]}}
      fairly low: {upper: {falling: [0.054, 0.363]}, lower: {falling: [-0.05, 0.26]}}
      below medium: {upper: {falling: [0.148, 0.309]}, lower: {falling: [0.095, 0.256]}}
      at most medium: {upper: {falling: [0.125, 0.914]}, lower: {falling: [-0.112, 0.676]}}
      not high: {upper: {falling: [0.47, 0.988]}, lower: {falling: [0.283, 0.802]}}
      not very high: {upper: {falling: [0.474, 1.062]}, lower: {falling: [0.294, 0.882]}}
      above medium: {upper: {rising: [-0.004, 0.13]}, lower: {rising: [0.04, 0.174]}}
      fairly high: {upper: {rising: [-0.058, 0.908]}, lower: {rising: [0.087, 1.053]}}
      high: {upper: {rising: [0.05, 0.812]}, lower: {rising: [0.231, 0.993]}}
      very high: {upper: {rising: [0.158, 0.873]}, lower: {rising: [0.357, 1.072]}}
    on_pitch:
      extremely low: {upper: {falling: [0.0658, 0.1247]}, lower: {falling: [0.035, 0.0939]}}
      very low: {upper: {falling: [0.053, 0.356]}, lower: {falling: [-0.052, 0.251]}}
      low: {upper: {falling: [0.154, 1.092]}, lower: {falling: [-0.154, 0.784]}}
      fairly low: {upper: {falling: [0.191, 1.063]}, lower: {falling: [-0.103, 0.768]}}
      below medium: {upper: {falling: [0.256, 1.158]}, lower: {falling: [-0.07, 0.833]}}
      at most medium: {upper: {falling: [0.525, 0.902]}, lower: {falling: [0.4, 0.777]}}
      not high: {upper: {falling: [0.646, 1.039]}, lower: {falling: [0.529, 0.921]}}
      at least medium: {upper: {rising: [-0.077, 0.83]}, lower: {rising: [0.255, 1.162]}}
      above medium: {upper: {rising: [0.255, 0.814]}, lower: {rising: [0.495, 1.054]}}
      fairly high: {upper: {rising: [0.571, 0.93]}, lower: {rising: [0.706, 1.064]}}
    away_from_pitch:
      below medium: {upper: {falling: [0.037, 0.212]}, lower: {falling: [-0.037, 0.138]}}
      at most medium: {upper: {falling: [0.082, 0.224]}, lower: {falling: [0.033, 0.175]}}
      not high: {upper: {falling: [0.145, 1.022]}, lower: {falling: [-0.145, 0.732]}}
      not very high: {upper: {falling: [0.276, 1.005]}, lower: {falling: [0.031, 0.759]}}
      very high: {upper: {rising: [0.077, 0.557]}, lower: {rising: [0.208, 0.687]}}
      extremely high: {upper: {rising: [0.9999142, 0.9999878]}, lower: {rising: [0.9999387, 1.0000122]}}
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
      sharpness: 1.42
      power: 1.0
    rules:
    - if: {view: wide, near_players: low}
      then: live
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.85
    - if: {closes_with: cut}
      then: live
      weight: 0.77
    - if: {view: wide}
      then: live
      weight: 0.64
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.58
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.55
    - if: {opens_with: dissolve}
      then: replay
      weight: 0.52
    - if: {view: near, grass_underfoot: high}
      then: replay
      weight: 0.48
    - if: {view: near, seconds: short, shot_after: wide}
      then: live
      weight: 0.48
    - if: {view: near, seconds: short, shot_before: wide, shot_after: wide}
      then: live
      weight: 0.46
    - if: {view: near, grass_underfoot: high, opens_with: dissolve}
      then: replay
      weight: 0.45
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.44
    - if: {view: near, subject_size: whole_players, seconds: long}
      then: replay
      weight: 0.44
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.42
    - if: {view: near, grass_underfoot: high, closes_with: dissolve}
      then: replay
      weight: 0.4
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.39
    - if: {view: near, seconds: short, shot_before: wide}
      then: live
      weight: 0.39
    - if: {view: near, subject_size: large, seconds: long}
      then: live
      weight: 0.39
    - if: {opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.38
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.35
    - if: {view: near, grass_underfoot: high, seconds: very_long}
      then: replay
      weight: 0.35
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.34
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.29
    - if: {opens_with: cut}
      then: live
      weight: 0.26
    - if: {view: wide, opens_with: dissolve, closes_with: dissolve}
      then: replay
      weight: 0.25
    - if: {view: near, grass_underfoot: high, seconds: long}
      then: replay
      weight: 0.2
    - if: {view: wide, seconds: short}
      then: replay
      weight: 0.19
    - if: {opens_with: logo}
      then: replay
      weight: 0.19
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
      weight: 0.14
    - if: {view: near, grass_underfoot: high, shot_before: close_up}
      then: replay
      weight: 0.13
    - if: {view: wide, seconds: very_long}
      then: live
      weight: 0.1
    - if: {view: near, seconds: brief}
      then: live
      weight: 0.06
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.04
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
      sharpness: 1.28
      power: 1.0
    rules:
    - if: {view: near, grass_underfoot: high}
      then: replay
    - if: {view: wide, grass_at_top: high}
      then: replay
      weight: 0.85
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.77
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.77
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.68
    - if: {view: near, camera_speed: moving, action: slow}
      then: replay
      weight: 0.68
    - if: {view: wide, near_players: high}
      then: replay
      weight: 0.68
    - if: {view: near, subject_size: large}
      then: live
      weight: 0.62
    - if: {view: near, grass_underfoot: low}
      then: live
      weight: 0.47
    - if: {view: near, camera_speed: still}
      then: live
      weight: 0.46
    - if: {view: near, action: fast}
      then: live
      weight: 0.35
    - if: {view: wide, near_players: high, camera_speed: moving}
      then: replay
      weight: 0.3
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
    bias: -2.8142
    weights:
      body_sizes: -1.112 -0.3723 -0.002511 0.09535 0.297 0.2663 -0.08677 -0.04357 0.007525 0.01383 -0.01577 0.0246 0.03483 -0.08147 -0.4095 -0.08547 -0.01169 0.03195 -0.09177 -0.001491 -0.141 -0.3557
      coarseness: '-0.1398'
      colour_variety: '-0.000786'
      commonest_colour: '0.04066'
      corner_bend: '-0.002313'
      cut_off_figure: '-0.0148'
      dark_share: '-0.07145'
      edge_tilt: '0.8548'
      even_texture: '-0.01003'
      face_count: '-0.01966'
      figure_sizes: -0.0369 -0.008033 0.07552 0.01138 0.08037 0.1284 -0.04574 -0.07303 -0.02808 -0.02691 -0.0376 -0.0368 0.0157 0.2578 0.4092 -0.3675 -0.4683 0.002068 -0.02046 -0.04982 -0.0582 -0.01923 0.003533 0.009261
      fine_detail: '0.07'
      flat_share: '0.02658'
      full_height_figure: '0.297'
      grass_at_bottom: '0.1175'
      grass_at_top: '-0.04763'
      grass_in_centre: '0.1519'
      grass_roughness: '0.04818'
      grass_share: '0.1352'
      grass_tone: 0.06854 0.1029 -0.1821
      grass_underfoot: '0.06448'
      half_height_figure: '-0.002511'
      largest_face: '-0.01552'
      open_grass: '0.1484'
      patches: -0.02908 0.006519 0.01451 0.01163 -0.07648 -0.04086 -0.02872 -0.04153
      pitch_share: '0.1054'
      player_count: '0.08178'
      player_thickness: '-0.08089'
      portrait: 0.06961 -0.02468 -0.02894 -0.1423 -0.1356 -0.001792 -0.003073 -0.02175 -0.2154 -0.09011 0.03424 -0.3425 -0.007711 -0.1511 -0.02265 0.1437 0.3676 -0.04872 0.1946 -0.03897 0.07056 0.3129 -0.04174 0.234 -0.06376 0.02034 -0.09849 -0.005891 0.02414 0.02008 0.00931 0.03353 0.02577 0.1516 0.09252 0.002739 0.2997 0.01505 0.1701 0.05568 -0.04516 -0.4325 0.0668 -0.1757 0.1302 -0.04001 -0.353 0.08291 0.0254 0.1655 -0.06525 -0.3368 0.1006 -0.01801 0.1771 -0.07871 -0.6739 0.1315 -0.109 0.2091 4.756e-05 -0.1305 0.05646 -0.05204 0.1167 -0.00372 -0.07257 0.06818 -0.0177 0.1359 -0.02574 -0.2655 0.05852 0.0143 0.1203 0.1049 0.1799 0.01819 0.09531 0.05941 0.03245 0.1452 0.02703 0.08386 0.07223 -0.00968 0.1072 0.0298 0.05659 0.07679 0.4357 -0.1294
      saturation: '-0.114'
      shallow_focus: '0.05894'
      skin_share: '-0.04078'
      tallest_player: '-0.07042'
      texture_layout: 0.06697 0.07329 0.04238 0.07433 0.04663 0.04667 -0.0004198 0.0488 0.01233 0.03057 -0.02563 -0.004031 0.007738 0.05224 -0.002734 -0.04104 0.3058 0.2165 -0.02291 0.01311 -0.02222 0.01365 0.03121 0.01124 -0.03412 -0.03529 -0.01198 -0.00807 -0.1226 0.2531 -0.01678 -0.04732 0.03145 -0.01143 -0.04293 0.01749 -0.04972 -0.01715 -0.07886 -0.0397 -0.09253 -0.07402 -0.07832 -0.06028 -0.1345 -0.1188 -0.05677 -0.01379 -0.09979 -0.08538 -0.08352 -0.06906 0.08303 -0.1863 -0.2676 -0.04691 -0.01649 -0.05456 0.02962 -0.006743 0.04731 0.03686 -0.01365 0.6014 -0.01318 0.02749 0.05579 -0.142 0.05554 0.07359 0.005614 0.0741 0.008829 0.01882 -0.02477 0.03463 0.002267 0.01827 -0.01423 -0.01598 0.0609 0.01902 -0.01497 0.0148 -0.0716 -0.02907 -0.02707 -0.09577 -0.1696 -0.03057 0.012 -0.03126 0.02795 -0.03215 0.03438 0.02827 0.008981 0.4437 -0.02109 -0.02325 -0.06976 0.0243 0.03768 0.07262 0.01673 0.03409 0.01329 0.02663 -0.009105 0.03787 -0.01434 0.02213 -0.01227 -0.01426 0.01102 0.06118 0.005819 0.015 0.04027 0.04804 -0.07075 0.02162 -0.1068 -0.02597 0.0497 0.02183 -0.0001884 -0.03616 0.01204 0.009954 -0.02881 -0.02913 -0.01321 -0.01728 0.148 0.008851 0.05179 0.0823 0.01338 0.07573 -0.002819 0.005299 -0.04729 0.001723 -0.01191 -0.0007861 -0.06505 -0.06575 0.01328 0.0313 -0.04177 -0.03775 0.07537 0.05361 0.01799 -0.08839 -0.2174 -0.03817 -0.002799 -0.03333 0.01036 -0.02708 0.03544 0.02662 -0.003974 0.4001 -0.01332 -0.01132 0.02818 -0.05285
      texture_mix: 0.2938 0.9072 -0.1762 0.3492 0.304 0.0365 1.022 0.759 0.566 0.2351 0.1438 0.7632 0.3034 1.343 0.07304 0.05054 -0.2798 0.02301 -0.8239 0.04205 -0.123 -0.3064 -0.1761 -0.1876 -0.2614 -0.2721 0.1817 0.1232 0.1594 0.2965 0.09771 0.2466 0.9382 -0.795 -0.1514 -0.04963 -0.08419 -1.019 -0.4954 0.781 -0.1517 -0.1446 -0.2364 0.8307 0.1708 -0.1642 -0.1285 0.963 -0.1854 -0.7601 -0.2754 0.1655 -1.207 0.06721 0.04965 -1.017 -0.4719 0.1431 -0.3359 -0.6132 -0.08316 -0.09387 -0.3407 -0.3657 0.1271 0.288 0.05692 -0.03485 0.4289 0.7567 0.4536 0.4549 0.0611 -0.2281 0.3918 -0.6985 -0.03273 0.1598 -0.9016 -0.6857 -0.8135 -0.4605 -0.4389 -0.6765 0.3719 -0.8287 -0.3947 -0.3986 -1.208 -0.04778 -0.2768 -0.03764 0.4473 -0.249 0.3934 0.2216 0.115 -0.8859 0.5384 0.3989 -0.1001 0.07092 -0.2232 0.04332 0.02386 -0.4277 0.3731 1.074 -0.3504 -0.8125 0.6749 0.5643 0.05728 -0.5719 0.4562 -0.08936 -0.2049 -0.3765 0.1463 -0.0003892 -0.8344 -0.02578 1.235 0.6837 0.4045 -0.1117 0.07134 0.2396 -0.5998 -0.1978 0.4103 -0.2249 -0.3075 -0.1319 -0.04836 0.1104 0.03657 0.6299 0.719 0.6645 0.2482 0.8724 0.5232 0.2432 0.3479 -0.5347 -0.287 1.138 -0.8466 -0.3379 -0.3109 -0.01058 0.07854 -0.05603 1.239 1.087 0.4828 0.4049 1.298 0.201 0.2624 0.07779 -0.4146 -0.6905 0.5553 -0.8738 0.01734 -0.7964 -0.04704 -0.02874 -0.008665 -0.399 -0.0307 -0.05236 -0.08482 -0.8852 0.6363 0.5795 -0.4728 -0.6222 1.371 0.1059 -0.1021 0.3514 0.8451 0.2941 0.2026 -0.2708 -0.5792 -0.06124 1.933 0.7151 0.6373 0.5693 1.997 0.458 1.748 -0.517 1.971 2.651 2.53 0.3247 -0.7847 -0.7621 -0.5707 -0.3431 0.4327 0.3593 0.1635 -0.1737 1.764 2.04 2.194 2.85 1.622 1.646 1.846 1.391 -0.6704 0.00149 0.2519 1.176 -1.048 -0.2576 1.575 0.3879 0.9247 1.009 0.2205 0.2862 -0.1042 0.05995 0.2942 -0.06979 -0.2902 0.6161 0.7189 -0.07539 0.1726 0.438 0.1015 -0.2088 -0.5221 0.4062 -0.4183 -0.5018 -0.3093 0.2722 0.002527 0.1708 -0.04173 -0.1234 -0.06442 0.4316 -0.4044 -0.234 0.01723 -0.1851 0.1552 -0.3395 0.5429 -0.1261 -0.1261 0.4803 0.4774 -0.4794 -0.3079 -0.6826 -0.02477 0.2536 -0.115 0.2419 -0.14 0.2702 0.04095 -0.02721 0.4778 -0.1628 0.5685 0.2415 0.08061 -0.331 0.3553 -0.3486 -0.5218 -0.3216 0.6159 -0.181 -0.8941 -0.3867 -0.4361 -0.2895 0.3702 0.2839 0.09605 0.01471 0.1401 0.2367 -0.1237 -0.01704 -1.053 0.7456 0.6095 -0.4648 -1.108 0.684 0.5269 -0.4661 -1.351 0.3799 -0.3555 -0.0505 -0.4412 -0.07814 -0.09967 -0.316 0.3903 0.2712 -0.05424 0.367 0.3516 0.04912 0.3717 0.3945 -0.007474 0.06649 -0.0886 0.04031 0.2012 -0.12 -0.0315 0.01243 -0.1565 -0.3523 0.1478 0.1664 0.2476 0.1614 0.007602 0.2051 0.5791 0.2114 -0.1599 0.2351 0.5069 1.102 -0.004444 0.00317 -0.3839 -0.07521 -0.002761 -0.2701 -0.2679 -0.5902 -0.6644 0.07034 -0.4982 -0.7667 -0.776 0.6813 -0.4193 -0.3364 -0.7512 0.6624 0.6457 0.08753 -0.225 -0.7207 -0.2515 -0.2356 0.4288 0.06583 0.1572 0.1678 0.06768 -0.06168 -0.109 0.0095 -0.2306 -0.567 -0.4228 -0.1949 -0.4872 -0.7667 -0.6899 -0.5722 0.03017 -0.2779 -0.2856 -0.4546 0.3496 0.06965 -0.2983 0.1461 -0.477 -0.3043 0.2974 -0.4023 -0.3095 0.04391 -0.2694 -0.1571 -0.03192 0.2659 0.1231 0.02054 -0.3214 -0.1546 0.9569 0.9072 -0.02589 -1.22 0.8583 0.3568 -1.382 -0.00712 -1.01 -0.1343 -1.614 -0.6012 -0.7842 -0.635 0.5617 0.1358 0.6404 0.1855 -0.8638 -0.1602 -0.279 -0.365 0.1651 0.5415 0.1176 -0.008189 -0.004659 1.147 -0.09906 0.0233 0.6937 1.376 0.004049 0.7967 0.2073 0.529 -0.8464 -0.04391 -0.17 0.1694 0.002825 0.4733 -0.4988 -0.4676 -0.6505 0.3545 -1.638 -2.519 0.1563 0.6894 1.578 -0.1586 -1.051 0.5891 0.4491 -0.3423 0.06571 -0.09143 -0.03953 0.4326 0.2114 -0.194 0.02323 0.389 0.1581 -1.524 0.7955 0.1226 0.09595 -1.207 0.9102 0.3363 -0.1595 0.3635 0.241 0.1127 0.1583 0.3696 -0.2849 0.2253 -0.2908 -0.2925 0.02874 0.1969 -0.3918 -0.4445 -0.5162 0.01267 -0.4877 0.4724 0.8383 0.8585 -1.181 0.2578 0.3535 0.6513 -0.8614 -0.8707 -0.1655 -0.06296 -0.08106 -0.1672 0.05937 0.4194 -0.997 -0.5117 0.3627 -0.01827 0.3914 -0.39 0.1039 -0.08229 0.08211 -0.527 -9.781e-05 -0.1037 -0.253 0.8045 0.2071 -0.01619 -0.8514 0.3693 0.226 0.4169 -0.497 -0.3915 -0.835 0.2122 0.5837 -0.3168 -0.5245 0.01518 0.224 -0.3408 0.02711 -0.2699 -0.485 -0.4074 0.00517 0.1444 0.9316 -0.03277 -0.3923 -0.1034 0.2397 -0.2179 -0.365 -0.2621 -0.4507 0.5692 -0.3143 -0.3129 -0.04112 -1.193 0.7871 1.23 0.9883 -0.6989 0.371 0.517 -0.2572 -0.7194 0.375 0.3953 0.08005 -1.168 0.2718 -0.7344 -0.7341 -0.4951 -0.1379 -0.3801 0.7321 -0.3793 -0.4763 -0.2473 -0.2029 -0.812 0.3148 0.8451 -0.554 -1.983 -0.1062 -0.6011 0.3414 -0.08129 -0.142 0.473 0.2345 -0.4064 0.1224 -0.6731 -0.008499 -0.06381 -0.1596 -1.401 0.3026 0.5281 0.06503 -0.4895 0.1606 0.4111 0.1318 -0.8066 -0.3815 -0.3526 0.2595 -0.4193 0.1477 0.1731 -0.1359 0.381 0.01043 -0.01075 0.05001 -0.2702 -0.279 0.01794 0.004734 -0.07263 0.1451 -0.1087 -0.557 -0.1212 -0.5056 -0.6051 0.006804 0.8751 0.5443 0.4433 -0.05099 -0.07082 0.2338 -0.4197 -0.08317 0.258 0.1461 0.5145 0.08048 -0.273 0.0681 -0.2779 -0.02759 0.4398 0.3381 0.09771 0.08429 0.4247 -0.7996 0.1973 0.3209 0.9646 0.4242 0.02656 -0.04407 0.4407 0.2561 0.1889
      tones: 0.008942 -0.1487 -0.3319 0.05397 -0.1768 0.06194
      typical_player: '-0.1067'
  penalty_area:
    bias: -4.0131
    weights:
      box_lines: '0.3271'
      corner_bend: '0.02062'
      edge_tilt: '-0.331'
      grass_at_bottom: '0.0374'
      grass_at_top: '0.2162'
      grass_in_centre: '-0.05905'
      grass_roughness: '-0.07978'
      grass_share: '0.02463'
      grass_tone: 0.1632 0.1899 -0.1972
      grass_underfoot: '0.08374'
      halfway_line: '-0.2609'
      open_grass: '-0.01869'
      perspective: 0.09713 0.07133 0.03956 0.01055 -0.0007683 0.01055 0.03956 0.07133 0.09713 -0.4681 -0.7676 -0.9448 -0.7271 0.7271 0.9448 0.7676 0.4681 -0.05291 0.1973 -0.08851 0.1881 -0.3027 0.2486 0.3064 -0.3957 0.3064 0.2486 -0.3027 0.1881 -0.08851 0.1973 -0.05291 0.2905 -0.005406 0.2618 -0.1872 -0.0958 -0.2072 -0.781 -0.05311 0.1393 -0.3588 -0.3588 0.1393 -0.05311 -0.781 -0.2072 -0.0958 -0.1872 0.2618 -0.005406 0.2905 0.03678 -0.07903 0.1103 0.1331 0.05935 -0.06462 -0.131 -0.3277 0.1046 -0.0626 -0.0626 0.1046 -0.3277 -0.131 -0.06462 0.05935 0.1331 0.1103 -0.07903 0.03678 -0.1463 0.1415 0.5303 0.1126 0.0961 -0.0233 0.08329 -0.02728 0.0316 -0.008773 -0.008773 0.0316 -0.02728 0.08329 -0.0233 0.0961 0.1126 0.5303 0.1415 -0.1463 -0.4586 -0.3928 -0.06685 0.1517 0 0.1517 -0.06685 -0.3928 -0.4586 0.5095 0.01225 -0.1972 -0.03744 -0.03744 -0.1972 0.01225 0.5095 0.7401 -1.065 0.7769 0.5613 2.428 2.554 1.077 0 1.077 2.554 2.428 0.5613 0.7769 -1.065 0.7401 -0.656 -0.1258 -0.2059 0.3057 0.6085 0.5585 0.658 1.471 1.344 0.005029 0.005029 1.344 1.471 0.658 0.5585 0.6085 0.3057 -0.2059 -0.1258 -0.656 0.2612 -0.1053 -0.09716 -0.1647 -0.1328 -0.2156 0.08939 -0.188 1.068 0.3085 0.3085 1.068 -0.188 0.08939 -0.2156 -0.1328 -0.1647 -0.09716 -0.1053 0.2612 -1.38 0.1078 1.066 0.3289 0.3337 0.3805 0.7862 -0.06734 0.2332 -0.522 -0.522 0.2332 -0.06734 0.7862 0.3805 0.3337 0.3289 1.066 0.1078 -1.38 0.1033 0.09834 0.06726 0.0199 -0.0007683 0.0005994 0.007311 0.03275 0.07101 -0.4235 -0.5136 -0.5781 -0.2434 0.06942 0.1714 0.2478 0.09277 0.04418 0.359 0.08381 0.2295 -0.7644 0.1709 0.3367 -0.3957 0.1482 0.2104 0.7541 -0.4137 -0.6395 -0.1069 -0.1426 0.2945 0.1607 0.4498 -0.0683 0.02401 -0.02567 -0.5603 -0.0431 0.06917 0.0242 -0.4693 0.1623 -0.02544 -0.6543 -0.3175 -0.4821 -0.336 -0.4291 -0.2167 0.221 0.05628 -0.05334 0.1079 0.153 0.05171 -0.002268 -0.05051 -0.2162 -0.02248 0.03256 -0.1457 0.1898 -0.2513 -0.1205 -0.1013 -0.0274 -0.1149 0.05461 -0.09294 0.013 -0.1555 0.3531 0.5656 0.08414 -0.1069 -0.2689 0.00382 0.002911 -0.05535 2.767e-05 -0.0171 0.1125 -0.05288 0.1461 0.2192 0.2512 0.04318 -0.07312 -0.1588 -0.1114
      pitch_lines: '0.1873'
      pitch_share: '-0.2017'
      slanted_boards: '0.1986'
  near_players:
    bias: 7.0509
    weights:
      body_sizes: 0.8781 0.3562 0.01089 -0.124 -0.2852 -0.3145 -0.0405 -0.14 -0.237 -0.2854 -0.3028 -0.2859 -0.041 -0.05976 0.427 0.1409 0.04384 -0.2223 -0.04713 0.01845 0.166 0.3116
      coarseness: '0.183'
      colour_variety: '0.002433'
      commonest_colour: '-0.04431'
      corner_bend: '-0.00949'
      cut_off_figure: '0.01446'
      dark_share: '0.1112'
      edge_tilt: '-0.6384'
      even_texture: '0.001702'
      face_count: '0.03427'
      figure_sizes: 0.04146 -0.005543 -0.09161 -0.001985 -0.06373 -0.1226 0.0543 0.06934 0.04309 0.02876 0.008845 0.01235 -0.03768 -0.2381 -0.4167 0.2103 0.42 0.004299 0.01975 0.04003 0.04708 0.01906 -0.0005809 -0.003886
      fine_detail: '-0.08115'
      flat_share: '0.06126'
      full_height_figure: '-0.2852'
      grass_at_bottom: '-0.01006'
      grass_at_top: '0.002298'
      grass_in_centre: '-0.1069'
      grass_roughness: '-0.01016'
      grass_share: '-0.07302'
      grass_tone: -0.1201 -0.02936 0.1161
      grass_underfoot: '0.04547'
      half_height_figure: '0.01089'
      largest_face: '0.01616'
      open_grass: '-0.02067'
      patches: -0.0471 -0.06193 -0.05438 -0.03938 0.03604 0.02042 0.006836 0.02175
      pitch_share: '-0.05729'
      player_count: '-0.07318'
      player_thickness: '0.08688'
      portrait: -0.07607 0.04406 0.004981 0.05633 0.09847 -0.01872 -0.03424 0.004272 0.08936 0.05958 -0.03153 0.2193 -0.001808 0.06634 0.03039 -0.1097 -0.2993 0.02158 -0.2105 0.02841 -0.04511 -0.3789 0.02422 -0.2471 0.03426 -0.009974 0.003795 -0.003525 -0.02287 -0.01394 -0.002486 -0.09548 -0.02289 -0.1353 -0.07655 0.005685 -0.2905 -0.01423 -0.1697 -0.05003 0.0393 0.3525 -0.06085 0.1427 -0.1089 0.05193 0.4578 -0.05726 0.03971 -0.1466 0.05102 0.198 -0.06207 0.03544 -0.1557 0.07405 0.7177 -0.1031 0.1557 -0.2274 0.02817 0.1849 -0.01528 0.0261 -0.1114 0.01673 0.08322 -0.01747 0.001021 -0.1307 0.02663 0.3122 -0.02687 0.03124 -0.1232 -0.04774 -0.2564 0.02824 -0.08247 -0.08709 -0.03849 -0.1688 0.02133 -0.0754 -0.1011 -0.02452 -0.114 0.01099 -0.02529 -0.09834 -0.2217 -0.1222
      saturation: '-0.04049'
      shallow_focus: '-0.08212'
      skin_share: '0.005628'
      tallest_player: '0.07511'
      texture_layout: -0.09818 -0.05816 -0.04132 -0.0818 -0.07116 -0.02525 0.002065 -0.04989 -0.04631 0.001379 0.03712 0.003182 -0.03952 0.00273 0.03905 0.06484 -0.2991 -0.208 -0.001987 0.07644 -0.05763 -0.01764 -0.03307 0.01841 0.02571 0.02384 0.0005785 0.0008423 0.05494 -0.2522 -0.03184 -0.02264 -0.05154 -0.0306 0.03058 0.0148 0.05975 0.008796 0.06505 0.04939 0.0842 0.06286 0.06522 0.05881 0.106 0.09326 0.03351 0.05233 0.106 0.0869 0.06917 0.07488 -0.04827 0.1319 0.07444 0.001696 0.02294 0.05568 -0.006659 0.001806 -0.03421 -0.02877 0.007407 -0.5588 0.01273 -0.03544 -0.05427 0.1317 -0.07025 -0.02488 0.01104 -0.07661 -0.02001 0.02719 0.04455 -0.02008 -0.006214 0.02945 0.03553 0.03075 -0.05223 0.02301 0.04195 0.0189 0.09256 0.07433 0.06634 0.02388 -0.01446 -0.006474 0.006283 -0.007083 0.01842 0.01802 -0.00814 -0.005061 -0.004981 -0.3308 0.009188 0.004391 0.09992 -0.006133 -0.07033 -0.03991 -0.01156 -0.04877 -0.03867 0.008447 0.01659 -0.03177 -0.008573 0.01172 0.006877 0.02633 -0.03853 -0.02802 -0.02939 -0.003398 -0.02563 -0.01259 0.1009 -0.05356 -0.05917 -0.01554 -0.03143 -0.03313 0.02734 0.02644 0.01411 0.01274 0.02929 0.07959 -0.006798 -0.0178 -0.07516 -0.01392 -0.06071 -0.02879 0.008507 -0.0767 -0.006635 0.0252 0.05145 -0.003446 0.006981 0.02423 0.05302 0.05258 -0.02139 0.02053 0.05803 0.04919 -0.07976 -0.027 0.01205 0.04833 0.01675 -0.005344 0.003045 0.02977 0.01082 0.009977 -0.0174 -0.01359 -0.0001001 -0.2512 0.01505 0.00409 0.0007741 0.05541
      texture_mix: -0.1253 -0.9048 0.157 -0.5342 0.09857 0.05969 -0.8865 -0.2443 -0.2875 -0.002926 0.1067 -0.7572 -0.5116 -1.438 0.1771 -0.4084 0.2229 0.6027 0.618 0.01216 0.164 0.268 0.1813 0.1939 1.672e-05 0.1679 0.08621 0.08239 -0.4811 -0.04057 0.1791 -0.1459 -0.6979 0.8209 0.191 0.113 0.3746 0.7327 0.2448 -0.6536 0.2922 0.2822 0.07838 -0.2862 0.1288 0.08231 0.05725 -0.6031 0.00316 0.6296 0.1833 0.3371 1.056 0.11 0.09564 0.7359 0.1751 -0.07208 0.3769 0.4444 0.0657 0.1253 0.3081 0.21 0.07551 0.07645 0.05943 -0.2613 -0.2039 -0.6814 -0.3682 -0.4204 0.2178 0.04557 -0.0429 0.4992 0.07471 0.01362 0.9798 0.5067 0.2117 0.3877 0.6216 0.8422 -0.3855 0.9819 0.406 0.5968 0.977 0.4993 0.4219 -0.118 -0.3307 -0.3895 -0.07969 0.1003 -0.2418 0.4035 -0.02873 -0.219 -0.02672 0.1262 0.5616 0.0722 -0.01655 0.3179 -0.4863 -0.627 0.6229 0.4149 -0.6557 -0.595 0.1942 0.7005 -0.2083 0.1929 0.1242 0.2241 0.08856 0.1567 0.7401 -0.19 -1.025 -0.8882 0.09078 -0.176 -0.3068 -0.2394 0.6291 -0.2694 -0.4541 0.2849 0.4069 0.1738 0.167 0.05593 -0.5105 -1.171 -0.9236 -0.9592 -0.4457 -0.8941 -0.2923 -0.7127 0.0349 0.9376 0.8019 -0.9138 0.6154 0.7324 0.6533 -0.1262 -0.03596 0.1411 -1.416 -0.8028 -0.518 -0.2074 -1.505 -0.1941 -0.4676 -0.01783 0.134 0.5733 -0.765 0.7123 0.1246 0.6428 -0.2498 0.1117 0.03144 0.4908 0.1232 0.3225 0.4637 0.7966 -0.7365 -0.3724 0.7001 0.6668 -1.211 -0.09428 0.1343 -0.4227 -0.454 0.1114 0.1413 0.0368 0.2352 0.04202 -0.8014 0.2693 -0.2 0.3671 -1.318 -0.1709 -2.117 0.8838 -1.39 -1.846 -1.731 0.4911 -0.3755 0.5779 0.2897 0.6629 -0.03195 0.05314 -0.01196 0.1087 -0.8537 -1.208 -1.141 -1.887 0.373 -0.1907 -0.3067 -0.7029 1.971 0.2477 0.1221 -0.5512 1.612 0.2829 -0.896 -0.08166 -0.8757 -0.9645 -0.09102 -0.2768 0.1244 0.1731 -0.1072 0.1737 0.3979 -0.5167 -0.5705 0.07721 -0.1408 -0.428 0.2609 0.4971 0.4225 -0.295 0.7467 0.6393 0.4222 -0.2596 0.05526 -0.1745 0.03539 0.03427 0.02475 -0.436 0.3086 0.08539 -0.06449 -0.006118 -0.278 -0.006945 -0.1836 0.07465 0.1572 -0.6945 -0.4754 -0.07599 0.04246 -0.004622 0.1181 -0.02863 0.3462 -0.1344 0.07321 -0.3661 -0.1201 0.01386 -0.5154 -0.06798 -0.4238 -0.2499 0.0002459 0.3458 -0.1352 0.4153 0.6601 0.2358 -0.291 0.2494 0.5069 0.1755 0.2345 0.1222 -0.4079 -0.2001 -0.1211 -0.06909 -0.07413 -0.09934 0.06015 0.02061 0.9066 -0.7879 -0.4378 0.131 1.276 -0.8067 -0.2663 0.1188 1.883 -0.5799 0.3821 0.05803 0.5762 -0.06682 0.373 0.1373 -0.4016 -0.3852 0.07194 -0.1456 0.01418 -0.1428 -0.3314 -0.4111 0.02237 -0.02258 -0.1205 -0.21 -0.1049 0.05269 -0.1026 -0.1685 -0.1151 0.1164 -0.1099 -0.32 -0.3732 -0.2158 -0.02288 -0.3749 -0.5644 0.1076 0.2382 -0.2342 -0.2575 -0.5098 0.08875 -0.1515 0.2252 -0.1956 0.01733 -0.002488 0.1449 0.3543 0.4061 -0.4071 0.3516 0.4083 0.4097 -0.9611 0.4979 0.07303 0.5282 -1.006 -0.556 -0.1904 -0.03184 0.5362 0.1856 0.2939 -0.2387 -0.2481 -0.03584 -0.07819 -0.1444 -0.02701 -0.02734 0.006022 0.196 0.5375 0.2857 0.1165 0.3357 0.8229 0.5267 0.3545 -0.3413 0.5888 0.2991 0.3457 -0.6368 0.02481 0.2046 -0.1189 0.3149 0.1856 -0.2921 0.2993 0.2246 -0.007855 0.2655 0.08894 0.05638 -0.1943 -0.07574 -0.01448 0.303 0.2426 -0.8738 -0.643 0.2091 1.145 -0.6945 -0.002655 1.386 0.09642 0.6473 0.06762 1.603 0.6636 0.5543 0.3278 -0.2791 0.1452 -0.7061 -0.101 1.103 0.00672 0.3486 0.408 -0.05322 -0.07971 -0.1298 -0.01188 0.0044 -1.244 0.2433 0.0945 -0.4862 -1.256 0.2073 -0.407 -0.1677 0.05949 1.08 0.5445 0.2554 -0.0431 0.244 -0.6776 0.9605 0.7004 0.6317 -0.1315 1.867 3.238 -0.5502 -0.1018 -1.662 0.04887 1.502 -0.4891 -0.1583 0.2457 -0.03765 0.09432 -0.03742 -0.3861 -0.2579 0.3634 -0.0464 -0.2386 -0.2167 1.637 -0.3934 0.01841 0.3431 1.397 -0.4652 0.1396 0.09965 -0.3749 -0.1715 -0.1353 -0.09783 -0.1169 0.3212 -0.1918 0.2284 0.27 0.1591 -0.3057 0.2176 0.5346 0.7055 -0.0108 0.6002 -0.7198 -0.7757 -0.8583 1.262 -0.428 -0.1967 -0.6899 1.252 0.2105 0.2206 0.0975 0.4816 0.3003 -0.05553 -0.1898 0.9836 0.6548 -0.2667 0.1355 -0.2817 0.47 -0.1076 -0.01071 0.1153 0.3685 -0.1126 0.07381 0.3608 -1.038 -0.2441 0.02425 0.3548 -0.4711 -0.4951 -0.4168 0.413 0.3608 0.3862 -0.05684 -0.3907 -0.02285 0.06465 0.3351 -0.1968 0.2346 0.03866 0.1383 0.5625 0.735 0.0003946 0.04463 -0.4685 0.3458 0.1776 -0.1005 -0.3557 0.2743 0.3451 0.1576 0.5957 -0.2671 0.5267 0.2077 0.005886 1.223 -0.6019 -1.205 -0.89 1.058 -0.3382 -0.7043 -0.03694 0.8228 -0.1613 -0.1293 -0.05322 1.186 -0.2085 0.5975 0.8627 0.592 0.1489 0.2603 -0.07512 0.6705 0.9347 0.06129 -0.1449 0.6815 -0.3146 -0.9846 0.4501 1.962 -0.1407 0.625 -0.4415 0.01275 0.1158 -0.3519 -0.1144 0.1606 -0.1495 0.7657 0.1771 0.1696 0.04544 1.616 -0.3821 -0.7126 0.05734 0.5116 -0.229 -0.4543 -0.1683 0.9665 0.6316 0.3099 -0.5632 0.1089 -0.1447 -0.0293 -0.05987 -0.3541 -0.0876 0.3409 0.09017 0.3867 0.07944 -0.03694 0.02068 0.1281 0.04471 0.07109 0.6392 -0.4411 0.5111 0.6423 0.3085 -0.7561 -0.1705 -0.03805 0.2449 0.258 0.371 0.1803 0.2114 -0.3057 -0.08302 -0.1919 0.1682 0.3998 0.01395 0.4236 -0.08863 -0.3943 0.06887 -0.07953 -0.03222 0.03237 0.6625 -0.0906 -0.2122 -1.014 -0.3655 -0.04339 -0.05007 -0.2858 -0.2143 -0.1298
      tones: 0.01573 0.1218 0.001041 -0.001826 0.03987 0.02091
      typical_player: '0.1083'
  subject_size:
    bias: 6.7397
    weights:
      body_sizes: 0.2062 0.2889 0.3588 0.5078 0.4239 0.3254 0.2295 0.1732 0.0907 0.04273 -0.1135 -0.04567 0.2638 0.1794 0.008907 0.1549 0.3197 0.3277 0.08279 0.09892 0.3566 0.1728
      coarseness: '0.02404'
      colour_variety: '-0.003611'
      commonest_colour: '0.06284'
      corner_bend: '0.1004'
      cut_off_figure: '-0.001989'
      dark_share: '0.3412'
      edge_tilt: '0.606'
      even_texture: '0.06408'
      face_count: '-0.05222'
      figure_sizes: -0.1149 -0.131 -0.07312 0.03819 -0.06409 -0.07406 0.01135 -0.05597 0.02644 -0.01882 0.007713 0.03468 0.002183 -0.02951 0.04361 0.01672 -0.1092 0.008543 0.01592 0.02158 0.02813 0.03994 0.07686 0.07232
      fine_detail: '-0.02354'
      flat_share: '-0.05631'
      full_height_figure: '0.4239'
      grass_at_bottom: '-0.06409'
      grass_at_top: '0.05003'
      grass_in_centre: '-0.02013'
      grass_roughness: '-0.01397'
      grass_share: '-0.01795'
      grass_tone: 0.5062 -0.07641 -0.03882
      grass_underfoot: '-0.1701'
      half_height_figure: '0.3588'
      largest_face: '0.02782'
      open_grass: '-0.077'
      patches: 0.09714 0.03466 0.001204 -0.04696 0.07094 0.04028 0.004094 0.0171
      pitch_share: '-0.02988'
      player_count: '-0.0365'
      player_thickness: '0.06939'
      portrait: -0.03481 0.2884 0.04142 0.08986 0.01369 0.002868 0.383 0.003997 0.1883 -0.001185 0.03357 0.2044 0.03742 0.2271 -0.04296 -0.06671 -0.654 0.01338 -0.1379 -0.07027 0.007274 -0.3803 -0.007939 0.07252 -0.06414 0.02646 -0.6605 0.01484 0.09817 -0.1066 0.03638 -0.5188 -0.004213 -0.1659 -0.001001 0.008579 -0.03879 -0.01546 0.02666 -0.0001599 0.1466 -0.5258 -0.004117 0.00633 -0.009113 0.03028 -0.4295 0.03517 -0.009689 -0.03223 0.06586 -0.07675 0.02128 0.0401 -0.01717 -0.02553 0.2728 -0.03531 0.1071 0.06398 -0.09325 -0.4306 0.02027 -0.03197 -0.05232 0.0003782 -0.1007 0.008689 0.1467 -0.03816 -0.08491 -0.5185 -0.03911 0.1353 0.04243 0.004544 -0.1118 -0.02716 -0.01024 -0.06786 0.01161 0.03831 -0.0336 0.08366 -0.03529 -0.05057 -0.2151 -0.07683 0.2275 0.05951 -0.3446 0.05004
      saturation: '0.0281'
      shallow_focus: '0.09025'
      skin_share: '0.162'
      tallest_player: '-0.01835'
      texture_layout: -0.01669 -0.04136 -0.04768 -0.02986 0.0001644 -0.01696 -0.01587 -0.04907 0.04514 0.0244 0.01583 -0.00064 0.123 0.01857 0.05903 0.016 -0.1724 -0.1338 -0.01185 0.04801 0.1141 0.01407 -0.008977 0.01513 -0.02304 0.03611 0.01254 0.002487 -0.08761 -0.03044 0.07646 0.05654 0.02378 0.23 -0.07364 -0.09349 -0.1095 -0.08705 -0.06585 -0.05735 -0.05629 -0.09731 -0.02968 0.001657 -0.035 -0.03022 -0.04286 0.04185 -0.05772 -0.0432 -0.2455 -0.151 -0.03712 -0.08988 0.0395 -0.0256 0.02082 0.1046 0.00909 0.0665 -0.002571 -0.004811 0.02456 -0.3299 -0.008503 -0.0378 0.08031 -0.09495 0.02802 0.005405 0.009055 0.06496 -0.01138 -0.02991 0.004174 -0.002194 -0.002629 -0.02752 0.006847 -0.003126 0.006472 -0.01817 -0.000704 0.01277 -0.2457 -0.1737 -0.06288 -0.3326 0.01265 0.02576 -0.01728 0.09962 -0.0539 -0.006925 -0.007647 -0.008333 0.04966 -0.04671 0.0478 0.04277 -0.004993 0.04496 0.1456 0.01305 0.048 0.1057 0.1396 -0.03948 0.02255 0.0534 0.1268 -0.0615 -0.009392 0.01883 0.1189 -0.0602 0.04225 0.004438 -0.0203 0.00584 -0.1051 -0.2979 0.137 0.02264 -0.02566 0.1355 -0.05188 -0.03372 -0.03931 -0.02601 -0.003926 0.001465 0.1445 0.07367 -0.06276 0.1498 -0.0008413 -0.08834 -0.07661 -0.02157 -0.001149 -0.08763 -0.03665 -0.06708 0.03601 -0.0469 -0.004475 -0.009026 0.06783 0.01991 0.05545 0.02671 -0.2808 -0.1652 -0.02164 -0.1274 0.08177 -0.003892 0.01006 0.09387 0.03361 0.03152 -0.01034 -0.009457 0.02176 -0.286 0.1013 0.08813 0.01926 0.08788
      texture_mix: 0.1134 0.237 0.08391 -0.3041 -0.2079 0.281 0.07743 -0.000652 -0.5519 0.3318 0.2301 -0.0691 -0.1408 -0.1144 0.08534 0.3728 0.1108 -0.4709 -1.24 0.1949 0.1786 -0.317 0.02773 0.3768 -0.6913 -0.04046 -0.1158 0.2092 -0.297 -0.06344 -0.5256 -0.0003503 -0.4985 -0.2451 -0.2808 0.2253 0.23 -0.23 0.0751 0.468 0.3362 0.2037 -0.2386 0.1968 -0.2001 1.097 0.3235 -0.2748 0.8105 -0.2181 0.3485 -0.5971 0.576 -0.1169 -0.04025 -0.005952 0.7105 0.5865 1.135 -0.2245 -0.01427 0.3839 -0.09197 -0.102 -0.06907 0.05929 -0.4737 -0.1492 0.1004 0.2449 -1.478 0.03566 -0.9574 0.4413 -0.5479 0.1701 -0.3123 0.008182 0.7076 -0.5309 -0.3088 -0.367 0.544 -0.639 -0.183 0.03005 0.1608 0.06415 0.08791 0.1165 -0.03438 -0.2005 0.003362 -0.8157 -0.3006 -0.4619 0.5452 -0.7996 -0.312 -0.6799 0.1424 -0.2338 0.004615 0.1509 0.1846 0.2417 -0.8198 0.275 -0.1422 0.6689 -0.3219 -0.008152 -0.4312 0.3653 -0.09833 0.1979 -0.302 0.06135 -0.02983 0.05472 -0.4686 0.6941 -0.209 0.1339 -1.34 -0.253 -0.1358 -0.9041 -0.9861 0.1842 0.1447 -0.02937 -0.1633 0.1883 -0.02802 -0.106 -0.7914 -0.7019 -0.4669 0.7168 -1.348 -0.8261 -0.05554 0.4778 -0.8172 -0.8668 0.9464 -0.1806 -0.002351 -0.4936 -0.01332 0.8094 0.08099 -0.2837 -0.6213 -0.2096 0.7719 -1.198 -0.2637 -0.1357 0.735 -0.7886 -0.4782 0.4903 0.06679 0.1304 -0.1595 0.4504 0.8535 0.2058 0.05514 -0.5571 -0.06522 -0.4534 -0.6014 -0.3931 -0.2911 -0.2504 -0.684 -0.6463 -1.293 -0.6093 0.2608 0.1783 -0.2222 -0.1092 0.09568 0.5912 0.5045 0.01526 -1.964 -1.86 1.541 -0.3078 -1.702 -1.249 3.518 -1.138 1.434 0.722 1.446 -1.869 0.6412 -0.2882 0.03682 -0.4847 -0.3103 0.2732 0.2737 -0.03004 0.7423 1.668 -1.355 0.1319 -0.6354 -0.6908 -4.165 -2.258 -0.5957 -0.2496 -1.193 -0.9483 -1.572 -0.4699 0.6234 -0.1275 0.6393 0.3596 0.09356 0.1853 -0.202 0.2755 0.6709 0.269 0.3811 0.4236 0.4838 0.3648 0.5958 0.2151 -0.2719 0.4909 -0.4591 -0.6316 -0.917 -0.7088 -0.4916 -0.1868 -0.1966 0.03047 -0.09141 0.1483 0.003433 0.02398 -0.2138 -0.3035 -1.385 0.7663 0.9724 0.5149 -0.7495 1.013 0.6329 0.5056 -0.3474 0.7321 0.7097 0.6149 1.11 -0.6965 -0.5229 0.4508 0.1821 -0.6635 0.3079 0.05088 0.3247 0.4301 -0.617 0.4195 -0.3667 -0.4643 -1.392 0.1254 0.27 -0.1157 -0.3448 0.01975 0.6978 0.7609 -0.03697 0.3648 -0.02001 -0.09197 -0.12 -0.06113 0.1178 -0.0133 -0.6497 0.02241 -0.03521 1.068 0.01801 1.079 -0.9841 0.02031 -0.6529 0.5647 -0.2299 -0.5795 -0.2813 -0.6019 -0.1863 0.2007 0.1427 -0.1317 0.3843 -0.4085 -0.07392 -0.9907 0.6464 -0.1085 -0.6794 0.07096 -0.009505 0.1078 0.1191 0.452 0.2756 0.1615 0.1513 0.5161 0.4913 0.2616 0.1588 0.4304 0.08068 0.5891 0.7189 0.8406 0.1825 0.4724 0.2586 -0.07278 2.02 -0.3501 -0.2277 -0.428 -0.7946 -0.3519 -0.02246 0.08361 0.2509 0.4655 0.3689 -0.05733 0.1845 0.6215 0.699 -0.3932 0.06458 0.5263 0.03916 -0.08709 -0.3724 -0.06906 -0.2547 0.3422 0.3142 0.02901 0.2849 0.3506 -0.08197 -0.1596 0.1031 0.1655 0.1805 -0.002761 -0.1716 0.06216 0.2489 0.277 -0.3135 -0.2762 0.4703 0.451 -0.01622 -0.7011 0.5058 -0.1101 -0.3415 -0.4467 0.2447 0.428 0.3274 -0.02543 0.06687 -0.7784 -0.03648 0.1061 -0.1071 0.157 0.09072 1.125 -0.05101 -0.008171 -0.7204 0.4533 -0.4594 0.5129 -0.7745 -0.09211 -0.7814 -0.7964 -0.3514 0.1006 -0.3157 -0.4313 1.148 0.5735 0.7474 0.6694 -0.5181 -0.2684 0.07931 1.068 0.08729 -0.2966 0.3702 0.1302 -0.1964 -0.01136 -0.0503 0.05484 0.007861 0.2576 -0.4373 -0.5337 -0.574 0.6216 -0.5518 -0.5534 -0.5617 0.4174 1.007 0.3897 -1.155 0.01425 1.099 0.4876 -0.2844 -0.2053 0.6878 0.1232 0.8713 -1.455 0.9405 -0.2118 -0.8245 0.07252 -0.08178 -0.1896 -0.4867 -0.001551 -0.0308 -0.3719 -0.06045 -0.4375 -0.1617 -0.5842 -0.3106 -0.4507 -0.6756 -0.416 0.3203 -0.1238 -0.393 0.239 0.262 -0.2074 0.1029 -0.2813 -0.2539 0.2476 0.1485 0.2326 0.06466 0.2546 -0.2694 0.1505 -0.5646 -0.1461 0.07266 0.08347 0.375 0.05196 0.3237 0.7141 -1.315 0.02138 0.1503 0.2142 -0.4566 -0.1063 -0.4746 -0.03446 0.3425 -0.03729 0.5953 0.1908 0.3683 0.385 -0.6688 -0.8459 0.2867 -0.3026 -0.1653 0.3634 0.3288 -0.3463 -0.2112 -0.3937 -0.5693 -0.1542 0.3189 0.534 0.1846 0.09761 0.4535 0.296 -0.2302 1.133 -0.3149 -0.8439 -0.8537 0.9312 -0.8239 -0.4217 -0.3959 -0.0941 1.147 0.1507 0.4449 0.3152 0.03578 0.1008 -0.257 0.5398 -0.3148 -0.627 0.5455 0.4408 0.4073 0.2661 -0.104 -0.1339 -0.1771 0.1212 0.2829 -0.05093 0.07759 -0.2434 -0.2004 -0.558 -0.1471 -0.1763 -0.4679 -0.9403 0.1281 0.3848 0.1175 0.4062 0.8961 -0.1153 0.1205 -0.2053 0.2781 -0.1233 0.07929 0.0155 -0.5977 -0.03066 -0.4146 0.6006 0.09606 -0.6594 -0.2991 -0.117 -0.0942 -0.0288 0.4264 -0.4784 0.1289 0.6223 0.07293 0.8795 -0.1068 -0.1573 0.3755 0.2846 -1.244 -0.3435 -0.2979 -0.3879 -0.5558 0.03489 -0.004136 -0.49 -0.01448 0.02562 -0.05299 -0.2675 -0.07257 -0.2904 0.08658 -0.711 -0.02399 -0.2159 0.3994 -0.01169 -0.3411 -0.5408 -0.2027 -0.206 0.9553 0.1616 -0.07058 -0.08995 -0.2023 0.05343 0.08177 0.4064 0.5312 -0.9066 -0.07281 1.425 0.5823 -0.2075 -0.0559 1.394 -0.08132 0.5051 -0.2641 0.07002 -0.5619 -0.1934 1.037 0.6017 -0.1262 -0.5732 -0.7073 -0.2477 -0.5601 -0.2428 -0.3344 0.4343 0.3942 0.2351 -0.6399 0.5267 -0.647 -0.4278 -0.06043 -0.3108 0.7565 -0.07609
      tones: -0.07836 -0.2493 0.1245 0.03944 0.1358 -0.06432
      typical_player: '-0.01881'
  crowd_texture:
    bias: -10.4468
    weights:
      body_sizes: -0.1717 -0.06808 -0.04658 -0.1568 -0.1906 -0.04768 0.0003245 0.005994 0.01626 0.03066 0.1044 0.03209 0.2288 0.0201 -0.2728 -0.1456 -0.0654 0.375 0.07725 -0.2049 -0.1999 -0.2291
      coarseness: '-0.04976'
      colour_variety: '-0.01746'
      commonest_colour: '0.02103'
      corner_bend: '-0.01223'
      cut_off_figure: '-0.01243'
      dark_share: '-0.009991'
      edge_tilt: '0.2511'
      even_texture: '0.02543'
      face_count: '0.02453'
      figure_sizes: 0.01446 0.009509 0.02062 0.001344 0.009234 0.02166 -0.01334 -0.008252 -0.01203 -0.01599 -0.01046 -0.01424 0.01027 0.01523 -0.007667 0.07357 -0.06463 -0.004075 -0.002216 -0.00101 0.0003143 0.002572 -0.003779 -0.01604
      fine_detail: '0.02547'
      flat_share: '-0.005863'
      full_height_figure: '-0.1906'
      grass_at_bottom: '-0.04234'
      grass_at_top: '-0.03397'
      grass_in_centre: '0.01768'
      grass_roughness: '-0.02795'
      grass_share: '-0.02451'
      grass_tone: -0.09263 -0.03258 0.104
      grass_underfoot: '-0.09907'
      half_height_figure: '-0.04658'
      largest_face: '-0.00453'
      open_grass: '-0.06638'
      patches: 0.003381 -0.005439 -0.00652 0.001737 -0.001017 -0.003656 0.001813 -0.004781
      pitch_share: '-0.01671'
      player_count: '0.001414'
      player_thickness: '-0.02593'
      portrait: 0.0004517 -0.01841 -0.02813 0.08218 0.04117 -0.01822 0.1401 -0.01537 0.1347 0.08556 -0.003391 0.3303 -0.0255 0.1597 0.1043 0.02523 0.008787 -0.01623 0.004785 0.05384 -0.03459 0.1452 -0.006186 0.0433 0.06283 -0.02611 0.07973 -0.01117 0.01694 0.1054 0.02283 0.3533 -0.005802 0.05089 0.01705 -0.02931 0.1469 0.001334 -0.03796 0.02411 -0.02459 0.1081 0.009463 -0.0798 0.0771 0.03004 0.1282 0.008664 0.001429 0.03948 -0.03208 -0.08088 0.009574 -0.0813 0.0335 -0.0377 0.184 0.02165 -0.1302 0.06403 -0.04187 -0.02853 -0.000382 -0.03383 0.03012 0.05302 -0.1318 0.008794 -0.03391 0.02339 0.1386 -0.3616 0.008933 -0.05013 0.03013 0.06057 0.1504 -0.0488 -0.0608 0.002161 0.1643 0.05622 -0.04644 -0.07341 -0.006107 0.1692 -0.1243 -0.02957 -0.0903 -0.02432 -0.01248 -0.02835
      saturation: '-0.1213'
      shallow_focus: '-0.08041'
      skin_share: '0.09164'
      tallest_player: '-0.0145'
      texture_layout: -0.003539 -0.03574 -0.0517 -0.007115 -0.01049 -0.05722 -0.07586 -0.01589 -0.008093 -0.07841 -0.08306 -0.04234 0.04361 -0.08263 -0.06155 -0.05362 0.0299 0.03893 -0.06224 0.06708 0.1341 0.005478 -0.02106 -0.002986 -0.0323 0.0507 -0.00854 -0.008511 -0.05713 -0.143 0.06074 0.05407 0.008053 0.1305 0.06495 0.04553 0.01971 0.04481 0.06401 0.04064 0.01057 0.0684 0.05493 0.02188 -0.005249 0.04208 0.05882 -0.004999 -0.03199 0.01118 -0.02574 -0.02412 -0.05518 0.06401 0.0587 -0.02677 0.02632 0.02067 -0.08683 -0.006879 0.004517 0.005112 0.00527 -0.04103 -0.02769 -0.0271 -0.03737 -0.01194 0.05138 0.04461 0.01584 0.02533 0.04457 0.04252 0.01533 0.03329 0.03282 0.0371 0.02169 0.01618 0.02618 0.03723 0.02381 0.001977 0.02612 0.02241 0.06592 0.07379 0.08344 -0.03986 0.07554 -0.01651 0.08545 0.009415 -0.005013 -0.001933 0.00148 -0.1134 -0.01123 -0.01884 0.04076 0.008506 0.05047 0.04424 0.01484 0.02792 0.04397 0.03693 0.002924 0.04812 0.02028 0.02328 -0.003036 0.02764 -0.000275 0.01437 0.006642 -0.00426 0.05424 0.04694 0.1192 0.07889 0.1159 -0.05375 0.06433 -0.04033 0.1627 0.01993 -0.02595 -0.02273 -0.06264 -0.1054 -0.02197 -0.01808 0.05591 0.004637 0.03101 0.01611 -0.006097 -0.009429 0.02864 0.01179 -0.01162 0.003919 0.01842 -0.002758 -0.01593 -0.003422 0.02231 -0.02879 -0.03635 -0.02399 -0.04776 -0.03318 0.007781 0.04561 0.09916 -0.04182 0.04404 -0.01664 0.006393 0.004246 -0.00295 -0.001155 -0.003362 -0.1013 -0.03621 -0.03419 -0.0276 -0.01762
      texture_mix: -0.3377 0.2557 -0.2047 0.3812 -0.04575 -0.424 0.1408 0.08766 -0.2823 -0.247 -0.3258 0.3483 0.5626 0.6383 -0.3985 0.1031 -0.1687 0.5396 0.3902 0.2498 -0.2141 0.2128 0.1328 -0.2852 0.1368 0.3915 -0.1446 -0.2453 1.102 0.3567 0.01619 0.01524 0.5114 0.185 -0.3489 -0.165 -0.3821 0.3582 0.2237 1.158 -0.3447 -0.09003 0.7886 0.3422 -0.1231 -0.09872 -0.2428 1.089 0.1133 0.2157 -0.09467 0.08824 -0.478 -0.06376 0.004596 -0.2703 0.1964 -0.2872 0.4903 0.3791 -0.01504 -0.2298 0.204 0.2603 -0.2505 -0.09988 0.3276 0.02596 -0.3893 0.07939 1.282 0.07642 -0.08745 -0.2458 0.2596 0.2308 -0.0737 -0.1659 -0.4046 -0.01735 -0.5516 0.2429 -0.6049 0.3466 -0.8771 0.4667 -0.288 0.1036 0.1283 -0.2017 -0.1354 0.1723 -0.5698 -0.06905 0.3277 0.7249 -0.2337 0.481 0.00551 0.3179 0.0762 -0.1625 0.05931 -0.07947 0.1102 -0.2325 -0.7049 -0.4782 0.1286 0.1381 -0.1758 -0.3629 0.7637 0.3848 -0.1191 -0.169 0.3974 0.1609 -0.1928 -0.02174 -0.05797 -0.5251 -1.449 -0.0339 -0.1654 -0.3449 -0.9322 -0.2213 0.4032 0.1447 -0.7972 -0.1992 0.0878 0.2245 -0.05892 -0.0876 -0.3367 0.4416 -0.04899 -0.08159 -0.5847 0.1565 -0.04574 -0.4566 -0.5929 0.2293 0.4048 -0.3519 0.2843 0.8351 0.9938 0.2557 -0.2054 0.09415 1.032 0.2019 0.1375 -0.46 0.766 -0.05059 -0.4364 -0.6778 0.1465 -0.001647 -0.8339 0.3333 0.6144 0.4138 0.179 -0.2006 -0.1337 0.1898 0.4389 0.363 -0.02959 0.3232 0.7718 0.5125 0.4019 0.04827 0.9111 0.6956 0.6166 0.1035 -0.243 0.0228 0.2435 -0.4521 -0.463 0.01993 1.302 1.471 1.175 1.618 0.541 0.9108 0.4014 1.683 -0.3768 -0.2471 -0.1077 0.4315 0.06068 -0.1009 -0.7572 -1.514 0.6061 0.6202 -0.3306 0.005691 -0.4115 0.7689 0.6868 1.156 -1.108 0.1364 0.2197 0.1488 -0.2083 -0.5527 -0.1098 -0.6632 -0.3567 0.4402 0.3153 -0.3979 0.4563 0.3963 0.2641 -0.02519 -0.1369 -0.08172 0.1404 0.08893 -0.1052 -0.02842 0.1498 0.08302 -0.4298 0.27 0.1047 0.1023 -0.06297 -0.07417 -0.2072 -0.03828 -0.3128 -0.0789 -0.192 -0.02051 0.112 0.194 -0.06677 0.04784 0.6093 0.6844 0.679 -0.2218 0.4729 0.438 0.7513 -0.5899 0.01026 -0.2087 0.5092 -0.1856 -0.2742 0.115 -0.277 -0.1555 -0.3128 0.1647 -0.1582 0.07396 0.1583 0.001717 -0.6802 -0.435 -0.2973 -0.1858 -0.8796 -0.478 -0.1565 -0.1968 -0.8112 -0.1094 0.01872 0.6364 0.01771 0.3132 0.4346 0.4514 -0.2345 -0.1957 0.009838 -0.1538 0.3418 -0.06173 0.1423 -0.02513 -0.241 -0.003822 -0.1895 -0.5589 -0.3164 0.3009 -0.051 -0.09638 -0.7998 0.006631 -0.5347 0.2694 -0.2637 -0.6218 -0.7735 0.1027 0.7174 0.875 -0.04366 0.02223 -1.042 0.02546 0.1664 -0.1622 -0.007217 -0.1066 0.07556 0.03564 0.3115 -0.08786 0.03356 0.02128 0.06011 -0.2516 0.03772 -0.1388 -0.1979 -0.2045 -0.01001 0.2696 0.06814 -0.02722 -0.01031 -0.5324 0.3354 0.7467 -0.3531 -0.9708 0.2848 0.3546 -0.009257 0.2364 0.09437 0.00871 0.02557 0.4396 0.1685 0.05008 0.1195 0.4829 0.06633 -0.03304 0.01659 0.2335 0.1504 -0.08625 -0.147 -0.04501 -0.04823 -0.05231 0.4175 0.2616 -0.1406 0.09398 -0.01117 0.2758 0.2078 -0.03515 0.2449 0.06936 0.08339 0.1195 0.4103 0.01412 0.02952 0.06523 0.6445 -0.06451 -0.2549 -0.02418 0.301 0.1171 -0.0566 0.04704 0.02 -0.1224 -0.1325 0.07517 0.2458 -0.1364 -0.11 -0.002527 0.2064 -0.06763 -0.005974 -0.002602 -0.2279 -0.1862 -0.2682 -0.09529 -0.3272 -0.2341 -0.1784 -0.3532 -0.502 -0.1722 0.09189 -0.1758 -0.455 -0.4294 -0.3554 -0.1364 -0.3257 -0.3104 0.07202 -0.2537 -0.06777 0.000723 -0.1164 -0.1616 -0.3585 -0.6124 0.01208 0.007335 -0.001465 0.3731 -0.1299 -0.2008 -0.05016 0.3934 -0.07788 -0.3474 -0.04347 -0.1049 0.1069 0.1141 0.01632 0.377 -0.1121 0.4137 -0.1957 0.25 0.2025 -0.05958 -0.2195 -0.5777 0.09697 0.2161 -0.08567 0.07956 0.08165 -0.03003 -0.1235 0.1441 -0.01054 -0.2335 -0.02622 -0.2257 -0.2777 -0.3379 -0.0828 -0.1813 -0.252 -0.4827 -0.3713 -0.4128 -0.1616 -0.2039 -0.144 -0.07721 0.3864 -0.5179 -0.6376 0.08566 0.105 0.2672 -0.1517 -0.1953 -0.1453 -0.207 -0.6122 0.1021 0.1458 -0.1623 0.2956 -0.0141 -0.6662 -0.01994 -0.4189 -0.08522 -0.4164 0.6863 -0.01793 0.7891 -0.01208 0.6323 -0.1054 0.379 -0.00674 -0.2227 -0.5204 0.1008 -0.6668 -0.5096 0.0395 0.4295 0.292 -0.3432 -0.3053 -0.2415 -0.07457 -0.2234 -0.04552 0.006862 -0.06785 -0.08993 -0.08841 -0.04022 0.1573 -0.1567 -0.04157 -0.2885 0.1875 -0.5138 -0.1067 -0.3216 0.03117 -0.4016 -0.2096 -0.6445 -0.08275 -0.1276 -0.05721 -0.4885 -0.1425 -0.01443 0.2104 -0.3649 0.9544 -0.06107 -0.5962 -0.282 0.1354 -0.02056 -0.1859 -0.2665 -0.2898 0.01274 -0.2707 -0.2308 0.006695 -0.07517 0.609 0.07444 -0.1242 -0.3751 0.1572 -0.1359 0.1565 -0.9682 -0.6032 -0.7155 -0.1732 -0.2055 -0.2908 -0.05774 0.1467 -0.3762 -0.3422 0.1198 0.3074 0.187 -0.3405 -0.4299 0.1121 0.326 -0.6557 0.0974 -0.1896 -0.3577 0.4087 -0.06288 -0.1713 0.2427 -0.04081 -0.02825 0.2964 -0.1464 -0.248 -0.2228 0.4049 -0.06662 -0.6045 -0.1913 0.5506 0.1108 -0.1548 -0.3516 0.2325 0.02923 -0.03789 -0.3275 -0.2681 0.2825 -0.005252 -0.0776 -0.2459 0.2126 0.05187 -0.1411 -0.3618 -0.2142 -0.06517 -0.1674 0.08031 -0.3752 -0.1131 0.04924 -0.3363 0.00263 0.03071 0.1669 -0.9179 0.6862 0.01479 -0.09695 -0.638 0.989 0.05205 -0.056 0.01937 -0.1517 -0.05165 0.4407 0.1981 -0.01033 0.09874 0.1084 -0.2464 0.1776 -0.5128 -0.2791 0.3576 0.3195 0.0003245 0.184 0.05203 0.1467 -0.1187 0.04888 -0.07708 0.06666 0.2253 0.05255 -0.07991 0.2372
      tones: -0.03243 0.1256 0.1886 0.02988 0.01408 -0.1129
      typical_player: '-0.017'
  dugout:
    bias: 3.0188
    weights:
      body_sizes: 0.1417 0.1456 0.1013 0.01375 -0.1069 0.07839 0.1158 0.07254 0.03296 0.003997 -0.05916 0.1017 -0.07947 -0.006006 -0.1307 -0.01782 0.04034 0.1545 0.2241 -0.05244 -0.0953 -0.06146
      coarseness: '0.07235'
      colour_variety: '0.009584'
      commonest_colour: '-0.02606'
      corner_bend: '-0.009847'
      cut_off_figure: '-0.006252'
      dark_share: '0.1443'
      edge_tilt: '-0.006427'
      even_texture: '0.06745'
      face_count: '0.001322'
      figure_sizes: -0.028 -0.009748 -0.01949 0.008451 0.001292 0.0004563 0.01229 -0.001773 0.0187 -0.007731 0.009357 0.01569 0.01713 0.005728 -0.01711 0.02933 0.03716 0.006316 0.006695 0.008316 0.009238 0.009159 0.008493 0.00197
      fine_detail: '0.02025'
      flat_share: '-0.04917'
      full_height_figure: '-0.1069'
      grass_at_bottom: '-0.05374'
      grass_at_top: '0.03347'
      grass_in_centre: '-0.002618'
      grass_roughness: '0.03246'
      grass_share: '-0.02164'
      grass_tone: 0.1238 -0.1262 -0.03376
      grass_underfoot: '-0.04923'
      half_height_figure: '0.1013'
      largest_face: '0.01482'
      open_grass: '-0.07'
      patches: 0.02257 0.01097 0.007682 0.01616 0.02059 0.0153 0.01296 0.01219
      pitch_share: '-0.02116'
      player_count: '0.0005904'
      player_thickness: '0.01734'
      portrait: 0.05411 0.04712 0.02667 -0.08802 0.05013 -0.04017 0.1047 0.01847 -0.05843 0.03542 -0.002606 0.1306 0.02311 -0.0645 -0.01854 0.07761 0.03712 -0.001197 0.03809 -0.0001587 0.03343 -0.02543 -0.002954 0.03494 0.003293 -0.02271 -0.008541 0.004461 0.0343 -0.01602 0.02523 -0.09194 0.007771 -0.02689 0.03574 -0.03079 0.1371 0.0001565 -0.07175 0.03682 -0.06116 -0.5031 -0.001949 -0.1029 0.05908 -0.01332 0.204 -0.005241 -0.03408 -0.007714 0.05363 0.1539 -0.01465 0.0537 0.006494 0.04979 -0.346 -0.02893 0.000156 0.03951 -0.1283 0.046 -0.02171 0.05657 -0.0186 0.009352 -0.1701 -0.03671 0.08152 0.04155 0.0343 -0.288 -0.03875 0.02229 0.08886 -0.04972 -0.1894 -0.01199 0.05118 0.02549 -0.05275 -0.5977 -0.02402 -0.01795 0.06919 -0.01351 -0.2815 -0.03553 -0.01254 0.1046 -0.8942 -0.3102
      saturation: '-0.06799'
      shallow_focus: '-0.4558'
      skin_share: '0.05041'
      tallest_player: '-0.005847'
      texture_layout: 0.001059 0.02285 0.0108 0.01928 -0.01918 0.02025 0.01265 0.04 -0.03123 0.0368 0.03072 0.05151 -0.01429 0.07155 0.07081 0.08091 0.0007925 -0.005204 0.07312 0.1636 -0.04266 0.009951 0.02472 -0.04484 0.008059 0.04466 0.008438 0.005456 0.0519 0.004304 0.02367 0.0102 0.05474 0.05923 0.02243 0.06194 0.03883 0.02366 0.02003 0.06799 0.06637 0.05053 0.03201 0.09258 0.08902 0.08719 0.04308 0.124 0.0908 0.1005 -0.01942 -0.03011 -0.05049 0.05675 0.0348 -0.02858 0.006631 0.03993 -0.07157 -0.02895 -0.00388 -0.003604 0.001277 -0.02893 -0.004998 0.0112 0.05341 -0.009937 0.03335 -0.009825 0.0005431 -0.003121 0.02993 -0.03707 -0.0002879 0.001588 0.03552 -0.03438 0.01438 0.006734 0.04165 -0.006125 0.01961 0.02573 -0.1532 -0.1378 -0.1385 -0.07296 0.07667 -0.02053 -0.04251 0.1609 -0.1365 -0.01984 -0.01452 -0.01278 0.03284 -0.1165 0.03975 0.0232 -0.07441 0.003705 0.04766 -0.004423 -0.005094 -0.01404 0.06201 -0.01314 0.007645 0.002217 0.07339 -0.003308 0.01639 0.01751 0.08052 0.009836 0.02281 0.03953 0.02553 -0.01185 -0.1083 -0.1033 0.09511 -0.01223 -0.03475 0.1292 -0.08657 -0.01002 -0.008973 -0.009881 0.02936 -0.09484 0.03608 0.02977 -0.03826 0.01284 -0.0429 -0.05098 -0.06672 -0.06914 -0.04408 -0.06656 -0.04822 -0.06746 -0.01545 -0.04721 -0.01797 -0.0382 0.03466 0.007003 0.0399 0.01783 -0.2694 -0.2208 -0.1106 0.06824 0.05672 -0.03777 -0.0334 0.1112 -0.1286 0.01982 -0.006162 -0.003786 0.009566 -0.152 0.003423 0.005677 -0.07933 0.007239
      texture_mix: 0.01261 -0.3829 0.01699 -0.2737 -0.01473 0.2734 -0.4872 0.2309 0.09339 -0.1634 0.2213 -0.3496 0.03857 -0.8263 0.1994 -0.6814 0.05608 0.102 -0.1809 -0.3037 0.2616 -0.06729 0.04481 0.2924 0.2753 0.1526 0.06482 0.4026 -0.3719 0.04718 0.7626 0.1712 -0.5312 0.2655 0.3216 -0.1398 0.2553 -0.3401 -0.4051 -0.5519 0.2632 -0.3675 -0.03132 -0.6398 0.1189 -0.5286 0.2028 -0.621 0.2154 -0.4455 0.203 0.01517 0.04034 -0.1457 0.229 -0.2541 0.05188 0.2528 0.6154 -0.3396 0.04257 0.2536 -0.09062 0.04603 -0.01155 0.2058 -0.3896 0.5665 1.762 0.7014 -0.7804 0.6091 1.037 -0.0294 -0.4182 -0.3513 0.1745 -0.1018 0.745 0.2394 -0.1948 0.7224 0.2408 -0.6889 -0.6942 -0.4494 0.0713 -0.7575 -0.3309 -0.8023 0.0592 -0.02798 0.4221 0.8237 0.3225 -0.3019 0.08245 0.07159 0.9483 -0.08502 0.1357 0.2231 0.07643 -0.2504 -0.01996 -0.5641 0.5528 0.07729 1.279 -1.51 0.1342 0.3401 0.1977 -0.5723 -0.1693 0.3505 -0.2478 -0.0799 -0.03517 -0.02087 0.1614 0.827 0.68 0.2244 -0.3446 0.5774 0.7503 -0.6662 -0.532 0.2297 0.9232 -0.4918 -0.3204 0.002472 0.113 -0.1463 -0.04678 -0.251 -0.00181 -0.2364 -0.3406 -0.4771 -0.2199 -0.2775 -0.1155 -0.6041 0.6012 0.3846 0.5397 0.6503 0.8369 2.045 -0.01385 0.3303 -0.6495 0.1918 -0.1263 -0.006353 -0.5421 0.03933 -0.06436 -0.2288 -0.6399 0.01481 0.1385 0.2017 0.1491 0.3804 1.214 0.078 0.02397 -0.6771 0.2635 -0.1945 -0.06652 -1.009 0.1831 -0.4705 -0.5651 -0.8414 0.7353 0.123 -0.5402 -0.5827 0.4117 0.3855 0.03986 0.3319 0.1354 0.06771 0.6191 -1.147 -1.44 -1.083 0.6957 -1.068 -1.222 -0.1964 1.38 -1.145 0.4274 -0.941 -0.06433 -1.084 -0.4666 -0.5056 -0.001095 0.4569 0.1149 -0.08033 1.14 0.4909 -0.5118 0.2123 1.01 0.451 -0.2796 -0.6644 0.1996 0.1515 -0.3155 -1.618 -0.3561 -0.1988 0.2114 -0.3504 0.07081 -0.5567 -0.1936 0.07574 -0.1237 0.1024 0.07982 0.05814 -0.1405 -0.007535 0.1405 0.3314 0.3408 -0.2445 0.1343 0.2445 0.6727 -0.8582 -0.1313 0.2293 0.2565 0.09265 0.1054 0.07947 0.2591 -0.01699 0.0367 -0.254 -0.1255 -0.364 -0.308 -0.3822 -0.03902 -0.5251 -0.3934 -0.2859 -0.3044 -0.4703 0.09145 -0.1232 -0.1066 -0.3622 -0.1353 0.1998 0.4811 -0.02385 0.3297 0.04728 0.4142 0.01622 0.4419 -0.3644 -0.3801 0.1435 0.4384 -0.8095 -0.6802 0.00862 0.7097 -0.6812 -0.666 -0.3054 0.04407 -0.1487 -0.6007 -0.2465 0.3778 0.2763 -0.1568 -0.1447 1.054 0.234 -0.3223 0.01638 -0.1423 0.3682 0.04517 0.247 -0.535 0.4476 -0.09164 -0.1179 -0.8862 0.3197 -0.3095 -0.2793 -0.4198 0.5057 0.1048 0.09807 0.4376 0.2291 -0.1128 -0.5541 0.1992 0.2044 0.03403 0.6002 0.0008519 -0.06074 -0.003021 0.012 -0.2413 0.1992 0.1757 0.07932 -0.2198 0.4115 0.08161 0.01826 -0.118 -0.09855 -0.2789 -0.2761 -0.05906 -0.0637 0.1911 -0.04075 0.6321 -1.281 -0.1889 0.2551 0.2231 0.06185 -0.000485 -0.0248 0.2026 0.4394 0.1706 -0.06462 0.2695 0.587 0.1253 -0.195 0.5618 0.6135 -0.0251 0.1077 0.1071 0.2193 0.2282 0.03104 0.1091 0.0658 -0.05094 0.09279 -0.06312 -0.2096 -0.1645 0.08096 0.1452 0.04053 -0.06266 -0.172 0.1529 0.1138 -0.08329 -0.2601 0.2645 0.09747 -0.08898 -0.3519 0.3962 0.2313 0.1134 0.05602 0.2656 0.3897 0.02609 0.004587 -0.005489 -0.03909 0.2625 -0.07992 -0.09642 0.01963 0.1792 0.3493 -0.02222 -0.00033 -0.1963 -0.6599 0.4719 0.04156 -0.3796 -0.6402 0.04945 -0.01621 -0.563 -0.7432 -0.01315 -0.1196 -0.06124 -0.3067 0.2631 0.3278 -0.2203 -0.3048 -0.2301 -0.7502 0.2195 -0.1047 -0.03013 -0.02719 -0.06851 0.2663 0.02044 0.05204 0.007045 -0.3428 -0.09381 -0.0325 0.00697 -0.2019 -0.3231 -0.185 -0.02042 0.454 -0.03819 -0.2219 -0.3799 -0.5263 0.1309 0.08161 -0.6395 0.05318 0.2427 -0.4098 -1.72 0.08843 -0.01643 0.6618 -1.145 0.1645 -0.3356 0.08318 0.2099 -0.3084 0.01146 -0.389 -0.168 -0.3129 -0.5414 -0.261 -0.2391 -0.1533 -0.424 0.304 -0.3981 0.08815 -0.1976 1.212 0.2215 0.474 0.2797 0.2 0.03925 -0.04181 0.01628 -0.1211 0.01323 0.2031 0.234 0.0381 -0.3137 -0.02791 -0.07753 0.09996 -0.004135 0.06536 0.27 0.1148 0.1536 0.3731 0.5228 -0.6026 -0.1883 -0.09087 -0.2954 -0.4494 0.1459 -0.2016 0.2873 -0.05917 0.5456 0.2668 -0.2523 0.06937 -0.05018 -0.1862 -0.2989 -0.08803 0.06 0.3075 -0.03395 -0.3964 -0.1339 -0.2374 0.147 -0.3233 0.1921 0.04592 0.5663 0.09929 0.04885 0.08439 0.6431 0.8244 0.08005 0.8687 -0.06974 0.1748 0.003579 0.9717 -0.3384 0.1238 -0.1052 0.07123 1.091 0.5019 0.1815 0.1318 -0.8156 0.05189 0.1738 -0.157 0.6161 0.2345 0.2726 0.1242 -0.4794 0.2236 -0.3126 0.1573 0.0298 0.2402 0.4167 -0.4033 -0.2962 0.2191 0.4618 -0.3069 -0.8474 0.1654 0.9108 0.2181 -1.13 -0.1022 0.5425 -0.197 -0.1717 0.414 0.2149 -0.1525 0.7822 -0.9602 0.1962 1.076 -0.1043 -0.3235 -0.3077 -0.05112 0.0775 0.1505 0.2322 0.125 -0.03237 0.07583 0.04409 0.1077 -0.6922 -0.2177 -0.2189 0.7312 -1.119 -0.05363 -0.6852 0.9073 -0.8422 0.06384 -0.3117 0.1895 -0.3954 -0.1783 -0.1686 0.1003 -0.1176 -0.2726 -0.3243 -0.2503 -0.1605 0.05884 0.7128 -0.1771 -0.1831 -0.1565 -0.1238 0.06824 -0.129 0.07886 0.003002 -0.08932 -0.2515 0.001609 0.5757 0.02183 0.5383 -0.4274 0.9141 0.7514 0.8102 0.2332 0.004923 0.8539 0.4743 1.11 -0.5291 0.388 0.0205 0.3153 1.579 1.024 -0.02592 -0.6581 0.1688 0.6781 -0.2112 -0.2376 0.7764 -0.05519 -0.02204 -0.167 0.1716 0.1597 -0.2595 -0.006894 0.467 -0.2097 -0.02458 0.09709
      tones: -0.05542 0.06463 0.07048 0.03851 0.06084 -0.03869
      typical_player: '-0.009627'
  drawn:
    bias: -11.3562
    weights:
      body_sizes: 0.009643 -0.07278 0.06113 -0.05284 -0.06945 0.1326 0.03463 0.002195 -0.01996 0.03458 0.1264 0.02992 -0.2375 0.01132 0.03959 -0.1787 -0.124 -0.06199 -0.01589 0.1368 0.1215 -0.006423
      coarseness: '-0.1302'
      colour_variety: '-0.01764'
      commonest_colour: '-0.1305'
      corner_bend: '0.01553'
      cut_off_figure: '-0.03984'
      dark_share: '0.0157'
      edge_tilt: '0.09248'
      even_texture: '0.003164'
      face_count: '-0.03815'
      figure_sizes: -0.02815 -0.01434 -0.01765 -0.01554 -0.01408 0.0001335 -0.02152 -0.009522 -0.005937 -0.03849 -0.02824 -0.02804 0.01684 -0.01788 0.01644 0.0439 -0.08692 -0.00728 -0.004308 0.0008505 0.004034 0.01077 0.01093 -0.002939
      fine_detail: '-0.02835'
      flat_share: '0.6939'
      full_height_figure: '-0.06945'
      grass_at_bottom: '-0.02784'
      grass_at_top: '0.03088'
      grass_in_centre: '0.004886'
      grass_roughness: '-0.02397'
      grass_share: '-0.002348'
      grass_tone: 0.1502 -0.02044 0.01083
      grass_underfoot: '-0.02127'
      half_height_figure: '0.06113'
      largest_face: '-0.01579'
      open_grass: '-0.0278'
      patches: 0.05739 0.06865 0.06135 0.03982 0.04085 0.04191 0.02324 -0.001079
      pitch_share: '-0.004326'
      player_count: '0.0004049'
      player_thickness: '-0.009797'
      portrait: -0.02527 -0.4885 0.01088 -0.04328 -0.05825 -0.03687 -0.3845 0.01037 0.05495 -0.03274 -0.03585 -0.2627 0.006959 0.04467 0.00835 -0.0252 0.06785 0.01313 0.06476 -0.04114 -0.03524 0.1817 0.01956 0.05082 -0.004805 -0.03327 0.4338 0.02827 0.1391 0.03136 -0.01256 0.1529 -0.01277 0.04868 -0.04566 -0.022 0.3295 -0.002647 0.1144 -0.05405 -0.03807 0.5361 0.007712 0.1144 -0.03859 -0.05297 0.2142 0.004723 -0.01159 0.0142 -0.041 0.4547 0.00879 0.03602 0.00504 -0.06049 0.6049 0.01619 -0.03128 0.04322 -0.0332 -0.06713 0.0003938 0.02727 0.0199 -0.01468 0.08303 0.006474 0.02224 0.02145 -0.02727 0.1922 0.01448 0.009908 0.004731 -0.02407 -0.3377 -0.02076 -0.08828 0.02785 -0.02472 -0.2815 -0.0105 -0.07233 0.01951 -0.01974 -0.3223 -0.004148 -0.06535 -0.008413 0.1377 0.1665
      saturation: '0.2342'
      shallow_focus: '0.3425'
      skin_share: '-0.1037'
      tallest_player: '-0.02046'
      texture_layout: -0.0676 -0.1107 -0.1028 -0.05281 -0.08775 -0.1231 -0.1142 -0.08417 -0.1065 -0.1122 -0.1279 -0.1293 -0.1198 -0.0725 -0.1298 -0.1703 -0.08644 -0.09561 0.01467 -0.1169 0.2327 0.02638 -0.01864 0.002846 -0.01513 0.1556 0.007731 0.0009195 -0.04672 0.1176 0.04471 0.02938 -0.03562 -0.05076 -0.01551 -0.03025 0.01821 0.05064 -0.03343 -0.06793 0.001144 0.03556 -0.05474 -0.08661 -0.01875 -0.0293 -0.07745 -0.08698 -0.07751 -0.05574 0.06869 0.007294 0.02767 -0.07886 0.1102 0.0376 -0.02495 -0.02786 0.02102 0.0567 -0.0001121 0.004852 0.04256 0.08141 0.0287 -0.01962 0.02925 -0.03833 -0.08493 -0.02095 -0.01827 -0.01413 -0.08637 -0.04095 -0.03161 -0.0353 -0.07987 -0.05914 -0.06963 -0.08414 -0.07539 -0.04037 -0.1127 -0.1059 -0.1439 -0.1237 -0.03354 -0.1108 0.1447 0.06464 -0.02277 0.02247 -0.09485 0.045 -0.005373 -0.006898 -0.01728 0.02144 -0.006968 -0.0292 0.02826 -0.06794 -0.095 -0.09034 -0.0802 -0.07921 -0.09541 -0.09848 -0.0673 -0.09277 -0.08583 -0.09861 -0.0786 -0.1166 -0.08936 -0.0734 -0.08298 -0.129 -0.2508 -0.2027 -0.09778 -0.1059 0.1783 0.07975 -0.02694 0.06938 -0.1237 0.06923 -0.01102 -0.0123 -0.0546 0.05585 -0.04858 -0.02563 -0.05361 -0.08271 -0.02287 -7.66e-05 0.03729 0.05117 -0.0264 -0.0128 0.02775 0.05207 -0.04675 -0.02165 -0.003061 -0.008695 -0.07253 0.006003 -0.04963 -0.04983 0.04176 -0.0196 0.04542 -0.03758 0.1241 0.04811 -0.02473 -0.0539 0.006337 0.03281 -0.0005647 0.001066 0.003356 0.08888 0.01243 -0.02517 0.1141 -0.06089
      texture_mix: 0.1149 -0.431 0.2147 0.09437 -0.3933 0.2901 0.1413 -0.09327 0.7764 -0.126 0.1655 -0.5952 0.02538 0.7065 0.2703 -0.2022 0.188 -1.266 0.5168 -0.4804 0.3037 0.3746 -0.7886 0.1065 1.472 0.2477 -0.1584 0.1478 -0.1055 -0.8059 0.2215 0.06518 0.08857 0.2763 0.7824 -0.2628 -0.03537 -1.719 -0.727 -0.4783 0.3199 -0.4284 0.5648 -0.646 0.3003 0.03307 0.3377 -0.7071 0.9124 -0.7784 0.3042 -0.6471 0.5533 -0.08752 0.3325 0.01355 -0.8178 0.2343 0.6221 0.2725 -0.4511 0.2734 0.5552 0.1085 -0.05243 0.1451 -0.1312 -1.392 0.06373 0.1671 0.2889 0.05274 0.5228 -0.01223 0.5678 0.8668 0.4009 -0.08171 -0.5473 -0.6344 -0.4431 -0.439 0.04505 0.1261 0.08123 -0.8628 0.5301 0.4987 0.2415 -0.434 0.1993 -0.03946 -0.4676 -0.2949 -0.277 0.007988 -0.03427 -0.5367 -0.6434 0.2814 0.2732 -0.1949 -0.1669 0.2566 0.0892 -0.01618 0.334 1.369 -0.233 0.2236 0.1685 1.391 -0.4195 -0.1909 -0.2712 0.452 0.09935 -0.1967 0.03671 0.1332 0.007691 -0.4848 0.3908 -0.2063 -0.3777 0.1355 0.1462 -0.5726 -0.1065 -0.4275 0.5765 -0.4073 -0.03946 0.4187 -0.01661 0.02348 0.4363 0.1141 0.1329 0.568 0.2366 0.5787 0.1103 0.8732 -1.203 -0.6584 -1.44 0.3618 0.03656 -0.8327 -0.1437 0.4529 0.02318 -0.6642 -1.072 -0.8852 -0.5527 -0.04946 0.3013 -0.01766 -0.06557 0.2518 0.2839 0.1063 0.4412 -0.1148 -0.243 0.1249 -0.1757 -0.172 -0.04771 0.1588 0.07396 -0.5129 -0.2237 0.3489 -0.03261 -0.3277 0.02284 0.5088 -0.4927 0.1619 0.2078 0.8094 -0.3729 0.8116 0.1912 -0.2502 -0.1739 -0.04974 -0.4927 -1.122 -0.6957 -0.07286 -0.4783 -1.411 -0.9701 -0.4774 -0.3766 -0.935 -1.279 -0.4402 -1.042 -0.5887 -0.3989 -0.439 0.3373 0.1995 0.2675 0.09399 0.7906 0.4288 -0.2526 0.05164 0.558 0.7497 -0.6306 0.403 -0.7971 0.1526 -0.09067 -0.06339 0.3644 -0.2574 -0.1687 0.3613 0.5083 0.4035 -0.1798 -0.2872 0.1218 0.2038 -0.0414 -0.1433 0.08326 0.1393 -0.1295 0.03658 0.4149 0.2237 0.4703 0.4617 0.6024 -0.1059 -0.08888 0.0007778 0.04459 0.1469 0.1542 -0.4441 0.2396 -0.1276 -0.03413 -0.1042 -0.3218 0.08995 0.1817 -0.2009 -0.3335 0.0399 0.4471 -0.2028 -0.5475 0.2674 0.03553 0.2701 0.4402 0.444 0.6741 0.02423 -0.07432 0.1003 -0.231 0.1625 -0.05186 -0.01585 -0.1034 0.04296 0.006863 -0.001425 -0.3474 -0.02999 -0.1544 -0.6575 -0.5275 0.127 -0.3554 -0.5061 -0.2862 0.06373 -0.1838 -0.6309 -0.1145 -0.03602 0.1545 -0.1884 0.9209 0.005835 0.1657 -0.02538 0.5088 0.1194 0.3389 -0.03866 0.4182 -0.0639 0.1575 -0.4512 0.7912 0.4537 0.518 0.256 0.2437 0.05025 0.1396 -0.1051 -0.1567 -0.2696 -0.05776 -0.007396 -0.4884 -0.2012 0.1308 -0.3289 -0.01926 -0.1893 -0.3753 -0.2248 -0.7723 0.2068 -0.1809 0.1391 -0.5946 0.5828 -0.1832 0.06876 0.3557 0.2505 -0.3963 -0.3132 0.437 -0.3885 -0.1694 -0.1582 -0.3538 0.5213 0.1672 0.7014 0.4879 -1.119 -0.007702 0.04124 -0.05703 -0.06825 -0.05576 0.1839 0.1207 0.1109 0.08832 0.2648 0.4921 0.3016 0.1922 0.3712 0.6809 0.3833 0.03101 -0.1082 -0.03617 0.09351 -0.01616 0.1026 -0.02927 0.06123 -0.03275 0.1498 -0.5619 -0.002258 0.2665 0.3065 0.2559 0.1774 0.2885 0.2565 0.3408 0.2512 0.3326 0.2804 0.3518 0.2028 0.3042 0.4771 0.42 0.4579 0.319 0.2777 0.07466 -0.02479 0.06402 0.03598 0.02375 -0.009553 0.058 -1.178 0.02693 0.00483 -0.2007 -0.1827 0.1255 0.002123 -0.1429 0.02993 0.2076 0.1471 -0.07882 -0.04021 0.3698 0.4306 -0.1688 -0.2667 0.2623 -0.2573 0.3253 0.5043 0.2597 0.8778 -0.1414 0.4023 0.0772 -0.2004 -0.04173 -0.2386 -0.02496 -0.02189 -0.009598 0.2128 -0.1129 -0.0686 0.02863 0.5375 0.2395 0.07087 0.09924 0.4984 0.8497 -0.1239 0.5882 0.2764 0.1498 -0.4726 -0.204 0.05363 0.1037 -0.5428 2.085 0.3728 0.1142 -0.4607 -0.1328 -0.0451 0.6132 -0.09072 -0.01293 -0.1161 0.002479 -0.4055 -0.8202 -0.5645 -0.422 -0.2381 -0.5418 -0.5078 -0.03278 0.145 -0.3644 -0.02414 -0.3746 0.8392 -0.4215 0.3784 -0.1504 0.1653 0.1975 -0.1468 0.3368 0.05272 0.1194 -0.2171 0.1129 -0.1454 -0.8589 0.03558 0.1123 0.008315 0.9008 0.04711 0.2696 0.09317 -0.7803 0.5836 0.1044 -0.1574 -0.2751 -0.1349 -0.2988 0.1596 -0.4033 -0.1483 -0.1027 0.2643 -0.4646 -0.4311 -0.4848 -0.6782 -0.07475 -0.2916 -0.1444 -0.1171 -0.09221 0.1286 -0.2565 0.1528 -0.04017 -0.05536 -0.1236 0.2388 0.07855 0.02371 0.4087 -1.136 0.04511 -0.2185 1.27 -0.4349 0.2531 0.08393 0.6942 -0.4256 0.02148 -0.2351 0.3359 -0.0006703 0.1657 0.2039 -0.04921 -0.0215 0.1382 0.7953 -0.2999 0.2539 -0.2206 0.1341 0.08809 0.4805 -0.2455 0.1348 0.6253 -0.2842 -0.1895 -0.2205 -0.0126 -0.8075 -1.527 -1.013 -0.7648 -0.5035 -0.8329 -0.2935 -0.6703 -0.7228 0.03297 -0.7965 -0.4461 0.102 0.1548 0.3985 0.01479 -0.3828 -0.07982 -0.1104 -0.6978 1.11 -0.2604 -0.1134 0.2167 -0.02938 0.5733 -0.2407 0.2039 0.1589 0.5308 -0.07009 0.02708 -0.4352 0.0287 -0.6605 1.075 1.028 0.3703 -0.8729 1.121 0.9757 0.759 -0.2542 -0.02904 0.3376 0.4843 0.3367 0.2198 0.02273 0.3334 -0.2702 -0.3048 -0.01395 -0.2997 0.06776 0.06762 -0.01824 0.08837 -0.1321 -0.5985 -0.07877 -0.08044 -0.2597 0.01756 -0.181 -0.02623 0.2361 -0.1553 0.04611 -0.1439 0.4605 -0.1425 0.2986 -0.6094 -0.004171 -0.2227 -0.1676 -0.04339 -0.2352 0.05284 0.1649 0.371 -0.8651 -0.3887 0.1684 -0.09134 0.0429 -0.3508 0.00861 0.07529 0.1668 -0.00145 0.4526 -0.144 0.5811 -0.2204 -0.1845 0.1083 0.004952 0.4004 0.1243 -0.5628 0.1288 -0.3578 -0.3931
      tones: -0.003402 -0.1832 0.3288 -0.0123 0.05087 0.01252
      typical_player: '-0.02555'
  outside_stadium:
    bias: -18.3845
    weights:
      body_sizes: -0.09691 -0.1535 -0.1799 -0.2422 -0.2196 0.3264 -0.07845 0.02304 0.08795 0.1778 0.3934 0.2392 0.3019 0.3026 0.03959 -0.029 -0.0249 -0.09273 -0.2874 0.1413 0.1371 0.3162
      coarseness: '0.1012'
      colour_variety: '0.03514'
      commonest_colour: '0.05636'
      corner_bend: '0.08685'
      cut_off_figure: '-0.02073'
      dark_share: '-0.1737'
      edge_tilt: '0.2217'
      even_texture: '-0.1716'
      face_count: '-0.09772'
      figure_sizes: 0.0177 0.02169 0.05232 0.01721 0.06053 0.04041 -0.0002016 0.03942 -0.002533 -0.02413 0.07817 0.07446 0.04735 -0.02057 0.1619 0.2632 0.3547 0.01053 0.01769 0.02035 0.01611 -0.008123 -0.03149 -0.05137
      fine_detail: '-0.1078'
      flat_share: '0.2369'
      full_height_figure: '-0.2196'
      grass_at_bottom: '-0.08512'
      grass_at_top: '0.1494'
      grass_in_centre: '-0.08342'
      grass_roughness: '-0.013'
      grass_share: '-0.03366'
      grass_tone: 0.5951 -0.03828 -0.1407
      grass_underfoot: '-0.07816'
      half_height_figure: '-0.1799'
      largest_face: '-0.009897'
      open_grass: '-0.09254'
      patches: 0.172 0.1453 0.09277 0.001023 0.1108 0.1097 0.0851 0.1204
      pitch_share: '-0.1029'
      player_count: '0.01438'
      player_thickness: '-0.007248'
      portrait: -0.07575 0.2053 0.1478 0.2004 0.03363 -0.008567 0.1964 0.08318 0.6723 -0.005144 -0.2117 -0.4879 0.01776 0.3931 0.08056 -0.01622 0.304 0.06018 -0.02312 -0.006797 0.1273 0.4747 -0.008278 -0.03262 0.02739 -0.1859 0.2833 -0.05713 0.1061 0.03404 -0.01267 0.518 -0.05057 0.1097 -0.00327 -0.006965 -0.6071 -0.01493 0.1097 -0.02222 -0.1304 0.04935 -0.05429 0.04748 -0.1257 0.07667 0.8036 -0.03939 -0.04144 -0.01059 0.1776 0.536 -0.01411 -0.08348 0.08655 0.162 -0.4695 0.01323 -0.1231 0.001355 0.0891 0.7291 -0.008168 -0.07375 0.07594 0.03143 0.4364 0.004281 -0.156 0.1024 0.004486 0.5456 -0.01251 -0.1528 0.009115 0.0597 0.01967 -0.02411 0.1795 0.07581 -0.01017 -0.4626 -0.002249 -0.03571 0.1308 0.06172 0.2224 -0.04898 0.001252 0.02638 0.1723 0.7124
      saturation: '0.3892'
      shallow_focus: '0.02148'
      skin_share: '-0.1048'
      tallest_player: '0.006996'
      texture_layout: 0.01752 -0.102 -0.06824 -0.0839 0.01626 -0.1234 -0.07841 -0.07228 0.04645 -0.1723 -0.1053 -0.1305 0.1124 -0.1972 -0.1302 -0.2671 0.04601 0.03792 0.1747 0.1059 0.1658 0.1113 -0.07652 -0.07997 0.2013 0.04248 0.03742 0.005595 -0.0003097 -0.1334 0.09421 0.1425 0.01835 -0.05328 -0.008414 -0.07843 -0.04289 -0.03489 0.02235 -0.03595 0.0129 0.06042 0.0688 -0.03099 0.05318 0.1009 0.1222 -0.08118 0.05622 0.09253 -0.04756 -0.05214 -0.02556 0.1123 0.4489 0.08895 0.01504 0.03489 0.1177 0.06932 -0.02386 -0.02817 0.09508 -0.2068 -0.01785 -0.0304 0.07925 -0.2112 0.02842 -0.0234 -0.02917 -0.04143 0.04116 0.02903 -0.01297 0.03834 0.07732 0.04609 0.02711 0.08047 0.1136 0.05591 0.08437 0.05052 -0.08976 -0.1077 -0.07157 0.1636 0.3818 0.04647 0.02055 0.05223 -0.1115 -0.009186 -0.01962 -0.02358 0.1399 0.1174 -0.07979 -0.0908 0.004646 -0.1728 0.0241 -0.06801 -0.1033 -0.1916 0.05451 -0.008691 -0.07738 -0.07116 0.08291 -0.02596 -0.01011 -0.04975 0.1493 0.01143 0.06054 -0.01083 -0.3318 -0.2888 0.03946 -0.04242 0.3871 0.02735 0.03965 -0.1647 -0.1016 -0.05974 -0.02417 -0.04674 0.0546 -0.02802 0.02078 -0.0503 -0.04487 -0.04578 0.007726 -0.04834 -0.04525 -0.0636 0.03271 -0.011 -0.02558 0.03275 0.07461 -0.02117 0.004954 0.06349 0.1168 -0.06362 0.006865 0.01799 -0.1825 -0.1629 0.0009517 0.04162 0.3843 0.07193 -0.02741 -0.0089 0.08714 0.01229 -0.02006 -0.03619 0.03617 0.1701 -0.1925 -0.2287 0.0874 -0.2374
      texture_mix: -0.03781 -0.4384 0.1634 0.2685 -0.8444 0.09543 0.4475 -2.193 -0.7339 -0.5011 -0.1371 0.5378 0.2708 2.38 -0.7022 -1.525 0.3815 -0.7374 -1.028 -0.5785 -0.1321 -0.5915 1.05 0.3857 1.13 0.3764 -0.437 -0.5077 0.8071 0.009266 0.7097 -0.4001 0.8987 0.9036 0.8267 -0.446 -0.3645 1.689 -0.7917 1.117 -0.3729 0.9613 -0.09482 1.011 -0.7295 -1.234 0.6494 -1.611 -2.215 -0.6247 0.127 -0.3321 0.04771 -0.04471 0.1698 0.08972 1.309 -0.1988 -1.107 0.4367 0.6617 -0.1694 0.1743 0.7631 -0.2229 -0.4104 0.4975 2.848 1.818 -0.7646 1.819 1.147 0.2832 0.2687 -0.6529 0.9421 0.1754 -0.2592 0.9915 -0.2074 -0.2966 0.4062 1.055 0.798 0.2784 0.2581 0.002273 0.9606 0.4053 0.1378 -0.6173 0.5826 1.057 -0.7983 0.2208 0.872 0.5157 -0.41 -0.3293 -0.763 0.1681 0.7916 -0.1861 0.5291 0.4824 2.682 1.388 -0.1517 1.123 0.8481 0.4288 -1.338 -0.7734 -0.2825 1.014 0.01349 -0.07664 0.2866 -0.1278 -0.005136 -1.428 0.8677 -1.139 -1.024 0.6023 1.01 0.2955 0.3659 1.91 1.411 1.785 0.4296 -0.5997 0.2029 -0.1933 0.2374 1.203 1.641 1.163 -0.6655 1.704 0.9248 1.795 0.5642 -0.9048 -0.5579 -0.3661 -1.897 -1.403 -0.5663 -0.7984 -1.631 0.03195 0.1777 1.462 0.6736 0.1979 1.151 1.168 0.5667 1.407 0.6182 1.917 0.3354 0.3489 -1.412 0.5115 -0.01926 -0.5686 -0.2952 -0.1582 -0.1349 -0.5008 -0.384 -1.161 0.1342 -0.9597 -0.3965 -0.6888 -0.3535 -1.134 -1.873 -1.46 0.3734 -0.0823 -0.9213 -0.5113 0.262 0.6035 0.008812 -2.316 -3.71 -0.3447 -0.4705 -2.637 -1.842 2.957 -0.9935 1.098 1.955 1.14 -0.8584 2.563 -0.3539 -0.07983 0.5545 -1.01 -1.824 0.05548 0.05314 -3.288 -1.605 -3.946 -3.245 -2.779 -2.41 -1.613 -2.168 -2.184 0.00112 -1.06 1.28 -1.112 0.4007 -2.434 1.554 -0.4264 0.106 -0.1947 1.667 0.04688 -0.257 -0.1071 -0.3026 -0.8501 0.4817 0.9035 0.5314 -0.7474 1.12 0.3544 0.07609 -0.1336 -0.1087 -0.06539 0.3267 -0.3196 -0.3179 -0.1613 0.2933 -0.2324 -0.1662 -0.05264 -0.6139 -0.9275 -0.8556 1.15 -0.7241 -1.165 0.5786 -0.6067 -0.08739 -1.235 0.5814 0.6651 0.5016 -0.7013 -0.312 1.534 0.557 0.2827 -0.4071 -0.3174 -0.1681 -0.02898 -0.02882 -0.5245 0.3002 0.009029 0.5331 -0.3539 0.07915 0.7533 0.6194 0.8817 0.03144 -0.1769 0.3819 0.5939 -0.5507 -0.2783 1.038 0.571 0.5423 -0.005003 0.5259 -0.587 -0.1945 0.7636 -0.03877 0.7757 -0.5237 -0.2325 -0.08572 0.411 -1.009 -0.05179 -0.3334 -0.1548 -0.05992 0.04446 0.08472 -0.1006 0.93 -0.6842 0.989 0.659 1.204 -0.126 1.129 -1.94 0.199 0.6644 0.3032 -0.02959 -0.6513 0.5403 0.2061 0.1658 -0.1029 0.1704 0.312 0.3606 1.382 -0.7163 0.3758 1.117 1.233 0.3265 0.09442 0.8036 -0.07533 0.8638 -0.3856 0.2108 0.7537 -0.007125 0.09748 0.464 0.3626 -0.04538 0.7761 0.06505 0.4626 0.557 0.9018 -0.1721 0.4117 0.6436 0.953 -0.6527 0.4951 0.5454 0.08352 -0.1631 0.05203 0.04891 0.7881 0.5262 -0.1519 -1.01 0.4265 -0.2205 -0.4313 0.2472 0.1969 0.03807 0.05041 0.2574 0.3909 0.3161 0.6678 0.3644 0.00495 -0.2954 0.2789 0.06873 -0.493 -0.9352 -0.3529 0.2985 0.1985 0.04314 0.1529 0.6579 0.4938 -0.08796 0.5107 0.2895 -0.07601 0.1184 0.08801 -0.2421 0.07546 -0.1269 0.009578 -0.315 1.31 0.4583 0.4301 -0.9007 0.9337 0.2261 0.1453 -0.5656 0.3378 1.781 -0.9088 -0.01762 -0.4973 1.11 1.194 -0.6568 -0.3966 -0.6751 -0.2221 -0.5793 0.4077 0.2269 -0.01053 -0.3137 -0.6842 0.02142 -0.1276 0.03053 0.707 -0.4877 -0.9094 -0.5722 0.4214 -0.1657 -0.6931 -0.1544 -0.868 -0.8025 -0.5402 -0.3166 -0.5919 -1.418 -0.7881 -1.675 0.3752 0.413 -0.8971 3.353 -0.3092 0.3227 -0.7125 1.458 1.308 -1.192 -0.5309 -0.7589 0.3058 -0.06205 0.2575 -0.5463 0.2657 0.2942 0.06691 -1.156 0.3417 0.03879 -0.2964 -0.8175 0.609 -1.507 -1.2 -0.1811 -0.558 0.6895 -0.0812 0.1797 -0.6215 -0.0185 -0.2024 0.01829 -0.5519 0.2963 0.002423 1.084 0.1794 -0.1565 -0.5599 -0.4725 0.07801 -0.1081 -0.1991 -0.5594 0.9177 -1.592 -0.8365 -0.4053 -0.4907 -1.462 1.119 -0.338 0.1962 -0.6038 0.7317 -0.8927 0.5427 0.5449 -0.06057 -0.465 -0.4025 0.05172 0.03721 -0.06145 -0.009627 -0.3664 0.1669 -0.4374 -0.3132 -0.6064 0.6678 0.1398 0.01129 0.371 0.05193 -0.4966 -0.9456 0.4377 -0.2304 -0.1921 -0.5178 -0.4392 1.257 -0.869 -0.9096 0.5789 1.089 -0.1372 0.5129 -1.274 -1.538 0.1252 0.1477 0.04331 -0.0712 -0.07971 0.1319 -0.409 -0.8559 0.1829 0.3457 -0.1463 -0.3792 -0.0217 0.3414 0.1671 1.142 -0.3986 -0.08104 1.142 1.086 -0.8251 0.406 1.103 1.205 -0.4188 0.7741 0.593 -0.3785 -0.3301 0.05597 -0.8047 0.8499 0.3959 -0.5407 -0.5933 0.2551 -1.033 -1.993 0.2016 1.177 0.1887 -0.2112 -0.3433 -0.1713 -0.9096 -0.5095 0.153 0.6143 0.008319 -0.3252 -0.007013 -0.5183 0.7473 -1.533 0.4885 -1.696 1.633 -0.4819 0.1049 -0.5715 0.7986 0.1621 0.3293 -0.1115 0.4725 -0.1525 -0.35 -0.122 0.4999 0.1216 -0.3249 0.2905 0.4607 -0.643 0.9627 -0.5703 -0.3317 -0.1872 0.5415 0.1358 -0.195 0.3 -0.3346 -0.00806 0.44 0.3215 0.6037 -0.5973 0.465 -0.1575 1.288 0.4095 -0.5854 -1.616 0.4674 0.146 -0.4965 -0.4127 -0.3494 -0.06891 -0.8571 -0.9588 -0.3299 -0.8695 0.09996 0.3278 0.0811 0.5132 0.3886 -0.3068 0.1135 -0.1489 -0.4409 -1.36 0.2217 0.5843 -0.1235 -0.07007 -0.9775 -0.6617
      tones: 0.09654 0.2092 0.7366 -0.1112 0.0197 -0.1702
      typical_player: '0.004367'
  on_pitch:
    bias: 14.2506
    weights:
      body_sizes: -0.3491 -0.1113 -0.1749 -0.1762 -0.1038 -0.4039 -0.2086 -0.2228 -0.2434 -0.2798 -0.2796 -0.2606 -0.2313 -0.2204 0.08102 0.01083 -0.05615 -0.4605 -0.1465 -0.0912 -0.07947 -0.1655
      coarseness: '-0.01101'
      colour_variety: '6.608e-05'
      commonest_colour: '-0.1056'
      corner_bend: '-0.1355'
      cut_off_figure: '0.04069'
      dark_share: '-0.1171'
      edge_tilt: '-0.2245'
      even_texture: '-0.03859'
      face_count: '0.05985'
      figure_sizes: 0.03979 0.03017 -0.0008411 -0.006543 0.009887 0.006911 -0.002718 -0.01055 -0.003638 0.05149 -0.05955 -0.05958 -0.04118 -0.01295 -0.08259 -0.2614 -0.04754 -0.002943 -0.01559 -0.02317 -0.02603 -0.02873 -0.02777 -0.0318
      fine_detail: '-0.01278'
      flat_share: '-0.02802'
      full_height_figure: '-0.1038'
      grass_at_bottom: '0.13'
      grass_at_top: '-0.08412'
      grass_in_centre: '0.05401'
      grass_roughness: '0.03092'
      grass_share: '0.08051'
      grass_tone: -0.09104 0.1895 -0.1521
      grass_underfoot: '0.2299'
      half_height_figure: '-0.1749'
      largest_face: '-0.01254'
      open_grass: '0.1778'
      patches: -0.07359 -0.07477 -0.05763 -0.02407 -0.0567 -0.04912 -0.04033 -0.05322
      pitch_share: '0.08647'
      player_count: '0.002545'
      player_thickness: '-0.02382'
      portrait: -0.07227 0.1852 -0.05796 -0.1713 -0.1484 0.02944 0.1482 -0.04387 -0.241 -0.2018 -0.03429 -0.2259 -0.02955 -0.2623 -0.1146 0.02022 0.1747 -0.01304 -0.06592 0.01555 0.1054 -0.09697 -0.01037 -0.02948 -0.03541 -0.04038 -0.242 -0.01993 -0.1267 -0.05115 -0.05329 -0.1248 0.04305 0.01764 0.03238 0.0545 -0.1095 0.03483 0.04383 0.01551 -0.001452 0.1327 0.01478 -0.01073 -0.01494 -0.03968 -0.05455 0.03958 0.1383 0.01253 -0.03521 -0.5344 0.0423 0.07195 -0.01041 0.009142 -0.0363 0.04482 0.03025 -0.09743 0.07164 0.001309 0.01294 0.03187 0.04429 -0.01697 -0.1778 0.04128 -0.1317 0.02888 0.06241 0.6596 0.05506 -0.09643 -0.05723 0.01459 0.1428 0.0561 -0.007633 0.009088 -0.000996 0.09779 0.06465 -0.0818 -0.02862 0.04074 0.2162 0.08837 -0.09514 -0.1089 0.5475 -0.3357
      saturation: '-0.214'
      shallow_focus: '-0.07995'
      skin_share: '-0.2194'
      tallest_player: '0.0005658'
      texture_layout: -0.01145 0.08422 0.06507 0.02013 -0.002137 0.1038 0.05971 0.0481 -0.0313 0.1167 0.07197 0.03729 -0.08306 0.1539 0.112 0.05937 0.05667 0.0475 -0.07416 -0.03473 -0.1481 -0.01337 -0.003867 0.03623 -0.1491 -0.09964 -0.02111 -0.008299 -0.109 0.2302 -0.134 -0.132 -0.02726 -0.1539 0.01699 0.04616 0.02261 -0.002977 0.005939 -0.00817 -0.0478 -0.03319 0.0006033 -0.07997 -0.08571 -0.1168 0.03268 -0.0687 -0.02033 -0.1119 0.04513 0.05237 0.06123 -0.1528 -0.3466 -0.03008 -0.01193 -0.068 -0.04314 -0.07124 0.0239 0.01936 -0.06834 0.2542 0.03878 0.043 -0.1058 0.1163 -0.02381 0.04703 0.01513 -0.04436 -0.006276 0.06693 0.0153 0.0006288 -0.01411 0.0386 -0.006193 -0.01012 -0.01434 0.01006 -0.009008 -0.005871 0.1609 0.151 0.07698 0.03145 -0.3531 -0.08005 0.02756 -0.097 0.1405 -0.03475 0.02419 0.02922 0.01591 0.06464 -0.02835 -0.01395 -0.02567 0.001922 -0.1519 0.02202 -0.02368 -0.09093 -0.1321 0.07306 0.004065 -0.04571 -0.1002 0.1155 0.02752 0.02396 -0.1065 0.1215 -0.001573 0.02291 0.04795 0.08514 0.01463 0.06312 -0.4385 -0.05643 0.003444 -0.05591 0.04359 -0.01257 0.05421 0.04178 0.0359 0.2137 -0.1071 -0.07698 0.09341 -0.07195 -0.003497 0.09513 0.05657 -0.01103 0.001404 0.08728 0.01877 -0.001396 0.0007203 0.04918 -0.0098 -0.04041 -0.01115 0.04358 0.006686 -0.04065 0.2548 0.2198 0.03388 -0.0003399 -0.4152 -0.02909 0.00476 -0.07173 -0.02193 -0.08075 0.02231 0.02254 -0.01654 0.2136 -0.02683 -0.0359 0.01075 0.02828
      texture_mix: 0.2477 0.1345 -0.03197 -0.2119 0.8152 0.0003857 0.4219 0.8749 0.4617 0.4463 0.03421 0.03925 -0.32 -0.6142 0.4817 -0.07396 -0.1409 1.196 0.3543 0.09286 -0.0003404 -0.1673 0.05933 -0.238 -0.8765 -0.5772 0.4513 0.2817 -0.4107 0.3277 0.02832 0.1335 0.5895 0.07702 -0.4557 0.1225 -0.08478 -0.3247 -1.149 0.3521 -0.1888 -0.3305 -0.6624 0.6687 0.5895 -0.3731 -0.3499 0.8988 -0.3067 0.7485 -0.4195 1.174 -0.6136 0.4106 0.2271 -0.4164 -0.5457 -0.4527 -0.4038 -0.08542 -0.1616 -0.3248 -0.3992 -0.3136 0.2869 0.715 0.009283 -0.992 -0.8395 -0.3507 -0.07627 -0.1324 0.2456 -0.5554 0.6179 -0.5548 -0.2252 0.4102 -0.2557 0.0744 -1.153 0.1504 -0.6009 0.1355 -0.07877 -0.1489 -0.3473 0.2122 0.2163 0.1854 0.2694 -0.5455 0.2231 -0.8501 0.3334 -0.3267 -0.2783 0.0922 0.06785 0.3877 -0.3923 0.6809 0.2823 -0.2092 -0.1564 -0.6851 -0.2127 0.6273 0.04549 -0.304 -0.1974 0.3483 0.9193 0.4185 -0.01163 -0.3062 -0.2169 -0.1407 0.1863 0.06584 -0.4757 -0.2522 0.3311 -0.6697 0.9175 -0.1035 0.07886 0.2851 0.168 -0.072 -0.3772 -0.1309 0.2045 -0.4065 -0.1648 0.3275 0.05621 -0.1599 -0.1687 -0.8256 1.166 0.7023 0.505 -0.4239 2.033 1.194 -0.7067 0.3395 0.4228 0.03705 -0.7985 -1.459 0.1598 0.3174 -0.2054 -0.3356 -0.792 0.9042 -0.4298 -0.1006 -0.6947 0.8694 -0.1798 -0.5014 -0.2247 0.05279 -0.4569 -0.7569 -1.406 0.1826 0.08185 0.3417 -0.213 0.5334 0.3262 0.3985 -0.06953 0.6454 0.4651 0.9622 0.3725 0.1719 0.4486 0.391 0.1193 0.3224 0.5436 -0.3356 -0.3178 -0.03928 1.699 2.05 0.4614 1.042 2.23 1.725 -1.281 -0.3022 -0.9022 -0.7587 0.3863 3.119 -1.718 1.58 -0.03095 1.443 0.3155 0.2789 0.1052 0.1033 0.6093 0.5368 2.897 0.3721 1.853 2.845 4.323 2.445 1.947 2.594 1.66 2.332 0.4444 0.9298 -0.69 -0.1095 -0.1853 0.2987 0.08899 -0.2764 0.1582 0.3797 -0.3321 0.06425 0.04695 0.1543 -0.7102 -0.3917 -0.807 0.06105 0.05331 0.2376 -0.5736 0.3808 0.4902 -0.1185 0.08693 0.07859 0.1391 0.0127 0.1392 -0.1862 -0.0107 0.2923 -0.1203 -0.1953 0.2267 0.2125 -0.7529 -0.8011 0.7503 -0.2172 -0.1393 -0.04488 -0.4055 -1.235 -0.3142 -0.7071 -0.4404 0.5752 0.683 0.02214 -0.3211 0.2994 -0.4063 -0.04559 0.126 -0.01933 0.3065 -0.2577 0.1884 0.6823 0.5761 -0.09228 0.09366 0.4372 0.649 0.4901 -0.5731 -0.2965 -0.4159 -0.2591 -0.1652 -0.01805 0.05318 -0.1159 0.2667 0.1562 0.2664 0.01451 -0.448 -0.3591 0.3079 -0.9609 0.7711 -0.3359 0.7801 -0.4139 0.8226 -0.2175 0.9247 0.6697 -0.01281 -0.7351 0.4471 0.4863 -0.4336 -0.4987 0.102 0.1414 1.258 -0.08528 0.155 0.1707 0.03704 -0.1589 -0.1595 -0.2015 0.1113 -0.1852 -0.05776 -0.2366 -0.4607 -0.5783 0.2484 0.09007 -0.3137 -0.5631 0.1783 -0.002215 -0.5151 0.7084 -0.1043 0.1309 -0.5181 1.284 0.09653 1.219 -0.01657 -0.4731 0.03937 -0.4511 -0.4435 -0.7505 -0.6318 -0.5628 -0.4448 -1.116 -0.9247 -0.3518 0.0512 -0.8045 -0.2727 -0.09066 0.1035 -0.0682 0.06965 -0.3908 -0.3913 -0.03499 -0.1075 -0.603 0.1798 0.181 -0.1787 -0.2887 -0.7254 0.01709 -0.1924 -0.3373 -0.6493 -0.7023 -0.3891 -0.04549 -0.5276 -0.7361 -0.1956 0.2656 -0.02223 -0.2479 -0.03312 0.442 -0.2781 -0.3088 -0.2823 -0.1201 0.1162 0.08373 -0.557 0.02578 0.1146 -0.308 0.02909 -1.081 0.08201 0.004159 0.6703 -0.3026 -0.3341 -0.3318 0.9544 -0.1119 0.285 0.2684 0.7523 0.5339 -0.8286 0.06048 -0.3168 0.2187 -0.9194 -0.3406 0.2918 0.1666 0.8392 -0.2804 -0.1032 0.154 0.2159 -0.08858 0.3507 0.6836 -0.08117 -0.002381 -0.01657 -0.1376 0.4536 0.4625 0.357 0.2486 0.6053 0.5366 0.1713 0.9613 0.4774 0.9098 0.4104 1.129 0.1086 -0.5748 1.299 -0.2746 -0.9148 0.9708 0.6846 0.06464 -0.5318 -0.116 0.1448 -0.1079 1.036 0.2051 0.3402 0.04225 0.04429 0.2992 0.3012 0.2505 0.2095 0.4043 0.1866 0.2085 -0.006034 0.2687 1.017 -0.1372 0.8819 0.2336 0.8486 0.4312 -0.1273 0.2349 0.4782 0.09501 0.2295 0.2723 0.104 0.1469 -0.2446 0.1216 0.5267 -0.1934 -0.2798 0.05953 -0.1609 -0.1241 0.35 -0.965 1.041 0.2429 0.3738 -0.7327 0.9959 -0.1058 0.8467 -0.8403 0.1973 0.4122 0.07813 0.6396 0.3058 0.2861 0.9849 1.093 0.09455 0.09273 0.7249 0.01822 -0.03655 -0.06563 0.4212 0.1038 0.03194 0.2135 -0.02138 0.2696 -0.1043 -0.03618 -0.7282 -0.4943 -0.07017 -1.079 0.2137 0.1856 0.3494 -0.5613 1.212 0.07094 0.2778 0.2185 -0.3569 -0.348 -0.1517 -0.2504 -0.5745 0.2136 -0.0992 -0.408 0.818 0.2162 -0.2367 -0.1075 -0.1029 0.3485 0.09069 0.09041 0.4561 0.01595 0.1849 0.1645 -0.1831 0.1052 0.4916 0.4759 0.2341 -0.01665 0.4846 -0.002788 -0.5307 0.05802 -0.2627 0.118 -0.4524 0.1878 -0.4194 -0.2288 -0.3352 0.1991 -0.02311 0.2906 1.675 0.5428 1.11 -0.175 -0.8843 0.194 -0.5162 -0.1815 -0.2245 -0.09629 -0.5263 0.6254 0.09004 -0.4319 -0.07867 -0.1199 0.4496 -0.01681 0.03449 -0.03745 0.7246 0.1329 -0.02176 -0.09768 0.041 -0.5054 -0.01483 -0.00429 -0.2087 -0.1113 0.003026 -0.0887 0.1829 -0.01374 -0.2492 -0.01227 0.03933 0.2997 -0.4972 0.3015 0.2595 0.7367 0.27 0.3709 -0.2682 -0.1721 0.02215 -0.04249 0.2562 -0.01814 -0.7188 -0.7077 -0.2632 0.2859 -0.06902 -1.008 0.2791 0.4446 -0.1603 0.2052 0.776 -0.4363 0.3514 -0.2688 0.1276 0.3031 -0.6895 -0.6683 0.39 0.5434 -0.111 -0.2753 0.4037 0.41 -0.2957 0.4291 -0.003196 -0.04105 0.172 0.2931 0.4781 0.1315 -0.4937 0.1918 -0.1198 0.2069
      tones: 0.01691 -0.08592 -0.6405 -0.06196 -0.1604 0.06435
      typical_player: '0.00439'
trained_on: [advert-cricket-anthem, advert-donut, ajax-nac-2004, al-nassr-kawasaki-2025, angers-psg, argentina-brazil-copa-2021, argentina-colombia-wcq-2016, argentina-croatia-wc-2022, arsenal-man-united-2026, arsenal-tottenham-portrait, aston-villa-tottenham-2022, athletic-barcelona, barcelona-celta, barcelona-getafe-2007, barcelona-inter-2025, barcelona-liverpool-ucl-2019, barcelona-malaga-2016, barcelona-training, bayern-benfica-2016, belgium-japan-2018, benfica-barcelona-ucl-2025, benfica-porto-supertaca-2023, boca-gol-screen, boca-lanus, boca-river-libertadores, chelsea-arsenal-narya, chelsea-milan-2022, croatia-brazil-wc-2022, crystal-palace-arsenal-2015, dfl-scouting-bayern, dfl-scouting-freekick, england-france-wc-2022, estudiantes-patronato, five-a-side-fisheye, forzasys-intro, france-belgium-2018, germany-brazil-wc-2002, germany-italy-2022, high-school-brook, iausd-mixed, india-thailand, indoor-youth-drone, inter-milan-derby, inter-serie-a-screen, italy-france-2006, juventus-dynamo-kyiv, juventus-real-madrid-ucl-2018, korea-chile-2018, liga-mvd-gol4, liverpool-benfica-2022, liverpool-brighton-2024, liverpool-fulham, liverpool-norwich-2022, lyon-psg-2022, man-city-man-united, messi-montage-agocode, messi-montage-jasonharambe, morocco-portugal-wc-2022, motd-brighton_leeds, motd-burnley_arsenal, motd-forest_manutd, motd-fulham_wolves, motd-liverpool_astonvilla, motd-mixed, motd-palace_brentford, motd-tottenham_chelsea, napoli-fiorentina, napoli-liverpool-2022, netherlands-argentina-wc-2022, netherlands-france, newcastle-4-1-chelsea, none-lion, none-peppers, none-plant, none-volleyball, osasuna-real-madrid-2020, philadelphia-inter-miami, plzen-bayern-2022, poland-nigeria, poland-v-green-kit-youth, porto-chelsea-2015, psg-nice-2022, real-madrid-barcelona-2005, real-madrid-barcelona-ucl-2011, real-madrid-deportivo, real-madrid-levante, real-madrid-liverpool-ucl-2023, real-madrid-shakhtar-2022, real-madrid-valencia-2016, roma-ludogorets-2022, rubi-tactical-cam, serbia-england-u21, sevilla-man-city-2022, shootout-urdof7-1, shootout-urdof7-2, shootout-urdof7-3, shootout-urdof7-4, skaczylo-mixed, socceragent-mixed-epl, soccersum-2845, soccersum-2869, soccersum-2874, soccersum-2890, soccersum-2910, soccersum-2914, soccersum-2919, soccersum-2929, soccersum-2930, soccersum-2936, soccersum-2938, soccersum-2940, soccersum-2946, soccersum-2955, soccersum-2958, soccersum-2960, soccersum-2961, soccersum-2965, soccersum-6108, soccersum-6109, soccersum-6110, soccersum-6111, soccersum-6112, soccersum-6113, soccersum-6114, soccersum-6740, soccersum-6764, soccersum-6808, soccersum-6823, soccersum-6825, soccersum-6836, soccersum-6843, soccersum-6865, soccersum-6889, soccersum-6908, soccersum-6924, soccersum-6927, soccersum-6937, soccersum-6940, soccersum-6942, soccersum-6943, spottheball-mixed-epl, tottenham-chelsea-2010, tottenham-leicester-2022, udinese-cagliari, usa-argentina-copa-2016, veo-youth-b, victordmor-mixed, videoplayback-portrait]
