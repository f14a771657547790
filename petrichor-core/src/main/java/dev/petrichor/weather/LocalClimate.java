package dev.petrichor.weather;

import static dev.petrichor.internal.Curves.bilinear;
import static dev.petrichor.internal.Curves.lerp;
import static dev.petrichor.internal.Curves.smooth;

import dev.petrichor.weather.internal.SnowLine;

/**
 * The climate of one place, eased between the columns of a lattice so that a biome's border or a cliff is no step. The
 * easing is in space, not in time: it has no state, and so is the same for everyone.
 */
final class LocalClimate {
    /** Metres between the columns that are asked for, and so the width of a border. */
    private static final double SPACING = 32;

    double dryness;
    double lastingSnow;

    /** The share of the land around that freezes. */
    double freezing;

    /** The share of what falls that is snow. */
    double cold;

    /** How far above the snow line the place is, from 0 to 1. */
    double high;

    /** The share of a preset's rain that falls as snow. */
    double presetCold;

    // The corners' own, because easing them before the onset is applied would squeeze the border into a few metres.
    private final double[] susceptibility = new double[4];
    private boolean onBorder;
    private double borderAcross;
    private double borderDown;

    double intensity(double lowness) {
        double first = Classification.intensity(lowness, susceptibility[0]);
        if (!onBorder) {
            return first;
        }
        return bilinear(
                first,
                Classification.intensity(lowness, susceptibility[1]),
                Classification.intensity(lowness, susceptibility[2]),
                Classification.intensity(lowness, susceptibility[3]),
                borderAcross,
                borderDown);
    }

    void survey(WeatherField field, double x, double z) {
        Climate climate = field.climate();
        Landscape land = field.landscape();
        double left = SPACING * Math.floor(x / SPACING);
        double top = SPACING * Math.floor(z / SPACING);
        double across = (x - left) / SPACING;
        double down = (z - top) / SPACING;
        double height;
        if (across == 0 && down == 0) {
            take(climate.biomeOrDefault(land.biomeAt(x, z)));
            height = land.heightAt(x, z);
        } else {
            double right = left + SPACING;
            double bottom = top + SPACING;
            String a = land.biomeAt(left, top);
            String b = land.biomeAt(right, top);
            String c = land.biomeAt(left, bottom);
            String d = land.biomeAt(right, bottom);
            if (a.equals(b) && a.equals(c) && a.equals(d)) {
                take(climate.biomeOrDefault(a));
            } else {
                blend(
                        climate.biomeOrDefault(a),
                        climate.biomeOrDefault(b),
                        climate.biomeOrDefault(c),
                        climate.biomeOrDefault(d),
                        smooth(across),
                        smooth(down));
            }
            height = bilinear(
                    land.heightAt(left, top),
                    land.heightAt(right, top),
                    land.heightAt(left, bottom),
                    land.heightAt(right, bottom),
                    across,
                    down);
        }
        setAboveSnowLine(climate, SnowLine.eased(height - field.snowLine));
    }

    /** Puts the place at another height, given as a share above the snow line. */
    void setAboveSnowLine(Climate climate, double share) {
        high = share;
        cold = lerp(freezing, 1, share);
        presetCold = share * climate.get(ClimateSetting.SNOW_LINE_OVER_PRESETS);
    }

    private void take(Biome biome) {
        onBorder = false;
        susceptibility[0] = biome.susceptibility();
        dryness = biome.dryness();
        lastingSnow = biome.lastingSnow();
        freezing = frost(biome);
    }

    private void blend(Biome a, Biome b, Biome c, Biome d, double u, double v) {
        onBorder = true;
        borderAcross = u;
        borderDown = v;
        susceptibility[0] = a.susceptibility();
        susceptibility[1] = b.susceptibility();
        susceptibility[2] = c.susceptibility();
        susceptibility[3] = d.susceptibility();
        dryness = bilinear(a.dryness(), b.dryness(), c.dryness(), d.dryness(), u, v);
        lastingSnow = bilinear(a.lastingSnow(), b.lastingSnow(), c.lastingSnow(), d.lastingSnow(), u, v);
        freezing = bilinear(frost(a), frost(b), frost(c), frost(d), u, v);
    }

    private static double frost(Biome biome) {
        return biome.freezes() ? 1 : 0;
    }
}
