format: 1
t_norm: product
output:
  name: importance
  terms: {}
  default: 0.09730576049602269
  nearest: true
rules:
- if: {goal_evidence: very low, chance: low}
  then: {intercept: 0.001580434848904251, slopes: {goal_evidence: -0.000599835435569793, chance: 0.22226414683072315}}
- if: {goal_evidence: very low, chance: high}
  then: {intercept: 0.1451261054178566, slopes: {goal_evidence: 0.010070308225471138, chance: 0.042114367256149185}}
- if: {goal_evidence: low, chance: low}
  then: {intercept: 0.0011618596749159577, slopes: {goal_evidence: -0.015383037418339315, chance: -0.02207641065655241}}
- if: {goal_evidence: low, chance: high}
  then: {intercept: 0.28438862167212353, slopes: {goal_evidence: 0.03188232374250131, chance: -0.007258220244792632}}
- if: {goal_evidence: high, chance: low}
  then: {intercept: 0.6429874067300397, slopes: {goal_evidence: 0.12559472236412703, chance: -0.8371785037351751}}
- if: {goal_evidence: high, chance: high}
  then: {intercept: 0.8318894919804993, slopes: {goal_evidence: 0.14190984759912567, chance: -0.05281407390848477}}
- if: {goal_evidence: very high, chance: low}
  then: {intercept: 0.7064330174492319, slopes: {goal_evidence: 0.09272586033004729, chance: 0.6552359120222899}}
variables:
  goal_evidence:
    very low: {falling: [-7.0, -3.6666666666666665]}
    low: {triangle: [-7.0, -3.6666666666666665, -0.33333333333333304]}
    high: {triangle: [-3.6666666666666665, -0.33333333333333304, 3.0]}
    very high: {rising: [-0.33333333333333304, 3.0]}
  chance:
    low: {falling: [0.0, 0.8580551831743912]}
    high: {rising: [0.0, 0.8580551831743912]}
