# Counted by scripts/learn_odds.py on matches that people labelled for SoccerNet-v2 (Deliège et al., 2021).
view:
  cut:
    pitch:
      pitch: 0.0053
      close: 0.9315
      people: 0.0612
      'off': 0.0021
    close:
      pitch: 0.5539
      close: 0.3505
      people: 0.0937
      'off': 0.0019
    people:
      pitch: 0.3684
      close: 0.4435
      people: 0.185
      'off': 0.0032
    'off':
      pitch: 0.5244
      close: 0.2133
      people: 0.1022
      'off': 0.16
  dissolve:
    pitch:
      pitch: 0.0768
      close: 0.8388
      people: 0.0676
      'off': 0.0168
    close:
      pitch: 0.2908
      close: 0.5594
      people: 0.1363
      'off': 0.0135
    people:
      pitch: 0.4393
      close: 0.3343
      people: 0.2157
      'off': 0.0107
    'off':
      pitch: 0.2077
      close: 0.3067
      people: 0.0671
      'off': 0.4185
  logo:
    pitch:
      pitch: 0.4152
      close: 0.5067
      people: 0.0515
      'off': 0.0266
    close:
      pitch: 0.4967
      close: 0.4501
      people: 0.0223
      'off': 0.0309
    people:
      pitch: 0.5848
      close: 0.355
      people: 0.0356
      'off': 0.0246
    'off':
      pitch: 0.5437
      close: 0.3859
      people: 0.0563
      'off': 0.0141
