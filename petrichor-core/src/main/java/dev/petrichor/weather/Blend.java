package dev.petrichor.weather;

/** What the script asks for at one place and time: weighted sums over its presets, and the share left to nature. */
final class Blend {
    private static final double NOTHING = 1e-7;

    double natural;
    double rain;
    double snow;
    double cloudCover;
    double light;
    double lightning;
    double windSpeed;
    double windX;
    double windZ;

    // Weighted by intensity as well, so that a clear sky has no say in which way the last drops fall.
    double fallWindSpeed;
    double fallWindX;
    double fallWindZ;
    double fallSpeed;

    /** The time until which all of this stays as it is. */
    double steadyUntil;

    void reset() {
        natural = 1;
        rain = 0;
        snow = 0;
        cloudCover = 0;
        light = 0;
        lightning = 0;
        windSpeed = 0;
        windX = 0;
        windZ = 0;
        fallWindSpeed = 0;
        fallWindX = 0;
        fallWindZ = 0;
        fallSpeed = 0;
        steadyUntil = Double.POSITIVE_INFINITY;
    }

    void add(Preset preset, double weight) {
        double falling = weight * preset.intensity();
        double cold = preset.type() == WeatherType.SNOW ? 1 : 0;
        rain += falling * (1 - cold);
        snow += falling * cold;
        cloudCover += weight * preset.cloudCover();
        light += weight * Classification.light(preset.type(), preset.intensity(), preset.cloudCover());
        lightning += preset.hasLightning() ? weight : 0;
        windSpeed += weight * preset.windSpeed();
        windX += weight * preset.windX();
        windZ += weight * preset.windZ();
        fallWindSpeed += falling * preset.windSpeed();
        fallWindX += falling * preset.windX();
        fallWindZ += falling * preset.windZ();
        fallSpeed += falling * Classification.fallSpeed(preset.intensity(), cold);
    }

    void add(Mix mix, double weight) {
        rain += weight * mix.rain();
        snow += weight * mix.snow();
        cloudCover += weight * mix.cloudCover();
        light += weight * mix.light();
        lightning += weight * mix.lightning();
        windSpeed += weight * mix.windSpeed();
        windX += weight * mix.windX();
        windZ += weight * mix.windZ();
        fallWindSpeed += weight * mix.fallWindSpeed();
        fallWindX += weight * mix.fallWindX();
        fallWindZ += weight * mix.fallWindZ();
        fallSpeed += weight * mix.fallSpeed();
    }

    /** Returns an immutable copy of the sums. */
    Mix mix() {
        // Rain that a game eases toward none would otherwise never get there, and would end as a denormal number.
        double falls = rain + snow < NOTHING ? 0 : 1;
        // Nor would the share of what lies beneath, whose rain would then count as falling for good.
        double beneath = natural < NOTHING ? 0 : Math.min(1, natural);
        return new Mix(
                beneath,
                falls * rain,
                falls * snow,
                cloudCover,
                light,
                lightning,
                windSpeed,
                windX,
                windZ,
                falls * fallWindSpeed,
                falls * fallWindX,
                falls * fallWindZ,
                falls * fallSpeed);
    }

    /** Turns a share of the rain to snow, which falls at 1 m/s. */
    void freeze(double share) {
        if (share > 0) {
            fallSpeed -= share * (fallSpeed - snow - rain);
            snow += share * rain;
            rain -= share * rain;
        }
    }

    void changesAt(double time) {
        if (time < steadyUntil) {
            steadyUntil = time;
        }
    }
}
