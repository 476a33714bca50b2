"""The default classification learner: a search for few, short rules that work together."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.screening import Screen
from fuzzyrules.learners.vocabulary import N_TERMS, Singles, Vocabulary

P = dict(
    beta=4.0,
    bexp=0.0,
    power=1.0,
    floor=0.02,
    rule=1.0,
    cond=0.5,
    rows=1500,
    short=4,
    sweeps=2,
    patience=2,
    cols=1.0,
    tune=30,
    prior=1.0,
    refit=0,
    bag=1.0,
    ridge=2.0,
    smooth=0.0,
    grow=1.6,
    cap=200,
    narrow=0.0,
    starts=1,
    noise=0.0,
)


@dataclass
class Found:
    label: int
    terms: tuple[int, ...]
    votes: Singles


def link(o):
    return (
        o
        if P["power"] == 1
        else (np.maximum(o, 0) + np.float32(P["floor"])) ** np.float32(P["power"]) / np.float32(P["power"])
    )


def dlink(o):
    return (
        np.float32(1) if P["power"] == 1 else (np.maximum(o, 0) + np.float32(P["floor"])) ** np.float32(P["power"] - 1)
    )


class Search:
    def __init__(self, ex: Examples, n_classes, max_rules, max_conditions, rng):
        self.v = Vocabulary(ex)
        self.screen = Screen(self.v)
        self.K, self.rng, self.max_conditions = n_classes, rng, max_conditions
        self.max_rules = max_rules or P["cap"]
        self.N = ex.evidence
        self.w = (ex.weights / ex.weights.sum()).astype(np.float32)
        self.Y = (ex.targets == np.arange(n_classes)[:, None]).astype(np.float32)
        self.wY = self.w * self.Y
        self.unit = np.float32(1 / (self.wY.sum(1) ** 2).sum())
        sm = P["smooth"] * n_classes / self.N
        self.T = ((self.Y + sm / n_classes) / (1 + sm)).astype(np.float32)
        self.wT = self.w * self.T
        self.O = np.zeros_like(self.Y)
        self.beta = np.float32(P["beta"] * (self.N / 500) ** P["bexp"])
        self.rules = []
        hedge = (np.arange(len(self.v.usable)) % 27) // 9
        self.tcost = (P["cond"] + P["narrow"] * (2 - hedge) * ~self.v.categorical) / self.N

    def focus(self, h):
        z = self.beta * link(self.O)
        own = z[h].copy()
        z[h] = -1e9
        top = z.max(0)
        self.others = top + np.log(np.exp(np.maximum(z - top, -30)).sum(0))
        self.h = h
        m = own - self.others
        self.base = self.loss(m)
        p = 1 / (1 + np.exp(np.clip(-m, -30, 30)))
        d = self.beta * dlink(self.O[h])
        res = self.T[h] - p
        curv = p * (1 - p)
        q = np.stack([self.wY[h], self.w, self.w * res * d, self.w * curv * d * d], 1)
        n = len(p)
        imp = self.w * (np.abs(res) + curv) + 1e-12
        imp = 0.7 * imp / imp.sum() + 0.15 * self.w + 0.15 * self.wY[h] / self.wY[h].sum()
        chance = np.minimum(imp * P["rows"], 1) if n > P["rows"] else np.ones(n, np.float32)
        chance = chance * np.float32(P["bag"])
        self.rows = np.flatnonzero(self.rng.random(n) < chance)
        self.q = q[self.rows] / chance[self.rows, None]
        self.allowed = self.v.usable
        if P["cols"] < 1:
            d = len(self.v.columns)
            self.allowed = self.allowed & np.repeat(self.rng.permutation(d) < max(3, P["cols"] * d), N_TERMS)

    def loss(self, m):
        return (np.maximum(m, 0) + np.log(1 + np.exp(-np.minimum(np.abs(m), 30)))) @ self.w - m @ self.wT[self.h]

    def exact(self, F):
        s, t = F @ self.wY[self.h], F @ self.w
        votes = F * (self.unit * s * s / np.maximum(t, 1e-20))[:, None]
        return self.base - self.loss(self.beta * link(self.O[self.h] + votes) - self.others), votes

    def cost(self, terms):
        return P["rule"] / self.N + self.tcost[list(terms)].sum()

    def firing(self, terms):
        return self.v.grades(np.array(terms, dtype=np.intp)).min(0, initial=1)

    def extend(self, terms, f):
        """Best exact extension, and the most promising term to grow through."""
        s, t, g, c = self.screen.sums(self.rows, f[self.rows], self.q)
        W = self.unit * s * s / np.maximum(t, 1e-20)
        ok = self.allowed.copy()
        for term in terms:
            a = term // N_TERMS * N_TERMS if self.v.categorical[term] else term // 27 * 27
            ok[a : a + (N_TERMS if self.v.categorical[term] else 27)] = False
        gain = np.where(ok, W * g - 0.5 * W * W * c - self.tcost, -np.inf)
        step = np.clip(g / (c + P["ridge"] * self.beta**2 / self.N), 0, W)
        promise = np.where(ok, step * g - 0.5 * step * step * c - self.tcost, -np.inf)
        lead = int(promise.argmax())
        if not ok[lead]:
            return None
        k = P["short"]
        short = np.append(np.argpartition(-gain, k)[:k], lead)
        short = short[ok[short]]
        F = np.minimum(self.v.grades(short), f)
        gains, votes = self.exact(F)
        gains = gains - self.tcost[short] - self.cost(terms)
        b = gains.argmax()
        return gains[b], Found(self.h, (*terms, int(short[b])), votes[b]), lead, F[-1]

    def grow(self):
        best, terms, f = (-np.inf, None), (), np.ones_like(self.w)
        for _ in range(self.max_conditions):
            if (r := self.extend(terms, f)) is None:
                break
            if r[0] > best[0]:
                best = r[:2]
            terms, f = (*terms, r[2]), r[3]
        return best

    def revise(self, rule, fresh=False):
        self.O[rule.label] -= rule.votes
        self.focus(rule.label)
        f = self.firing(rule.terms)
        gains, votes = self.exact(f[None])
        best = (gains[0] - self.cost(rule.terms), Found(rule.label, rule.terms, votes[0]))
        for term in (*rule.terms, None):
            rest = tuple(t for t in best[1].terms if t != term)
            if len(rest) >= self.max_conditions:
                continue
            f = self.firing(rest)
            if rest and term is not None:
                gains, votes = self.exact(f[None])
                if gains[0] - self.cost(rest) > best[0]:
                    best = gains[0] - self.cost(rest), Found(rule.label, rest, votes[0])
            r = self.extend(rest, f)
            if r and r[0] > best[0]:
                best = r[:2]
        if fresh and (r := self.grow())[0] > best[0]:
            best = r
        if best[0] <= 0 and sum(r.label == rule.label for r in self.rules) > 1:
            return None
        self.O[rule.label] += best[1].votes
        return best[1]

    def sweep(self, fresh=False):
        for rule in list(self.rules):
            new = self.revise(rule, fresh)
            self.rules = [r for r in self.rules if r is not rule] + ([new] if new else [])

    def fit_beta(self, extra=0.0):
        L = link(self.O).astype(float)
        L = L - L.max(0)
        T = (self.T + extra / self.N) / (1 + extra * self.K / self.N)
        b = float(self.beta)
        for _ in range(6):
            p = np.exp(b * L)
            p /= p.sum(0)
            mean = (p * L).sum(0)
            g = (mean - (T * L).sum(0)) @ self.w
            c = ((p * L * L).sum(0) - mean**2) @ self.w
            b = float(np.clip(b - g / (c + 1e-12), b / 1.5, b * 1.5))
        return np.float32(b)

    def fill(self, upto):
        hope = np.where(self.wY.sum(1) > 0, np.inf, -np.inf)
        fails = np.zeros(self.K, int)
        while len(self.rules) < upto and hope.max() > -np.inf:
            h = int(hope.argmax())
            self.focus(h)
            gain, rule = self.grow()
            first = not any(r.label == h for r in self.rules)
            if rule and (gain > 0 or (first and gain + self.cost(rule.terms) > 0)):
                self.rules.append(rule)
                self.O[h] += rule.votes
                hope[h], fails[h] = gain, 0
                hope[hope == -np.inf] = -np.inf
            else:
                fails[h] += 1
                hope[h] = 0 if fails[h] < P["patience"] else -np.inf

    def run(self):
        upto = 3 * self.K
        while True:
            upto = min(upto, self.max_rules)
            self.fill(upto)
            if len(self.rules) < upto or upto == self.max_rules:
                break
            self.sweep()
            upto = int(upto * P["grow"])
        for i in range(P["sweeps"]):
            if P["refit"]:
                self.beta = np.float32(min(self.fit_beta(), self.beta * P["refit"]))
            self.sweep(P["starts"] > 1)
            self.fill(self.max_rules)
        if P["tune"] and self.rules:
            self.tune()
        return self

    def tune(self):
        v = self.v
        terms = np.unique([t for r in self.rules for t in r.terms])
        width = max(len(r.terms) for r in self.rules)
        slots = np.searchsorted(terms, [r.terms + r.terms[:1] * (width - len(r.terms)) for r in self.rules])
        real = np.array([[i < len(r.terms) for i in range(width)] for r in self.rules])
        labels = np.array([r.label for r in self.rules])
        onehot = (labels == np.arange(self.K)[:, None]).astype(np.float32)
        e0, lim = v.ends[terms], v.limits[terms]
        scale = np.maximum((lim[..., 1] - lim[..., 0]).mean(1, keepdims=True), 1e-9)
        R = np.arange(len(labels))

        def f(x):
            e = e0 + x[:-1].reshape(-1, 2) * scale
            beta = np.float32(self.beta * np.exp(x[-1] * 0.1))
            H = np.fmax(v.heights(terms, e), 0)
            F = np.minimum(H[slots[:, 0]], 1)
            for s in slots.T[1:]:
                np.minimum(F, H[s], out=F)
            S = F @ self.wY.T
            s, t = S[R, labels], np.maximum(S.sum(1), 1e-20)
            W = self.unit * s * s / t
            O = (onehot * W) @ F
            z = beta * link(O)
            z -= z.max(0)
            p = np.exp(np.maximum(z, -30))
            Z = p.sum(0)
            p /= Z
            loss = np.log(Z) @ self.w - (z * self.wT).sum()
            dz = p * self.w - self.wT
            dO = dz * beta * dlink(O)
            dW = (F @ dO.T)[R, labels] * self.unit
            c = s / t
            dF = np.hstack([(onehot * W).T, (onehot * (dW * 2 * c)).T - (dW * c * c)[:, None]]) @ np.vstack(
                [dO, self.wY]
            )
            dF *= (F > 0) & (F < 1)
            g = np.zeros_like(e)
            for s, ok in zip(slots.T, real.T):
                D = dF * (H[s] == F)
                a, b = D.sum(1) * ok, np.einsum("ij,ij->i", D, F) * ok
                np.add.at(g, s, np.stack([b - a, -b], 1))
            g *= scale / (e[:, 1:] - e[:, :1])
            self.O = O
            return float(loss) * self.N + 0.5 * P["prior"] * x[:-1] @ x[:-1], np.append(
                g.ravel() * self.N + P["prior"] * x[:-1], (dz * z).sum() * 0.1 * self.N
            )

        b = ((lim - e0[..., None]) / scale[..., None]).reshape(-1, 2)
        r = minimize(
            f,
            np.zeros(e0.size + 1),
            jac=True,
            method="L-BFGS-B",
            bounds=[*b, (0, 10 * np.log(max(P["refit"], 1)))],
            options=dict(maxfun=P["tune"], maxiter=P["tune"]),
        )
        f(r.x)
        v.ends[terms] = e0 + r.x[:-1].reshape(-1, 2) * scale


def search_rules(ex, classes, max_rules, max_conditions, rng):
    from dataclasses import replace

    from fuzzyrules import Calibration, Rule, RuleBase, Variable
    from fuzzyrules.sets import Falling, Rising

    s = Search(ex, len(classes.labels), max_rules, max_conditions, rng).run()
    v = s.v
    variables = [each if each.categorical else Variable(each.name, {}) for each in ex.variables]
    for t in sorted({t for r in s.rules for t in r.terms}):
        c = t // N_TERMS
        if not variables[c].categorical:
            a, b = v.ends[t] * v.scales[c] + v.offsets[c]
            digits = 2 - int(np.floor(np.log10(abs(b - a))))
            a, b = round(float(a), digits), round(float(b), digits)
            variables[c].terms[v.name(t)] = Rising(a, b) if a < b else Falling(b, a)
    rules = [
        Rule(tuple((variables[t // N_TERMS].name, v.name(t)) for t in sorted(r.terms)), classes.labels[r.label])
        for r in sorted(s.rules, key=lambda r: (r.label, -r.votes.max()))
    ]
    sharp = float(s.fit_beta(0.1 * len(rules) + 0.5)) * float(s.unit / ex.weights.sum()) ** P["power"] / P["power"]
    return RuleBase(variables, replace(classes, calibration=Calibration(sharp, P["power"])), rules)
