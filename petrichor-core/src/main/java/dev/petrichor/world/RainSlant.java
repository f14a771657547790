package dev.petrichor.world;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.internal.WeatherAccess;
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
        int column;
        int row;
        long checked = NEVER;
        long second = NEVER;
        double slopeX;
        double slopeZ;
    }

    double slopeX;
    double slopeZ;

    private final double spacing;
    private final @Nullable LastFall[] recent = new LastFall[SLOTS];
    private final WeatherReading reading = new WeatherReading();
    private WeatherField field;

    RainSlant(WeatherField field, double spacing) {
        this.field = field;
        this.spacing = spacing;
    }

    void evaluate(WeatherField latest, double x, double z, double time) {
        follow(latest, time);
        field.sample(x, z, time, reading);
        slopeX = reading.fallVelocityX() * limitedScale();
        slopeZ = reading.fallVelocityZ() * limitedScale();
        if (reading.intensity() == 0) {
            hold(x / spacing, z / spacing, time);
        }
    }

    /** Moves the slope to that of the last falls on the four nodes around, of which the near and recent count most. */
    private void hold(double u, double v, double time) {
        double youngest = FORGET;
        double total = 0;
        double heldX = 0;
        double heldZ = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) Math.floor(u) + (corner & 1);
            int row = (int) Math.floor(v) + (corner >> 1);
            LastFall fall = lastFall(column, row, (long) Math.floor(time));
            double age = time - (double) fall.second;
            double nearness = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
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
            slopeX = Curves.lerp(heldX / total, slopeX, forgotten);
            slopeZ = Curves.lerp(heldZ / total, slopeZ, forgotten);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Fields are immutable, so the same one means no news.
    private void follow(WeatherField latest, double time) {
        if (latest == field) {
            return;
        }
        double agreed = WeatherAccess.get().agreesUntil(field, latest, time);
        field = latest;
        for (LastFall fall : recent) {
            if (fall != null && (double) fall.checked >= agreed) {
                fall.checked = NEVER;
            }
        }
    }

    private LastFall lastFall(int column, int row, long now) {
        // Neighbours take neighbouring slots, so that the corners of one cell never push each other out.
        int slot = (Hash.of(0, column >> 1, row >> 1) * 4 + (column & 1) + 2 * (row & 1)) & (SLOTS - 1);
        LastFall fall = recent[slot];
        if (fall == null) {
            fall = new LastFall();
            recent[slot] = fall;
        }
        if (fall.column != column || fall.row != row || fall.checked > now || fall.checked == NEVER) {
            fall.column = column;
            fall.row = row;
            fall.checked = NEVER;
            fall.second = NEVER;
        }
        for (long second = now; second > Math.max(fall.checked, now - FORGET - 1); second--) {
            if (field.sample(column * spacing, row * spacing, (double) second, reading)
                            .intensity()
                    > 0) {
                fall.second = second;
                fall.slopeX = reading.fallVelocityX() * limitedScale();
                fall.slopeZ = reading.fallVelocityZ() * limitedScale();
                break;
            }
        }
        fall.checked = now;
        return fall;
    }

    /** What turns the reading's sideways velocity into a slope within the limit. */
    private double limitedScale() {
        double x = reading.fallVelocityX();
        double z = reading.fallVelocityZ();
        double sideways = Math.sqrt(x * x + z * z);
        double ofRain = 1 / Math.max(-reading.fallVelocityY(), sideways / STEEPEST);
        double ofSnow = STEEPEST_SNOW / (sideways + SNOW_HALF_LEAN);
        return Curves.lerp(ofRain, ofSnow, Curves.ramp(-4, -1, reading.fallVelocityY()));
    }
}
