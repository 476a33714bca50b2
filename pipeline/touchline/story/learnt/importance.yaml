format: 1
t_norm: product
output:
  name: importance
  terms: {}
  default: 0.177210304998137
  nearest: true
rules:
- if: {goal_evidence: very low, chance: low}
  then: {intercept: 0.5190322836073239, slopes: {goal_evidence: 0.06800201778463262, chance: 0.37036940083360137}}
- if: {goal_evidence: very low, chance: high}
  then: {intercept: 0.550116391447433, slopes: {goal_evidence: 0.07061535032770777, chance: 0.251689574656813}}
- if: {goal_evidence: low, chance: low}
  then: {intercept: 0.264229541473351, slopes: {goal_evidence: 0.03645073916492872, chance: -0.14791743649317612}}
- if: {goal_evidence: low, chance: high}
  then: {intercept: 0.6193847161272583, slopes: {goal_evidence: 0.09041629918283604, chance: 0.034593817896172954}}
- if: {goal_evidence: high, chance: low}
  then: {intercept: 0.5596789744427627, slopes: {goal_evidence: 0.15889443385401003, chance: 0.09707076381796723}}
- if: {goal_evidence: high, chance: high}
  then: {intercept: 0.14160973161202656, slopes: {goal_evidence: 0.04460603438954076, chance: 0.8767093971466828}}
- if: {goal_evidence: very high, chance: low}
  then: {intercept: 0.8608884574065002, slopes: {goal_evidence: 0.041168902728915796, chance: -0.4222154273620778}}
variables:
  goal_evidence:
    very low: {falling: [-7.0, -3.6666666666666665]}
    low: {triangle: [-7.0, -3.6666666666666665, -0.33333333333333304]}
    high: {triangle: [-3.6666666666666665, -0.33333333333333304, 3.0]}
    very high: {rising: [-0.33333333333333304, 3.0]}
  chance:
    low: {falling: [0.0, 0.8435448951138185]}
    high: {rising: [0.0, 0.8435448951138185]}
