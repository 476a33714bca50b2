first: {live: 0.997, replay: 0.00309}
state:
  live:
    wide: {live: 0.987, replay: 0.013}
    near: {live: 0.901, replay: 0.0989}
    'off': {live: 0.93, replay: 0.07}
  replay:
    wide: {live: 0.39, replay: 0.61}
    near: {live: 0.628, replay: 0.372}
    'off': {live: 0.509, replay: 0.491}
opening:
  live:
    live: {cut: 0.731, dissolve: 0.115, logo: 0.0215, none: 0.133}
    replay: {cut: 0.145, dissolve: 0.311, logo: 0.484, none: 0.0591}
  replay:
    live: {cut: 0.125, dissolve: 0.372, logo: 0.433, none: 0.0698}
    replay: {cut: 0.111, dissolve: 0.562, logo: 0.0264, none: 0.301}
view:
  live:
    wide:
      live: {wide: 0.133, near: 0.851, 'off': 0.0162}
      replay: {wide: 0.246, near: 0.688, 'off': 0.0658}
    near:
      live: {wide: 0.546, near: 0.424, 'off': 0.0301}
      replay: {wide: 0.475, near: 0.502, 'off': 0.0223}
    'off':
      live: {wide: 0.302, near: 0.63, 'off': 0.0679}
      replay: {wide: 0.429, near: 0.555, 'off': 0.016}
  replay:
    wide:
      live: {wide: 0.356, near: 0.624, 'off': 0.0204}
      replay: {wide: 0.157, near: 0.815, 'off': 0.0287}
    near:
      live: {wide: 0.491, near: 0.49, 'off': 0.0186}
      replay: {wide: 0.294, near: 0.633, 'off': 0.0729}
    'off':
      live: {wide: 0.527, near: 0.457, 'off': 0.016}
      replay: {wide: 0.0528, near: 0.795, 'off': 0.152}
seconds:
  live:
    wide: {typical: 10.4, spread: 2.6}
    near: {typical: 3.45, spread: 1.83}
    'off': {typical: 2.81, spread: 2.01}
  replay:
    wide: {typical: 5.61, spread: 1.81}
    near: {typical: 5.43, spread: 1.71}
    'off': {typical: 3.67, spread: 1.95}
