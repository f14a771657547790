package dev.petrichor.world;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;
import dev.petrichor.internal.Require;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import org.jspecify.annotations.Nullable;

/**
 * The slope of the rain that has wet a place. While something falls it is that; afterwards it holds until the ground
 * has dried, or the dry patch under each roof would wander with the wind. Like the weather it is a function of place
 * and time: what is kept here only saves looking back through the same minutes each frame.
 */
final class RainSlant {
    /** Just short of the tangent of 60 degrees, so that rounding cannot take it over. */
    private static final double STEEPEST = 1.709;

    // Eddies carry snow into every lee, so it leans far less than its path: by that, a breeze would keep a street bare.
    // The slope that a gale nears, and the wind in m/s that gives half of it. Tuned by eye.
    private static final double STEEPEST_SNOW = 0.36;
    private static final double SNOW_HALF_LEAN = 5;

    /** Seconds for which the slope holds, which outlasts the standard puddles and snow. */
    private static final int HOLD = 600;

    /** By then it has eased to where the next rain would come from, so that lasting snow does not jump. */
    private static final int FORGET = 1200;

    /** Seconds within which two falls count as about equally recent. */
    private static final double FRESH = 60;

    private static final int SLOTS = 4096;
    private static final long NEVER = Long.MIN_VALUE / 2;

    /** The last whole second at which something fell on a node of the water's lattice. */
    private static final class LastFall {
        long x;
        long z;
        long checked = NEVER;
        long second = NEVER;

        /** The number of fields before the one that the slope is from. */
        int slopeFields;

        double slopeX;
        double slopeZ;
    }

    /** A destination, which belongs to one thread. */
    static final class Slope {
        final WeatherReading reading = new WeatherReading();
        double x;
        double z;
    }

    private final RegionalWater water;
    private final @Nullable LastFall[] recent = new LastFall[SLOTS];
    private WeatherField field;
    private int fields;

    RainSlant(WeatherField field, RegionalWater water) {
        this.field = field;
        this.water = water;
    }

    void evaluate(WeatherField latest, double x, double z, double time, Slope out) {
        WeatherReading reading = latest.sample(x, z, time, out.reading);
        out.x = reading.fallVelocityX() * limitedScale(reading);
        out.z = reading.fallVelocityZ() * limitedScale(reading);
        if (reading.intensity() == 0) {
            int spacing = water.spacingAt(x, z);
            synchronized (this) {
                follow(latest, time);
                hold(x / spacing, z / spacing, spacing, time, out);
            }
        }
    }

    /** Moves the slope to that of the last falls on the four nodes around, of which the near and recent count most. */
    private void hold(double u, double v, int spacing, double time, Slope out) {
        double youngest = FORGET;
        double total = 0;
        double heldX = 0;
        double heldZ = 0;
        for (int corner = 0; corner < 4; corner++) {
            long column = (long) Math.floor(u) + (corner & 1);
            long row = (long) Math.floor(v) + (corner >> 1);
            LastFall fall = lastFall(column, row, spacing, (long) Math.floor(time), out.reading);
            double age = time - (double) fall.second;
            double nearness = (1 - Math.abs(u - (double) column)) * (1 - Math.abs(v - (double) row));
            if (age < FORGET && nearness > 0) {
                double weight = nearness / ((FRESH + age) * (FRESH + age));
                total += weight;
                heldX += weight * fall.slopeX;
                heldZ += weight * fall.slopeZ;
                youngest = Math.min(youngest, age);
            }
        }
        if (total > 0) {
            double forgotten = Curves.ramp(HOLD, FORGET, youngest);
            out.x = Curves.lerp(heldX / total, out.x, forgotten);
            out.z = Curves.lerp(heldZ / total, out.z, forgotten);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Fields are immutable, so the same one means no news.
    private void follow(WeatherField latest, double time) {
        if (latest == field) {
            return;
        }
        double agreed = field.agreesUntil(latest, time);
        field = latest;
        fields++;
        for (LastFall fall : recent) {
            if (fall != null && (double) fall.checked >= agreed) {
                boolean stands = (double) fall.second < agreed && agreed > time - FORGET;
                fall.checked = stands ? (long) Math.ceil(agreed) - 1 : NEVER;
            }
        }
    }

    private LastFall lastFall(long column, long row, int spacing, long now, WeatherReading reading) {
        // Neighbours take neighbouring slots, so that the corners of one cell never push each other out.
        int slot = (Hash.of(spacing, (int) (column >> 1), (int) (row >> 1)) * 4 + (int) ((column & 1) + 2 * (row & 1)))
                & (SLOTS - 1);
        LastFall fall = recent[slot];
        if (fall == null) {
            fall = new LastFall();
            recent[slot] = fall;
        }
        if (fall.x != column * spacing || fall.z != row * spacing || fall.checked > now || fall.checked == NEVER) {
            fall.x = column * spacing;
            fall.z = row * spacing;
            fall.checked = NEVER;
            fall.second = NEVER;
        }
        long second = now;
        long seen = Math.max(fall.checked, now - FORGET - 1);
        while (second > seen && sample(fall, second, reading).intensity() == 0) {
            second--;
        }
        // A later script may have rounded the weather of that second, and a client that joins now has only that.
        if (second > seen || (fall.slopeFields != fields && fall.second != NEVER)) {
            fall.second = second > seen ? second : fall.second;
            fall.slopeFields = fields;
            sample(fall, fall.second, reading);
            fall.slopeX = reading.fallVelocityX() * limitedScale(reading);
            fall.slopeZ = reading.fallVelocityZ() * limitedScale(reading);
        }
        fall.checked = now;
        return fall;
    }

    /** A node at the world's edge, or a look back from the clock's start, would be out of range. */
    private WeatherReading sample(LastFall fall, long second, WeatherReading out) {
        return field.sample(
                Require.nearestPlace((double) fall.x),
                Require.nearestPlace((double) fall.z),
                Math.max(-Require.LATEST, (double) second),
                out);
    }

    /** What turns the reading's sideways velocity into a slope within the limit. */
    private static double limitedScale(WeatherReading reading) {
        double x = reading.fallVelocityX();
        double z = reading.fallVelocityZ();
        double sideways = Math.sqrt(x * x + z * z);
        double ofRain = 1 / Math.max(-reading.fallVelocityY(), sideways / STEEPEST);
        double ofSnow = STEEPEST_SNOW / (sideways + SNOW_HALF_LEAN);
        return Curves.lerp(ofRain, ofSnow, Curves.ramp(-4, -1, reading.fallVelocityY()));
    }
}
