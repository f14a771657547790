package dev.petrichor.weather;

import dev.petrichor.internal.GradientNoise;
import dev.petrichor.internal.Hash;
import dev.petrichor.wind.internal.PrevailingWind;

/** The pressure at one place and time: two octaves of noise that ride the prevailing wind and change as they go. */
final class Pressure {
    /** A cell of the broad octave, as a share of the front size: a high or a low is somewhat wider than a cell. */
    private static final double CELL = 0.85;

    /** Cells of change for each cell of drift. */
    private static final double CHANGE = 0.5;

    // The fine octave is turned and scaled by no simple ratio, which hides the lattice.
    private static final double FINE_COS = 1.84;
    private static final double FINE_SIN = 1.38;
    private static final double FINE_PACE = 1.7;

    // Tuned so that each biome gets its share of rain; ClimateSharesTest holds them to it.
    private static final double BROAD_GAIN = 2.05;
    private static final double FINE_GAIN = 0.55;

    /** Where the cubic that limits the pressure to -1..1 levels out. */
    private static final double LIMIT = 1.5;

    final PrevailingWind prevailing = new PrevailingWind();
    private final GradientNoise noise = new GradientNoise();

    double value;

    /** The change of the value for each cell, so that the wind it drives does not depend on the front size. */
    double slopeX;

    double slopeZ;

    /** The degrees that the front adds to the air. */
    double front;

    void evaluate(WeatherField field, double x, double z, double time) {
        evaluate(field, x, z, time, true);
    }

    /** Does the same, but may leave out the slopes and make the front NaN, which is quicker. */
    void evaluate(WeatherField field, double x, double z, double time, boolean whole) {
        double speed = field.climate().get(ClimateSetting.DRIFT_SPEED);
        double perMetre = 1 / (CELL * field.climate().get(ClimateSetting.FRONT_SIZE));
        prevailing.evaluate(field.seed(), speed, time);
        int seed = field.pressureSeed;
        // Noise is 0 on its lattice, so the seed moves the lattice off the origin.
        double u = (x - prevailing.driftX()) * perMetre + Hash.signed(seed);
        double v = (z - prevailing.driftZ()) * perMetre + Hash.signed(seed << 10);
        double age = time * speed * CHANGE * perMetre + Hash.signed(seed << 20);

        noise.evaluate(seed, u, v, age, whole);
        double sum = BROAD_GAIN * noise.value();
        double sumX = BROAD_GAIN * noise.slopeX();
        double sumZ = BROAD_GAIN * noise.slopeZ();
        noise.evaluate(~seed, FINE_COS * u - FINE_SIN * v, FINE_SIN * u + FINE_COS * v, FINE_PACE * age, whole);
        sum += FINE_GAIN * noise.value();
        sumX += FINE_GAIN * (FINE_COS * noise.slopeX() + FINE_SIN * noise.slopeZ());
        sumZ += FINE_GAIN * (FINE_COS * noise.slopeZ() - FINE_SIN * noise.slopeX());

        double share = Math.abs(sum) < LIMIT ? sum * (1 / LIMIT) : Math.signum(sum);
        value = share * (1.5 - 0.5 * share * share);
        slopeX = sumX * (1 - share * share);
        slopeZ = sumZ * (1 - share * share);
        front = whole
                ? Temperature.front((prevailing.x() * slopeX + prevailing.z() * slopeZ) * (1 / speed))
                : Double.NaN;
    }
}
