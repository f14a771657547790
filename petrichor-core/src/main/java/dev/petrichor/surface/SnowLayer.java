package dev.petrichor.surface;

/** The snow that one run of the snowpack has laid. Amounts are in metres of fresh snow. */
final class SnowLayer {
    /** The metres that it would measure if it had not settled. */
    double fresh;

    double depth;

    /** What the last step melted. */
    double melted;

    /** Takes one step, in which some snow falls, and up to some more melts. */
    void step(double fallen, double melting, SnowRules rules) {
        settleAndMelt(fallen, rules.settling, 0, melting, rules);
    }

    /** Takes many equal steps at once. The amounts are those of one. */
    void stride(long steps, double fallen, double melting, SnowRules rules) {
        double settling = rules.settlingIn(steps);
        double ofTheFallen = 1 - settling / (rules.settling * (double) steps);
        settleAndMelt(fallen * (double) steps, settling, ofTheFallen, melting * (double) steps, rules);
    }

    void clear() {
        fresh = 0;
        depth = 0;
        melted = 0;
    }

    void set(SnowLayer other) {
        fresh = other.fresh;
        depth = other.depth;
    }

    /** Takes the shares of their way by which the lying snow and the new snow settle. */
    private void settleAndMelt(double fallen, double ofTheLying, double ofTheFallen, double melting, SnowRules rules) {
        depth +=
                fallen * (1 - (1 - SnowRules.SETTLED) * ofTheFallen) - (depth - SnowRules.SETTLED * fresh) * ofTheLying;
        fresh += fallen;
        melted = melting < fresh ? melting : fresh;
        if (melted > 0 || depth > rules.greatestDepth) {
            double left = 1 - melted / fresh;
            left = depth * left > rules.greatestDepth ? rules.greatestDepth / depth : left;
            depth *= left;
            fresh *= left;
        }
    }
}
