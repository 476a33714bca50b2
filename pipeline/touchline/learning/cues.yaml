# What may speak for each scene. A rule has at least one `high` or `low` condition. The rest only confirm.
midfield:
  high: [wide_angle, player_count, open_grass, halfway_line]
  low: [penalty_area, near_players, tallest_player, typical_player, player_thickness]
  also high: [on_pitch, grass_share, grass_in_centre, pitch_share]
  also low: [box_lines, slanted_boards, edge_tilt, corner_bend, half_height_figure, coarseness, away_from_pitch,
    outside_stadium, drawn]
goal_area:
  high: [wide_angle, player_count, open_grass, penalty_area, box_lines, slanted_boards, edge_tilt, corner_bend,
    pitch_lines]
  low: [near_players, tallest_player, typical_player, player_thickness]
  also high: [on_pitch, grass_share, grass_in_centre, pitch_share]
  also low: [halfway_line, half_height_figure, coarseness, away_from_pitch, outside_stadium, drawn]
medium:
  high: [near_players, on_pitch, tallest_player, typical_player]
  also high: [player_count, grass_underfoot, grass_at_bottom, grass_share]
  also low: [wide_angle, subject_size, cut_off_figure, largest_face, full_height_figure, dugout, crowd_texture,
    outside_stadium, away_from_pitch, drawn]
close_up:
  high: [subject_size, near_players, full_height_figure, half_height_figure, largest_face, shallow_focus, coarseness,
    cut_off_figure, player_thickness, action]
  also low: [wide_angle, player_count, grass_underfoot, grass_in_centre, pitch_lines, dugout, crowd_texture,
    outside_stadium, away_from_pitch, drawn]
crowd:
  high: [crowd_texture, even_texture, face_count, skin_share]
  low: [on_pitch, grass_share, grass_at_bottom, pitch_share]
  also high: [fine_detail, colour_variety]
  also low: [wide_angle, shallow_focus, coarseness, largest_face, full_height_figure, dugout, outside_stadium,
    away_from_pitch, drawn]
bench:
  high: [dugout, dark_share, subject_size]
  also high: [face_count]
  also low: [wide_angle, grass_share, pitch_share, on_pitch, saturation, action, pan_speed, shallow_focus,
    crowd_texture, outside_stadium, away_from_pitch, drawn]
graphic:
  high: [drawn, flat_share, frozen_share, commonest_colour]
  low: [colour_variety, even_texture]
  also high: [outside_stadium]
  also low: [face_count, skin_share, action, pan_speed, on_pitch]
other:
  high: [outside_stadium, away_from_pitch]
  low: [on_pitch, grass_share, pitch_share]
  also high: [dark_share]
  also low: [drawn, pitch_lines, player_count, wide_angle, flat_share, colour_variety]
