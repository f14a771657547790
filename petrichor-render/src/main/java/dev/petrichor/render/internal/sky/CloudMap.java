package dev.petrichor.render.internal.sky;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.internal.PrevailingWind;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Cloud cover and precipitation for 12 km around, as a texture. It holds two
 * moments, between which the shader fades, while a third is sampled a few rows a frame. The texture wraps around, so it
 * stays put as the viewer moves. It belongs to one thread.
 */
public final class CloudMap {
    /** The side of the RGBA8 texture, which needs linear filtering and repeats. */
    @InGlsl
    static final int CLOUD_MAP_SIDE = 64;

    /** A multiple of the climate's own lattice, on which a sample asks the landscape for one column and not four. */
    @InGlsl
    static final double CLOUD_MAP_SPACING = 384;

    /** The game's seconds from one moment to the next. */
    private static final double PERIOD = 1;

    /** Wind at the clouds' height, as a multiple of that on the ground. */
    private static final double ALOFT = 1.8;

    private final ByteBuffer texels = ByteBuffer.allocateDirect(4 * CLOUD_MAP_SIDE * CLOUD_MAP_SIDE);
    private final byte[] coming = new byte[2 * CLOUD_MAP_SIDE * CLOUD_MAP_SIDE];
    private final WeatherReading reading = new WeatherReading();
    private final WeatherReading afar = new WeatherReading();
    private final PrevailingWind prevailing = new PrevailingWind();
    private @Nullable WeatherField field;
    private double x;
    private double z;
    private double time;
    private double comingTime;
    private int rowsSampled;
    private double phase;
    private double driftX;
    private double driftZ;

    /**
     * Follows a viewer at a place in metres. Call it in each frame; it allocates nothing.
     *
     * @param now the time on the weather clock, in seconds
     * @param seconds of the game since the last call, from 0 up
     * @param rate the seconds of the weather clock in each of those, from 0 to a million
     * @return whether the {@link #texels} changed, and must be sent to the GPU again
     */
    @SuppressWarnings("ReferenceEquality") // Fields are immutable, so the same one means no news.
    public boolean follow(WeatherField latest, double atX, double atZ, double now, double seconds, double rate) {

        boolean jumped = field == null || Math.abs(now - time - seconds * rate) > 1 + seconds * rate;
        boolean outdated = jumped || latest != field || Math.abs(atX - x) + Math.abs(atZ - z) > CLOUD_MAP_SPACING;
        field = latest;
        x = atX;
        z = atZ;
        time = now;
        drift(latest, jumped, seconds * rate);
        phase += seconds / PERIOD;
        if (outdated || phase >= 2) {
            restart(latest, rate);
            return true;
        }
        sampleRows(latest, (int) Math.min(CLOUD_MAP_SIDE, Math.ceil(phase * CLOUD_MAP_SIDE)));
        if (phase < 1) {
            return false;
        }
        phase -= 1;
        shift();
        comingTime = time + (2 - phase) * PERIOD * rate;
        return true;
    }

    /**
     * Returns the texels, rewound, in a direct buffer that is the same on every call. What they hold is for the shader.
     */
    public ByteBuffer texels() {
        return texels.clear();
    }

    /** Writes where the viewer is among the clouds, as of the last {@link #follow}. */
    void write(SkyUniforms out) {
        out.mapPlace.set(
                wrap((x / CLOUD_MAP_SPACING + 0.5) / CLOUD_MAP_SIDE, 1),
                wrap((z / CLOUD_MAP_SPACING + 0.5) / CLOUD_MAP_SIDE, 1));
        out.mapPhase.set(phase);
        out.drift.set(wrap(x - driftX, CloudNoise.CLOUD_TILE), wrap(z - driftZ, CloudNoise.CLOUD_TILE));
        out.wind.set(reading.steadyWindX(), reading.steadyWindZ());
    }

    private void drift(WeatherField weather, boolean jumped, double seconds) {
        weather.sample(x, z, time, reading);
        if (jumped) {
            prevailing.evaluate(weather.seed(), weather.climate().get(ClimateSetting.DRIFT_SPEED), time);
            driftX = ALOFT * prevailing.driftX();
            driftZ = ALOFT * prevailing.driftZ();
        } else {
            driftX += ALOFT * reading.steadyWindX() * seconds;
            driftZ += ALOFT * reading.steadyWindZ() * seconds;
        }
    }

    private void restart(WeatherField weather, double rate) {
        rowsSampled = 0;
        comingTime = time;
        sampleRows(weather, CLOUD_MAP_SIDE);
        shift();
        shift();
        phase = 0;
        comingTime = time + 2 * PERIOD * rate;
    }

    private void sampleRows(WeatherField weather, int until) {
        long firstColumn = Math.round(x / CLOUD_MAP_SPACING) - CLOUD_MAP_SIDE / 2;
        long firstRow = Math.round(z / CLOUD_MAP_SPACING) - CLOUD_MAP_SIDE / 2;
        for (; rowsSampled < until; rowsSampled++) {
            double atZ =
                    CLOUD_MAP_SPACING * (double) (firstRow + Math.floorMod(rowsSampled - firstRow, CLOUD_MAP_SIDE));
            for (int column = 0; column < CLOUD_MAP_SIDE; column++) {
                double atX = CLOUD_MAP_SPACING
                        * (double) (firstColumn + Math.floorMod(column - firstColumn, CLOUD_MAP_SIDE));
                weather.sample(within(atX), within(atZ), within(comingTime), afar);
                int index = 2 * (rowsSampled * CLOUD_MAP_SIDE + column);
                coming[index] = level(afar.cloudCover());
                coming[index + 1] = level(afar.intensity());
            }
        }
    }

    private void shift() {
        for (int i = 0; i < CLOUD_MAP_SIDE * CLOUD_MAP_SIDE; i++) {
            texels.putShort(4 * i, texels.getShort(4 * i + 2));
            texels.put(4 * i + 2, coming[2 * i]).put(4 * i + 3, coming[2 * i + 1]);
        }
        rowsSampled = 0;
    }

    /** Places and times have the same limit, which a viewer at the world's end looks beyond. */
    private static double within(double value) {
        return Math.max(-Require.FARTHEST, Math.min(Require.FARTHEST, value));
    }

    private static byte level(double value) {
        return (byte) (int) (255 * Curves.clamp(value) + 0.5);
    }

    private static double wrap(double value, double period) {
        return value - period * Math.floor(value / period);
    }
}
