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
    double meanTemperature;
    double seasonalSwing;
    boolean seasonal;

    /** The landscape's height, eased. */
    double ground;

    /** The degrees by which its height cools the place. */
    double chill;

    /** The share of the land around that freezes. */
    double freezing;

    /** The share of what falls that is snow, if there are no seasons. */
    double cold;

    /** How far above the snow line the place is, from 0 to 1. */
    double high;

    /** The share of a preset's rain that falls as snow. */
    double presetCold;

    // The corners' own, because easing them before the onset is applied would squeeze the border into a few metres.
    private final double[] susceptibility = new double[4];
    private double snowLine;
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
        seasonal = climate.hasSeasons();
        snowLine = field.snowLine;
        ground = height;
        setHeight(height);
    }

    /** Takes one biome with no seasons, and a snow line that is not eased. */
    void takeUniform(Biome biome, double height, double line) {
        take(biome);
        snowLine = line;
        cold = height >= line ? 1 : freezing;
        setHeight(height);
    }

    /** Takes the temperature of another height, in metres. */
    void setHeight(double height) {
        chill = Temperature.chill(height, snowLine);
    }

    /** Moves to the height nearest the ground's that is wholly above the snow line, or wholly below. */
    void setSide(Climate climate, boolean above) {
        setAboveSnowLine(climate, above ? 1 : 0);
        setHeight(
                above
                        ? Math.max(ground, snowLine + SnowLine.SLEET_BAND)
                        : Math.min(ground, snowLine - SnowLine.SLEET_BAND));
    }

    /** Returns roughly the mean intensity over all weather. It is fitted to the shares of rain in docs/climate.md. */
    double meanIntensity() {
        return 0.005 + 0.18 * susceptibility[0] * susceptibility[0];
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
        meanTemperature = mean(biome);
        seasonalSwing = biome.seasonalSwing();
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
        meanTemperature = bilinear(mean(a), mean(b), mean(c), mean(d), u, v);
        seasonalSwing = bilinear(a.seasonalSwing(), b.seasonalSwing(), c.seasonalSwing(), d.seasonalSwing(), u, v);
    }

    private static double mean(Biome biome) {
        return biome.freezes() ? Math.min(biome.temperature(), Temperature.FREEZING_MEAN) : biome.temperature();
    }

    private static double frost(Biome biome) {
        return biome.freezes() ? 1 : 0;
    }
}
