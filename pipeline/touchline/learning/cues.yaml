# What may speak for each scene: a feature's being high, or its being low. Rules are searched among these alone.
midfield:
  high: [wide_angle, on_pitch, player_count, open_grass, grass_share, grass_in_centre, pitch_share, halfway_line]
  low: [near_players, tallest_player, typical_player, player_thickness, half_height_figure, coarseness,
    away_from_pitch, outside_stadium, drawn, penalty_area, box_lines, slanted_boards, edge_tilt, corner_bend]
goal_area:
  high: [wide_angle, on_pitch, player_count, open_grass, grass_share, grass_in_centre, pitch_share, penalty_area,
    box_lines, slanted_boards, edge_tilt, corner_bend, pitch_lines]
  low: [near_players, tallest_player, typical_player, player_thickness, half_height_figure, coarseness,
    away_from_pitch, outside_stadium, drawn, halfway_line]
medium:
  high: [near_players, on_pitch, tallest_player, typical_player, player_count, grass_underfoot, grass_at_bottom,
    grass_share]
  low: [outside_stadium, away_from_pitch, drawn, wide_angle, subject_size, cut_off_figure, largest_face,
    full_height_figure, dugout, crowd_texture]
close_up:
  high: [subject_size, near_players, full_height_figure, half_height_figure, largest_face, shallow_focus, coarseness,
    cut_off_figure, player_thickness, action]
  low: [outside_stadium, away_from_pitch, drawn, wide_angle, player_count, grass_underfoot, grass_in_centre, dugout,
    crowd_texture, pitch_lines]
crowd:
  high: [crowd_texture, even_texture, face_count, skin_share, fine_detail, colour_variety]
  low: [outside_stadium, away_from_pitch, drawn, wide_angle, grass_share, grass_at_bottom, pitch_share, on_pitch,
    shallow_focus, coarseness, largest_face, full_height_figure, dugout]
bench:
  high: [dugout, dark_share, subject_size, face_count]
  low: [outside_stadium, away_from_pitch, drawn, wide_angle, grass_share, pitch_share, on_pitch, saturation, action,
    pan_speed, shallow_focus, crowd_texture]
graphic:
  high: [drawn, flat_share, frozen_share, outside_stadium, commonest_colour]
  low: [colour_variety, even_texture, face_count, skin_share, action, pan_speed, on_pitch]
other:
  high: [outside_stadium, away_from_pitch, dark_share]
  low: [on_pitch, drawn, grass_share, pitch_share, pitch_lines, player_count, wide_angle, flat_share, colour_variety]
