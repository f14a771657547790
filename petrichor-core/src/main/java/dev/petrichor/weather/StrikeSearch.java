package dev.petrichor.weather;

import dev.petrichor.internal.Hash;
import dev.petrichor.internal.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the strikes of a field. The world is cut into square kilometres and the clock into slots of four seconds; each
 * such cell holds one hashed candidate, which strikes if the weather at its place and time is stormy enough. So a strike
 * owes nothing to who asks, or to what they have loaded.
 *
 * <p>It holds scratch space, so it belongs to one thread.
 */
final class StrikeSearch {
    private static final double CELL = 1000;
    private static final double SLOT = 4;
    private static final double WIDEST = 100_000;
    private static final double MOST_CELLS = 1e8;
    private static final Comparator<Strike> IN_ORDER = Comparator.comparingDouble(Strike::time);

    private final WeatherReading reading = new WeatherReading();
    private final List<Strike> found = new ArrayList<>();

    /** See {@link WeatherField#strikesBetween}. */
    List<Strike> between(WeatherField field, double x, double z, double radius, double from, double to) {
        Require.place(x, z);
        Require.within("radius", radius, 0, WIDEST);
        double across = 2 * radius / CELL + 1;
        Require.within(
                "the seconds searched",
                Require.time(to) - Require.time(from),
                0,
                MOST_CELLS * SLOT / (across * across));
        double chance = field.climate().get(ClimateSetting.LIGHTNING_RATE) * SLOT / 60;
        int seed = Hash.stream(field.seed(), 5);
        found.clear();
        for (long slot = floor(from / SLOT); slot <= floor(to / SLOT); slot++) {
            int ofSlot = Hash.of(seed, (int) slot, (int) (slot >> 32));
            for (long row = floor((z - radius) / CELL); row <= floor((z + radius) / CELL); row++) {
                for (long column = floor((x - radius) / CELL); column <= floor((x + radius) / CELL); column++) {
                    int hash = Hash.of(ofSlot, (int) column, (int) row);
                    double luck = unit(hash, 0);
                    if (luck >= chance) {
                        continue;
                    }
                    double time = ((double) slot + unit(hash, 1)) * SLOT;
                    double atX = ((double) column + unit(hash, 2)) * CELL;
                    double atZ = ((double) row + unit(hash, 3)) * CELL;
                    boolean near = (atX - x) * (atX - x) + (atZ - z) * (atZ - z) <= radius * radius;
                    if (near && time > from && time <= to && luck < chance * storminess(field, atX, atZ, time)) {
                        found.add(new Strike(time, atX, atZ, 0.5 + 0.5 * unit(hash, 4), hash));
                    }
                }
            }
        }
        if (found.isEmpty()) {
            return List.of();
        }
        found.sort(IN_ORDER);
        return found.size() == 1 ? List.of(found.get(0)) : List.copyOf(found);
    }

    private double storminess(WeatherField field, double x, double z, double time) {
        boolean inTheWorld = Math.max(Math.abs(x), Math.abs(z)) <= Require.FARTHEST;
        return inTheWorld ? field.sample(x, z, time, reading).lightning() : 0;
    }

    private static long floor(double value) {
        return (long) Math.floor(value);
    }

    private static double unit(int hash, int draw) {
        return 0.5 + 0.5 * Hash.signed(Hash.of(hash, draw, 0));
    }
}
