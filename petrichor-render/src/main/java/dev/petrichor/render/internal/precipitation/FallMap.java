package dev.petrichor.render.internal.precipitation;

import dev.petrichor.internal.Require;
import dev.petrichor.render.internal.atlas.AtlasLayout;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import java.nio.ByteBuffer;

/**
 * How hard it rains and snows around a viewer, while a small region has its edge there. Drops and flakes read it, so that
 * they fall inside that region, from wherever it is seen.
 */
final class FallMap {

    /** Texels along a side, and the metres between them. They reach as far as drops do. */
    static final int SIDE = AtlasLayout.FALL_MAP.width();

    static final int SPACING = 2;

    /** Wider than any region that the viewer's own weather can stand for. */
    private static final double SHARP_METRES = 64;

    private final ByteBuffer texels = ByteBuffer.allocateDirect(4 * SIDE * SIDE);
    private final WeatherReading reading = new WeatherReading();
    private final WeatherReading rainiest = new WeatherReading();
    private final WeatherReading snowiest = new WeatherReading();
    private boolean inUse;
    private double originX;
    private double originZ;

    /** Takes the weather around a viewer, in metres, and returns whether it is uneven. If so the texels are new. */
    boolean follow(WeatherField field, double x, double y, double z, double time) {
        originX = SPACING * (Math.floor(x / SPACING) - (SIDE / 2.0 - 1));
        originZ = SPACING * (Math.floor(z / SPACING) - (SIDE / 2.0 - 1));
        inUse = field.hasEdgeIn(originX, originZ, SPACING * (SIDE - 1), SHARP_METRES, time, time);
        for (int i = 0; inUse && i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            double atX = Require.nearestPlace(originX + SPACING * (i % SIDE));
            double atZ = Require.nearestPlace(originZ + SPACING * row);
            field.sample(atX, y, atZ, time, reading);
            texels.put(4 * i, level(reading.rain())).put(4 * i + 1, level(reading.snow()));
            if (i == 0 || reading.rain() > rainiest.rain()) {
                field.sample(atX, y, atZ, time, rainiest);
            }
            if (i == 0 || reading.snow() > snowiest.snow()) {
                field.sample(atX, y, atZ, time, snowiest);
            }
        }
        return inUse;
    }

    boolean isInUse() {
        return inUse;
    }

    /** Returns the weather by which drops move: the viewer's own, or where it is dry there, that of the rain in sight. */
    WeatherReading forRain(WeatherReading atViewer) {
        return inUse && atViewer.rain() == 0 ? rainiest : atViewer;
    }

    /** Returns the same for flakes. */
    WeatherReading forSnow(WeatherReading atViewer) {
        return inUse && atViewer.snow() == 0 ? snowiest : atViewer;
    }

    /** Returns the x of the first texel, in metres. */
    double originX() {
        return originX;
    }

    double originZ() {
        return originZ;
    }

    /** Returns RGBA8, with the square roots of rain and snow in red and green. */
    ByteBuffer texels() {
        return texels.clear();
    }

    private static byte level(float intensity) {
        return (byte) Math.round(255 * Math.sqrt(intensity));
    }
}
