# A touchline model. `touchline rules FILE` prints its rules as sentences.
format: 1
features: {action: 1, body_sizes: 1, box_lines: 1, coarseness: 1, colour_variety: 1, commonest_colour: 1, corner_bend: 1, cut_off_figure: 1, dark_share: 1, edge_tilt: 1, even_texture: 1, face_count: 1, figure_sizes: 1, fine_detail: 1, flat_share: 1, full_height_figure: 1, grass_at_bottom: 1, grass_at_top: 1, grass_in_centre: 1, grass_roughness: 1, grass_share: 1, grass_tone: 1, grass_underfoot: 1, half_height_figure: 1, halfway_line: 1, largest_face: 1, open_grass: 1, pan_speed: 1, patches: 1, perspective: 1, pitch_lines: 1, pitch_share: 1, player_count: 1, player_thickness: 1, portrait: 1, saturation: 1, shallow_focus: 1, skin_share: 1, slanted_boards: 1, tallest_player: 1, texture_layout: 1, texture_mix: 1, tilt_speed: 1, tones: 1, typical_player: 1}
scenes:
  format: 1
  t_norm: min
  classes:
    close_up: 0.10377358490566038
    crowd: 0.05660377358490566
    goal_area: 0.36792452830188677
    graphic: 0.07547169811320754
    medium: 0.10377358490566038
    midfield: 0.29245283018867924
  calibration:
    sharpness: 0.2081963617669918
    power: 1.0
  rules:
  - if: {wide_angle: very low}
    then: close_up
    confidence: 0.9429483090102293
    support: 9.21569465237172
    lower_confidence: 1.0
    lower_support: 8.193722290297348
  - if: {tallest_player: very low, flat_share: not very high}
    then: crowd
    confidence: 0.5690922799792482
    support: 6.0
    lower_confidence: 0.6844928480579222
    lower_support: 4.853619179001817
  - if: {penalty_area: fairly high, grass_share: not high}
    then: goal_area
    support: 38.71029732787913
    lower_confidence: 1.0
    lower_support: 34.53258178997311
  - if: {crowd_texture: above medium, flat_share: at most medium}
    then: goal_area
    confidence: 0.9452806081506451
    support: 34.73272183642422
    lower_confidence: 0.989415552753675
    lower_support: 25.590626002853885
  - if: {flat_share: very high}
    then: graphic
    confidence: 0.9820634719774655
    support: 8.0
    lower_confidence: 1.0
    lower_support: 6.973715866172073
  - if: {crowd_texture: low, flat_share: not low}
    then: medium
    confidence: 0.9750433420337418
    support: 11.0
    lower_confidence: 1.0
    lower_support: 11.0
  - if: {wide_angle: at least medium, penalty_area: fairly low}
    then: midfield
    confidence: 0.9629391101734771
    support: 30.610657761433373
    lower_confidence: 1.0
    lower_support: 29.004558086198067
  - if: {wide_angle: above medium}
    then: midfield
    confidence: 0.4432680499707701
    support: 31.0
    lower_confidence: 0.46214686141270284
    lower_support: 29.564069891317367
  variables:
    wide_angle:
      very low: {upper: {falling: [0.07282, 0.08145]}, lower: {falling: [0.06996, 0.0786]}}
      at least medium: {upper: {rising: [0.04, 0.716]}, lower: {rising: [0.254, 0.929]}}
      above medium: {upper: {rising: [0.7971, 0.881]}, lower: {rising: [0.8277, 0.9115]}}
    penalty_area:
      fairly low: {upper: {falling: [0.15, 0.313]}, lower: {falling: [0.087, 0.25]}}
      fairly high: {upper: {rising: [0.482, 0.835]}, lower: {rising: [0.606, 0.959]}}
    crowd_texture:
      low: {upper: {falling: [0.03653, 0.0379]}, lower: {falling: [0.036, 0.03737]}}
      above medium: {upper: {rising: [0.04146, 0.04714]}, lower: {rising: [0.04376, 0.04944]}}
    grass_share:
      not high: {upper: {falling: [0.7893, 0.8376]}, lower: {falling: [0.77, 0.8183]}}
    tallest_player:
      very low: {upper: {falling: [-3.455, -3.177]}, lower: {falling: [-3.558, -3.28]}}
    flat_share:
      at most medium: {upper: {falling: [0.0028, 0.015]}, lower: {falling: [-0.0021, 0.0101]}}
      not very high: {upper: {falling: [0.154, 0.877]}, lower: {falling: [-0.118, 0.605]}}
      not low: {upper: {rising: [7.3e-06, 3.75e-05]}, lower: {rising: [1.91e-05, 4.93e-05]}}
      very high: {upper: {rising: [0.056, 0.652]}, lower: {rising: [0.218, 0.814]}}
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
    - if: {least_change_of_a_third: fairly high, most_change_of_a_third: fairly high, cell_change: not very high}
      then: boundary
      confidence: 0.9465968138986277
      support: 1788.827760291739
    - if: {colour_change: fairly high, least_change_of_a_third: at least medium, most_change_of_a_third: above medium, cell_change: fairly high}
      then: boundary
      confidence: 0.9108627100233109
      support: 1766.571611150785
    - if: {colour_change: below medium, least_change_of_a_third: fairly low, most_change_of_a_third: below medium}
      then: same_shot
      confidence: 0.9783985860984102
      support: 2337.3508762314405
    - if: {seconds_apart: below medium, colour_change: below medium}
      then: same_shot
      confidence: 0.9854258465727658
      support: 1430.6790214965529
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
    - if: {pattern_surge: high, residue_spike: above medium}
      then: cut
      confidence: 0.9688990942967162
      support: 557.7943722874822
    - if: {colour_surplus: at most medium, pattern_surge: at most medium}
      then: no_cut
      confidence: 0.9620151506981862
      support: 1609.2203846374998
    - if: {colour_haste: at least medium, band_surplus: not very low, detail_lost: fairly low}
      then: no_cut
      confidence: 0.9606181731849459
      support: 1049.072766994715
    variables:
      colour_surplus:
        at most medium: {falling: [-0.057, 0.308]}
        high: {rising: [-0.21, 0.81]}
      colour_haste:
        at least medium: {rising: [0.24, 2.17]}
        above medium: {rising: [1.348, 1.918]}
      colour_spike:
        fairly low: {falling: [0.5, 1.298]}
        fairly high: {rising: [1.388, 2.19]}
      band_surplus:
        not very low: {rising: [-106.0, 29.0]}
        not low: {rising: [-33.6, -10.2]}
        above medium: {rising: [-63.0, 78.0]}
        fairly high: {rising: [-9.5, 38.9]}
      pattern_surge:
        at most medium: {falling: [0.01, 2.01]}
        not high: {falling: [1.512, 1.899]}
        not very high: {falling: [0.71, 5.06]}
        above medium: {rising: [0.901, 1.071]}
        high: {rising: [1.02, 2.23]}
      detail_lost:
        fairly low: {falling: [0.155, 0.71]}
        high: {rising: [0.715, 0.931]}
      residue_spike:
        below medium: {falling: [1.153, 1.642]}
        not very high: {falling: [13.9, 27.5]}
        above medium: {rising: [2.17, 3.26]}
        fairly high: {rising: [0.92, 5.02]}
      fade_surplus:
        not very high: {falling: [-6.0, 97.0]}
        fairly high: {rising: [-35.0, 67.0]}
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
    - if: {colour_detour: above medium, band_surplus: above medium, residue_spike: not very low, fade_steadiness: not low}
      then: gradual
      confidence: 0.49639685613111106
      support: 977.3738387530867
    - if: {colour_change_for_motion: at most medium, pattern_surge: below medium, residue_surge_on_both_sides: above medium, abruptness: fairly high}
      then: not_gradual
      confidence: 0.9702043631639496
      support: 2636.2736604238976
    - if: {colour_detour: not high, foreign_colour: at most medium, abruptness: high}
      then: not_gradual
      confidence: 0.9771429090387745
      support: 2088.588214092544
    variables:
      colour_haste:
        below medium: {falling: [0.8, 1.97]}
        at most medium: {falling: [0.81, 3.07]}
        not high: {falling: [1.5, 2.61]}
        not very high: {falling: [1.28, 4.37]}
        above medium: {rising: [0.934, 1.146]}
        fairly high: {rising: [1.181, 1.36]}
        high: {rising: [1.04, 2.66]}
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
      pattern_surge:
        below medium: {falling: [0.763, 1.143]}
        not high: {falling: [0.906, 1.249]}
        not very high: {falling: [1.138, 1.632]}
        not low: {rising: [0.8414, 0.8795]}
        at least medium: {rising: [0.8852, 0.9339]}
        fairly high: {rising: [0.942, 1.107]}
      residue_surge_on_both_sides:
        above medium: {rising: [0.0, 2.38]}
      residue_spike:
        not very low: {rising: [0.412, 0.616]}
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
    - if: {colour_haste: not low, colour_brought: above medium, lasting_pattern_change: not very low, detail_lost: below medium}
      then: logo
      confidence: 0.744018499203768
      support: 92.87134040050837
    - if: {colour_detour: fairly high, colour_brought: above medium, detail_lost: at most medium, share_of_two_steps: at most medium}
      then: logo
      confidence: 0.6926797543305616
      support: 91.64251099521353
    - if: {colour_brought: below medium, abruptness: fairly low}
      then: no_logo
      confidence: 0.9976536827991245
      support: 278.38122148421644
    - if: {colour_detour: not very high, colour_brought: at most medium, texture_change: not very high, abruptness: above medium}
      then: no_logo
      confidence: 0.9552449655648261
      support: 248.13559450275915
    variables:
      colour_haste:
        not low: {rising: [1.212, 1.542]}
        at least medium: {rising: [0.37, 2.81]}
        above medium: {rising: [1.738, 2.191]}
        fairly high: {rising: [2.169, 2.902]}
      colour_detour:
        below medium: {falling: [1.4, 1.658]}
        not very high: {falling: [1.3, 35.2]}
        fairly high: {rising: [1.3, 2.78]}
      colour_brought:
        below medium: {falling: [0.041, 0.282]}
        at most medium: {falling: [0.148, 0.517]}
        above medium: {rising: [0.123, 0.292]}
        fairly high: {rising: [0.271, 0.431]}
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
      abruptness:
        fairly low: {falling: [0.17, 1.23]}
        above medium: {rising: [0.17, 1.66]}
      share_of_two_steps:
        at most medium: {falling: [0.776, 0.921]}
        at least medium: {rising: [0.51, 0.631]}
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
    - if: {closes_with: cut}
      then: live
      weight: 0.76
    - if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}
      then: replay
      weight: 0.79
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.52
    variables:
      view: [wide, near, 'off']
      grass_underfoot:
        high: {rising: [0.3, 0.9]}
        low: {falling: [0.3, 0.9]}
      near_players:
        low: {falling: [0.05, 0.35]}
        high: {rising: [0.05, 0.35]}
      nearer_than_usual:
        high: {rising: [0.0, 0.2]}
      camera_speed:
        still: {falling: [-4.5, -2.5]}
        moving: {rising: [-4.5, -2.5]}
      closes_with: [cut, dissolve, logo, none]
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
    - if: {view: wide, near_players: low}
      then: live
      weight: 0.78
    - if: {view: near, on_pitch: low}
      then: live
      weight: 0.68
    - if: {view: near, grass_underfoot: high}
      then: replay
    - if: {view: wide, nearer_than_usual: high}
      then: replay
      weight: 0.91
    variables:
      view: [wide, near, 'off']
      grass_underfoot:
        high: {rising: [0.3, 0.9]}
        low: {falling: [0.3, 0.9]}
      on_pitch:
        low: {falling: [0.2, 0.7]}
      near_players:
        low: {falling: [0.05, 0.35]}
        high: {rising: [0.05, 0.35]}
      nearer_than_usual:
        high: {rising: [0.0, 0.2]}
detectors:
  wide_angle:
    bias: -13.752
    weights:
      body_sizes: -0.32 -0.15 -0.13 -0.12 -0.094 -0.094 -0.063 0.12 0.3 0.47 0.68 0.35 -0.033 -0.22 -0.5 -0.073 -0.016 0.43 0.054 -0.27 -0.28 -0.25
      colour_variety: '0.059'
      commonest_colour: '-0.29'
      corner_bend: '0.012'
      cut_off_figure: '0.023'
      dark_share: '-0.57'
      edge_tilt: '0.32'
      face_count: '0.065'
      figure_sizes: 0.0089 0.0038 0.087 0.0096 0.0096 0.018 -0.019 0.0064 -0.037 0.016 -0.011 -0.011 0.064 0.1 0.11 0.052 -0.23 -0.0027 -0.028 -0.04 -0.043 -0.029 -0.02 -0.021
      full_height_figure: '-0.094'
      grass_at_bottom: '0.16'
      grass_at_top: '-0.18'
      grass_in_centre: '0.18'
      grass_roughness: '0.08'
      grass_share: '0.12'
      grass_tone: 7.9 1.5 0.86
      grass_underfoot: '0.15'
      half_height_figure: '-0.13'
      largest_face: '0.072'
      open_grass: '0.19'
      patches: -0.037 0.015 0.034 0.066 -0.084 -0.018 -0.0058 -0.045
      pitch_share: '0.078'
      player_count: '0.076'
      player_thickness: '-0.046'
      portrait: 0.3 0.72 -0.22 -0.0012 -0.49 0.25 0.8 -0.18 0.038 -0.48 0.24 0.87 -0.17 0.03 -0.46 0.16 0.96 0.023 0.082 0.18 0.14 0.44 0.032 0.0029 0.17 -0.034 0.18 0.031 -0.04 0.13 -0.27 0.54 0.081 0.027 0.19 -0.23 0.69 0.088 0.011 0.21 -0.25 0.18 0.13 -0.29 0.25 -0.17 -0.17 0.077 -0.22 0.18 -0.17 0.0066 0.079 -0.11 0.27 -0.23 0.56 0.096 -0.13 0.38 -0.15 0.62 0.073 0.23 0.18 -0.16 -0.026 0.071 -0.025 0.21 -0.21 -0.98 0.077 -0.083 0.31 -0.2 0.033 0.079 0.013 0.19 -0.13 -0.37 0.078 -0.052 0.2 -0.12 0.26 0.064 -0.028 0.29 1.3 -0.0052
      saturation: '-0.7'
      skin_share: '0.46'
      tallest_player: '-0.0047'
      tones: 0.17 -0.24 -0.26 -0.003 -0.092 0.18
      typical_player: '-0.03'
  penalty_area:
    bias: -2.5872
    weights:
      box_lines: '0.11'
      halfway_line: '-0.2'
      perspective: 0.056 0.028 0.0091 -0.0017 -0.0051 -0.0017 0.0091 0.028 0.056 -0.18 -0.24 -0.27 -0.26 0.26 0.27 0.24 0.18 0.0083 0.12 0.12 0.1 0.044 -0.052 0.037 -0.2 0.037 -0.052 0.044 0.1 0.12 0.12 0.0083 -0.069 0.075 0.067 0.066 0.11 -0.056 -0.19 -0.22 -0.0013 -0.27 -0.27 -0.0013 -0.22 -0.19 -0.056 0.11 0.066 0.067 0.075 -0.069 -0.00056 0.0045 0.055 0.12 0.092 0.054 -0.042 -0.06 -0.081 -0.14 -0.14 -0.081 -0.06 -0.042 0.054 0.092 0.12 0.055 0.0045 -0.00056 -0.044 0.0074 0.13 0.22 0.14 0.082 0.041 -0.011 -0.013 -0.067 -0.067 -0.013 -0.011 0.041 0.082 0.14 0.22 0.13 0.0074 -0.044 0.36 0.42 0.58 1.3 0 1.3 0.58 0.42 0.36 0.26 0.19 0.098 0.12 0.12 0.098 0.19 0.26 0.18 0.43 0.29 0.23 0.075 -0.45 -0.76 0 -0.76 -0.45 0.075 0.23 0.29 0.43 0.18 0.4 0.6 0.78 0.19 0.22 0.065 0.3 -0.11 0.042 -0.5 -0.5 0.042 -0.11 0.3 0.065 0.22 0.19 0.78 0.6 0.4 0.24 0.16 0.17 0.13 0.087 0.061 0.014 -0.042 -0.25 -0.57 -0.57 -0.25 -0.042 0.014 0.061 0.087 0.13 0.17 0.16 0.24 0.044 0.084 0.3 0.21 0.18 0.11 0.076 -0.26 -0.081 -0.59 -0.59 -0.081 -0.26 0.076 0.11 0.18 0.21 0.3 0.084 0.044 0.11 0.068 0.032 0.0073 -0.0051 -0.01 -0.012 -0.008 -0.0028 -0.12 -0.14 -0.12 -0.079 -0.06 -0.021 0.16 0.16 -0.12 0.1 0.1 0.1 0.031 -0.22 0.075 -0.2 -0.02 0.14 -0.2 -0.32 -0.25 0.1 0.068 -0.18 0.042 0.082 0.073 0.093 0.0059 -0.056 -0.18 -0.15 -0.35 -0.14 0.13 -0.22 -0.34 -0.28 -0.26 -0.38 0.05 0.084 0.019 0.002 0.022 0.074 0.062 0.045 0.042 0.035 -0.044 -0.077 -0.16 -0.12 -0.076 -0.052 -0.049 -0.065 -0.058 -0.066 -0.0041 -0.0073 -0.0028 -0.07 -0.035 0.17 0.15 0.11 0.043 0.051 -0.015 -0.013 -0.054 -0.061 -0.0091 -0.0051 0.022 0.1 -0.0032 0.061 0.0047 0.042 -0.025
      pitch_lines: '0.018'
      slanted_boards: '0.097'
  crowd_texture:
    bias: 5.165
    weights:
      coarseness: '0.0061'
      even_texture: '0.07'
      fine_detail: '0.025'
      flat_share: '-0.0098'
      shallow_focus: '-0.038'
      texture_layout: 0.0033 0.00049 0.0051 -0.0012 0.011 0.015 0.02 0.012 0.015 0.035 0.036 0.023 0.021 0.032 0.018 0.035 0.017 0.031 -0.015 0.056 -0.0074 -0.0061 0.0057 0.077 -0.0036 -0.0033 -0.0034 -0.0034 3.8e-05 -0.11 0.0049 0.021 -0.023 0.01 0.036 0.045 0.078 0.038 0.046 0.07 0.089 0.065 0.049 0.077 0.065 0.085 0.083 0.034 0.022 0.084 0.11 0.09 -0.045 0.13 0.03 -0.047 0.068 0.15 -0.04 -0.0098 -0.011 -0.011 -0.028 -0.081 0.046 0.027 -0.001 0.046 0.053 0.064 0.088 0.079 0.047 0.073 0.088 0.072 0.042 0.078 0.088 0.072 0.038 0.055 0.069 0.099 0.094 0.073 -0.021 0.08 0.037 -0.033 0.056 0.015 0.25 -0.0081 -0.01 -0.011 -0.013 -0.098 0.024 0.024 0.072 0.036 0.043 0.047 0.06 0.063 0.038 0.049 0.054 0.055 0.033 0.068 0.064 0.045 0.023 0.064 0.054 0.069 0.084 0.062 -0.02 0.082 0.041 -0.03 0.056 0.0038 0.067 -0.0068 -0.01 -0.01 -0.013 -0.09 0.019 0.023 0.06 0.019 0.052 0.059 0.079 0.06 0.051 0.083 0.073 0.086 0.045 0.073 0.044 0.081 0.038 0.021 0.0084 0.039 0.095 0.067 -0.036 0.031 0.029 -0.025 0.049 0.047 -0.096 -0.0089 -0.0073 -0.011 -0.0094 -0.1 0.0039 0.0056 0.0064 0.0095
      texture_mix: -0.017 -0.054 -0.003 0.13 -0.1 -0.081 -0.078 -0.022 -0.019 -0.14 -0.0071 -0.063 0.31 -0.15 -0.042 -0.26 0.0044 -0.1 0.44 -0.085 -0.043 0.1 -0.042 -0.038 -0.22 0.058 -0.056 -0.12 -0.075 -0.2 -0.12 -0.22 -0.13 -0.057 -0.061 -0.094 -0.11 -0.11 -0.13 -0.38 -0.054 -0.21 0.32 -0.4 -0.046 -0.55 -0.058 -0.33 -0.23 -0.22 -0.025 -0.1 -0.26 -0.16 -0.097 -0.042 -0.13 -0.15 -0.21 -0.13 -0.12 -0.067 -0.21 -0.048 -0.061 -0.083 -0.19 -0.22 -0.37 -0.43 -0.19 -0.18 -0.35 -0.14 -0.19 -0.13 -0.12 -0.084 -0.29 0.16 0.099 0.0035 -0.11 0.037 0.24 -0.12 -0.05 -0.17 0.16 -0.1 -0.014 0.018 -0.095 -0.17 0.15 0.015 -0.16 0.024 -0.089 0.02 -0.072 -0.059 -0.099 -0.18 -0.0049 0.083 -0.18 -0.19 -0.019 -0.02 -0.22 -0.2 -0.31 0.12 -0.18 -0.1 -0.057 0.027 -0.055 -0.015 0.029 -0.19 -0.09 -0.11 -0.1 -0.13 -0.097 -0.13 0.21 0.096 0.00058 -0.1 -0.079 -0.059 -0.072 -0.051 -0.26 -0.061 -0.21 -0.36 -0.073 -0.49 -0.24 -0.45 -0.34 -0.34 -0.28 -0.3 -0.29 0.013 -0.23 -0.6 0.01 -0.16 -0.1 -0.33 -0.21 -0.089 -0.13 -0.61 -0.24 -0.18 -0.29 -0.19 -0.18 -0.17 -0.099 -0.17 -0.41 -0.017 -0.082 0.025 0.2 0.11 0.07 0.1 0.25 0.44 0.14 0.38 0.26 0.4 0.15 0.22 0.058 0.096 0.2 0.0063 0.14 0.014 -0.078 -0.21 -0.31 -0.2 -0.15 -0.56 -0.46 -0.36 -0.62 -0.3 0.3 -0.51 -0.59 -0.37 0.46 -0.23 -0.054 -0.019 0.27 0.011 -0.072 -0.33 -0.081 -0.02 -0.083 -0.19 -0.27 0.32 0.58 0.0072 -0.4 0.23 0.18 0.073 -0.36 0.056 0.017 0.078 -0.28 -0.033 -0.0045 0.13 0.095 -0.011 0.051 -0.11 -0.076 -0.053 0.041 -0.054 0.062 -0.31 0.14 -0.1 -0.18 -0.063 -0.089 0.017 0.054 -0.026 0.07 -0.045 0.025 -0.045 0.12 0.41 0.054 -0.03 0.26 0.27 0.17 -0.27 0.0081 -0.42 -0.21 -0.066 -0.053 0.093 -0.31 -0.097 -0.013 0.054 -0.018 -0.074 0.031 0.0068 -0.24 -0.23 -0.25 -0.41 -0.32 -0.34 -0.16 -0.27 -0.053 0.33 -0.052 0.28 0.025 -0.042 -0.026 0.12 -0.33 -0.36 -0.036 -0.42 0.14 -0.041 -0.13 0.007 -0.089 -0.033 -0.23 -0.082 -0.045 -0.14 -0.18 -0.21 0.52 0.3 0.28 0.39 0.17 0.14 0.35 0.48 -0.065 0.075 0.022 -0.11 0.038 0.038 0.021 -0.012 0.013 -0.13 0.13 0.043 0.011 0.049 0.16 0.055 0.019 0.13 0.18 0.098 0.13 0.16 0.27 0.04 0.11 -0.094 -0.0063 -0.22 0.27 -0.73 0.21 -0.31 -0.23 -0.4 -0.023 0.098 0.089 0.11 0.073 0.16 0.15 0.22 0.2 0.15 0.029 0.16 0.14 0.055 -0.067 -0.018 0.14 0.053 0.088 -0.076 0.1 0.11 -0.031 0.037 0.074 0.11 -0.0095 -0.013 0.16 0.089 0.17 0.086 0.21 0.084 0.22 0.31 0.16 0.23 0.23 0.34 0.067 0.21 0.25 0.22 0.13 0.1 -0.045 0.032 0.068 -0.068 0.026 0.09 0.043 0.16 -0.013 -0.011 -0.21 0.037 -0.068 -0.053 -0.25 0.052 -0.15 -0.11 -0.13 0.077 -0.038 -0.24 -0.069 0.077 0.061 -0.29 -0.085 -0.085 0.0034 -0.047 0.092 -0.043 -0.011 0.15 -0.066 0.045 0.021 -0.03 -0.013 -0.0053 -0.067 -0.18 -0.049 -0.0072 -0.082 -0.13 -0.099 0.1 0.076 -0.16 -0.13 0.059 -0.027 -0.14 -0.12 0.23 0.13 -0.12 -0.24 0.19 -0.06 0.19 -0.36 0.17 -0.089 -0.061 -0.086 0.068 -0.013 -0.15 -0.1 -0.11 -0.21 -0.23 -0.13 -0.12 -0.28 0.027 -0.14 -0.096 -0.17 -0.074 -0.047 -0.066 0.016 -0.072 -0.078 0.1 -0.0023 0.0034 0.045 -0.076 -0.027 0.0061 0.046 0.032 0.041 -0.04 -0.12 -0.0058 -0.085 0.17 -0.44 -0.18 0.066 0.13 -0.34 0.045 0.11 0.0047 -0.23 -0.037 -0.12 -0.031 -0.22 -0.033 0.01 0.11 0.076 -0.02 0.072 0.03 0.087 0.075 0.002 0.14 0.023 -0.00056 -0.022 -0.16 -0.023 -0.007 -0.11 -0.32 -0.11 -0.12 -0.014 -0.091 0.024 -0.27 0.18 -0.23 -0.19 -0.11 -0.0098 -0.021 -0.079 -0.08 -0.041 -0.071 0.097 -0.062 -0.00041 0.16 -0.15 0.003 0.34 0.091 0.078 0.055 0.0042 -0.074 0.11 0.0004 -0.037 0.035 0.12 0.048 0.1 0.025 0.067 -0.12 0.13 -0.038 -0.052 -0.34 -0.014 -0.046 -0.18 -0.14 -0.25 -0.073 -0.17 0.1 0.014 -0.24 0.039 -0.025 -0.032 0.097 -0.075 0.09 0.12 -0.089 0.085 -0.082 0.015 0.094 -0.0036 0.067 0.021 0.016 -0.044 0.025 -0.2 0.049 -0.092 0.14 0.11 0.063 0.19 -0.03 0.014 0.019 0.013 -0.18 0.076 -0.03 0.087 0.024 -0.031 0.13 0.0093 -0.11 -0.055 -0.088 -0.046 -0.085 0.077 0.054 0.035 0.083 0.11 0.046 0.1 0.41 0.059 0.33 -0.068 -0.011 0.04 0.059 -0.19 -0.15 0.0021 0.049 0.08 0.0087 0.1 0.035 0.047 0.082 0.089 0.049 0.00031 -0.17 0.048 0.00038 -0.021 -0.0045 -0.048 0.13 0.084 0.089 -0.018 0.053 0.045 0.035 -0.1 0.045
trained_on: [Málaga]
