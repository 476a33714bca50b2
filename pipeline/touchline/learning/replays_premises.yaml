# What a viewer tells a replay by. Training gives each rule its weight, and drops those that the labels don't bear out.
format: 1
t_norm: product
classes: [live, replay]
variables:
  view: [wide, near, 'off']
  subject_size: {whole_players: {falling: [0.2, 0.8]}, large: {rising: [0.2, 0.8]}}
  grass_underfoot: {high: {rising: [0.3, 0.9]}, low: {falling: [0.3, 0.9]}}
  grass_at_top: {high: {rising: [0.2, 0.9]}}
  on_pitch: {low: {falling: [0.2, 0.7]}}
  near_players: {low: {falling: [0.05, 0.35]}, high: {rising: [0.05, 0.35]}}
  nearer_than_usual: {high: {rising: [0.0, 0.2]}}
  # Logs of picture widths a second.
  camera_speed: {still: {falling: [-4.5, -2.5]}, moving: {rising: [-4.5, -2.5]}}
  action: {slow: {falling: [-2.2, -1.0]}, fast: {rising: [-2.2, -1.0]}}
  seconds:
    brief: {falling: [2.0, 5.0]}
    short: {falling: [4.0, 10.0]}
    long: {rising: [2.0, 9.0]}
    very_long: {rising: [6.0, 14.0]}
  opens_with: [cut, dissolve, logo, none]
  closes_with: [cut, dissolve, logo, none]
  shot_before: [wide, medium, close_up, 'off']
  shot_after: [wide, medium, close_up, 'off']
  wide_share: {low: {falling: [0.0, 1.0]}}
rules:
# Most of any video is live.
- {if: {view: wide}, then: live}
- {if: {view: near}, then: live}
# Live play comes from the main camera: high, far, with the stands at the top.
- {if: {view: wide, near_players: low}, then: live}
- {if: {view: wide, near_players: high}, then: replay}
- {if: {view: wide, near_players: high, camera_speed: moving}, then: replay}
- {if: {view: wide, nearer_than_usual: high}, then: replay}
- {if: {view: wide, grass_at_top: high}, then: replay}
- {if: {view: wide, seconds: short}, then: replay}
- {if: {view: wide, seconds: very_long}, then: live}
# From nearby, a replay follows the ball at the players' feet. Live shots show faces, or last a moment.
- {if: {view: near, grass_underfoot: high}, then: replay}
- {if: {view: near, subject_size: whole_players, grass_underfoot: high}, then: replay}
- {if: {view: near, subject_size: large}, then: live}
- {if: {view: near, grass_underfoot: low}, then: live}
- {if: {view: near, subject_size: large, seconds: long}, then: live}
- {if: {view: near, grass_underfoot: low, seconds: long}, then: live}
- {if: {view: near, on_pitch: low}, then: live}
- {if: {view: near, grass_underfoot: high, seconds: long}, then: replay}
- {if: {view: near, grass_underfoot: high, seconds: very_long}, then: replay}
- {if: {view: near, subject_size: whole_players, seconds: long}, then: replay}
- {if: {view: near, grass_underfoot: high, seconds: long, camera_speed: moving}, then: replay}
- {if: {view: near, seconds: brief}, then: live}
- {if: {view: near, grass_underfoot: high, camera_speed: moving, wide_share: low}, then: replay}
# Slow motion: the camera follows something, yet limbs hardly move.
- {if: {view: near, camera_speed: moving, action: slow}, then: replay}
- {if: {view: near, camera_speed: still}, then: live}
- {if: {view: near, action: fast}, then: live}
# Directors cut within live play, and mix or wipe when time jumps.
- {if: {opens_with: dissolve}, then: replay}
- {if: {opens_with: logo}, then: replay}
- {if: {opens_with: cut}, then: live}
- {if: {closes_with: dissolve}, then: replay}
- {if: {closes_with: logo}, then: replay}
- {if: {closes_with: cut}, then: live}
- {if: {opens_with: dissolve, closes_with: dissolve}, then: replay}
- {if: {view: near, grass_underfoot: high, opens_with: dissolve}, then: replay}
- {if: {view: near, grass_underfoot: high, closes_with: dissolve}, then: replay}
- {if: {view: wide, opens_with: dissolve, closes_with: dissolve}, then: replay}
# They also mix from face to face in a celebration.
- {if: {view: near, grass_underfoot: low, opens_with: dissolve}, then: live}
# Live, a short near shot leads from the main camera and back to it. A replay follows the close-ups.
- {if: {view: near, seconds: short, shot_before: wide}, then: live}
- {if: {view: near, seconds: short, shot_after: wide}, then: live}
- {if: {view: near, seconds: short, shot_before: wide, shot_after: wide}, then: live}
- {if: {view: near, grass_underfoot: high, shot_before: close_up}, then: replay}
