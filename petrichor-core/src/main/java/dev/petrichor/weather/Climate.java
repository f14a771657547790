package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A world's biomes and settings. It is immutable: start from {@link #STANDARD} and change what you need. */
public final class Climate {
    /** The name of the biome that stands in for any that the climate does not know. */
    static final String DEFAULT_BIOME = "default";

    /** The nine built-in biomes, the default one, and the standard value of each setting. */
    public static final Climate STANDARD = new Climate(
            Arrays.stream(ClimateSetting.values())
                    .mapToDouble(ClimateSetting::standard)
                    .toArray(),
            List.of(
                    Biome.of("desert", 0.05).withTemperature(24, 9),
                    Biome.of("badlands", 0.08).withTemperature(21, 10),
                    Biome.of("savanna", 0.30).withTemperature(24, 5),
                    Biome.of("plains", 0.62),
                    Biome.of("forest", 0.82).withTemperature(7, 13),
                    Biome.of("jungle", 1.00).withTemperature(26, 2),
                    Biome.of("mountains", 0.92)
                            .withFreezing(true)
                            .withLastingSnow(0.6)
                            .withTemperature(-3, 12),
                    Biome.of("taiga", 0.90)
                            .withFreezing(true)
                            .withLastingSnow(0.5)
                            .withTemperature(-2, 17),
                    Biome.of("tundra", 0.86)
                            .withFreezing(true)
                            .withLastingSnow(0.8)
                            .withTemperature(-7, 16),
                    Biome.of(DEFAULT_BIOME, 0.50)),
            false);

    final Calendar calendar;
    final SnowSchedule snowSchedule;

    private final double[] settings;
    private final Map<String, Biome> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Biome> asSpelt = new HashMap<>();
    private final Biome fallback;
    private final boolean snowLineSet;

    private Climate(double[] settings, Collection<Biome> biomes, boolean snowLineSet) {
        this.settings = settings;
        this.snowLineSet = snowLineSet;
        biomes.forEach(biome -> inAnyCase.put(biome.name(), biome));
        inAnyCase.values().forEach(biome -> asSpelt.put(biome.name(), biome));
        fallback = biome(DEFAULT_BIOME);
        calendar = new Calendar(this);
        snowSchedule = new SnowSchedule(calendar, get(ClimateSetting.WATER_TICK));
    }

    /** Returns whether {@link ClimateSetting#YEAR_DAYS} is set. */
    public boolean hasSeasons() {
        return calendar.hasSeasons;
    }

    /** Returns the hour, from 0 to 24, at a time on the clock in seconds. It is 9 at 0. */
    public double hourAt(double time) {
        return calendar.hour(Require.time(time));
    }

    /** Returns the season at a time on the clock in seconds. */
    public Season seasonAt(double time) {
        return calendar.season(calendar.phase(Require.time(time)));
    }

    /**
     * Returns the time on the clock, in seconds, at which a season of the first year has come some of its way.
     *
     * @param progress from 0, its start, to 1, its end
     * @throws IllegalArgumentException for {@link Season#NONE}, or if the climate has no seasons
     */
    public double timeOf(Season season, double progress) {
        Require.within("the season's progress", progress, 0, 1);
        if (season == Season.NONE || !hasSeasons()) {
            throw new IllegalArgumentException("there is no time of " + season + " where year_days is "
                    + Require.plain(get(ClimateSetting.YEAR_DAYS)) + "; name a season, in a year of 1 to 10000 days");
        }
        return calendar.timeOf(season, progress);
    }

    /** Returns a setting's value, in the unit that the setting names. */
    @SuppressWarnings("EnumOrdinal") // An array, because every sample of the weather reads settings.
    public double get(ClimateSetting setting) {
        return settings[setting.ordinal()];
    }

    /**
     * Returns a copy with one setting changed, to a value from its {@link ClimateSetting#least} to its {@link
     * ClimateSetting#most}.
     */
    @SuppressWarnings("EnumOrdinal")
    public Climate with(ClimateSetting setting, double value) {
        if (setting == ClimateSetting.YEAR_DAYS && value > 0 && value < 1) {
            throw new IllegalArgumentException(
                    "year_days is " + Require.plain(value) + "; it must be from 1 to 10000, or 0 for no seasons");
        }
        double[] changed = settings.clone();
        changed[setting.ordinal()] = Require.within(setting.key(), value, setting.least(), setting.most());
        return new Climate(changed, biomes(), snowLineSet || setting == ClimateSetting.SNOW_LINE);
    }

    /** Returns a copy with these biomes, each in place of any that has its name. */
    public Climate with(Biome... biomes) {
        List<Biome> all = new ArrayList<>(inAnyCase.values());
        all.addAll(List.of(biomes));
        return new Climate(settings, all, snowLineSet);
    }

    /** Returns whether the snow line was set, and is not merely the standard one. */
    boolean isSnowLineSet() {
        return snowLineSet;
    }

    /** Returns the biomes in order of name, in an immutable list. */
    public List<Biome> biomes() {
        return List.copyOf(inAnyCase.values());
    }

    /**
     * Returns the biome of this name, in any letter case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the known ones
     */
    public Biome biome(String name) {
        Biome found = inAnyCase.get(name);
        if (found == null) {
            throw new IllegalArgumentException(
                    "unknown biome '" + name + "'; the known ones are " + String.join(", ", inAnyCase.keySet()));
        }
        return found;
    }

    /** Returns the biome of this name, in any letter case, or else the default one. It allocates nothing. */
    public Biome biomeOrDefault(String name) {
        Biome found = asSpelt.get(name);
        return found != null ? found : inAnyCase.getOrDefault(name, fallback);
    }

    /**
     * Classifies a pressure, -1 to 1, over a biome whose surface lies at a height in metres. There is no wind, fog or
     * season, and the temperature is a day's mean.
     */
    public WeatherSnapshot classify(double pressure, Biome biome, double height) {
        Require.within("pressure", pressure, -1, 1);
        double lowness = Classification.lowness(pressure);
        double intensity = Classification.intensity(lowness, biome.susceptibility());
        double cloudCover = Classification.cloudCover(lowness);
        WeatherType type = Classification.type(intensity, biome.freezes() || height >= get(ClimateSetting.SNOW_LINE));
        LocalClimate local = new LocalClimate();
        local.takeUniform(biome, height, get(ClimateSetting.SNOW_LINE));
        double temperature = Temperature.natural(local, 0, 0, cloudCover, 0);
        double light = Classification.light(type, intensity, cloudCover);
        return new WeatherSnapshot(type, pressure, intensity, cloudCover, light, 0, 0, temperature, 0, Season.NONE);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Climate that
                && Arrays.equals(settings, that.settings)
                && snowLineSet == that.snowLineSet
                && asSpelt.equals(that.asSpelt);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(settings) + asSpelt.hashCode();
    }
}
