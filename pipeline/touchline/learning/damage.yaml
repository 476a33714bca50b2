format: 1
scenes:
  bench: {close_up: 0.8778, medium: 0.1222}
  close_up: {bench: 0.0059, close_up: 0.8576, crowd: 0.0273, graphic: 0.0014, medium: 0.1078}
  crowd: {bench: 0.1416, close_up: 0.2648, crowd: 0.3836, medium: 0.0868, other: 0.1233}
  goal_area: {goal_area: 0.9661, midfield: 0.0339}
  graphic: {close_up: 0.1143, graphic: 0.825, other: 0.0607}
  medium: {close_up: 0.0061, goal_area: 0.0227, medium: 0.9462, midfield: 0.0251}
  midfield: {goal_area: 0.0628, medium: 0.012, midfield: 0.9253}
  other: {close_up: 0.0076, crowd: 0.2565, graphic: 0.0214, medium: 0.0275, other: 0.687}
error_seconds: 2.57
transitions:
  cut: {cut: 0.9013, dissolve: 0.0197, logo: 0.0329, none: 0.0461}
  dissolve: {cut: 0.0345, dissolve: 0.8448, logo: 0.0172, none: 0.1034}
  logo: {cut: 0.25, logo: 0.75}
false_boundaries:
  cut: 0.0
  dissolve: 0.073
  logo: 0.037
replays_lost: 0.19
replays_frayed: 0.081
false_replays:
  close: 0.1777
  'off': 0.0
  people: 0.1144
  pitch: 0.0
