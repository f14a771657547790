package dev.petrichor.workshop.editor.weather;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherSnapshot;
import dev.petrichor.wind.internal.PrevailingWind;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.ui.Dialogs;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import imgui.ImGui;
import imgui.flag.ImGuiDataType;
import imgui.type.ImLong;
import imgui.type.ImString;

/** The seed, the place and its air; and the climate's biomes and settings. */
final class WorldPanel {
    private static final int LONGEST_NAME = 64;
    private static final int USUAL_YEAR_DAYS = 24;

    private final Session session;
    private final ViewSettings settings;
    private final PrevailingWind wind = new PrevailingWind();

    WorldPanel(Session session) {
        this.session = session;
        settings = session.settings;
    }

    void draw(WeatherField field) {
        Ui.heading("Place");
        ImLong seed = new ImLong(settings.seed);
        ImGui.inputScalar(Ui.label("Seed", ""), ImGuiDataType.S64, seed, 1);
        settings.seed = seed.get();
        WidgetLog.item("Seed", settings.seed);
        Ui.tip("The world's seed, as a game gives it to WeatherState.");
        settings.x = WeatherMap.within(
                Ui.number("X", settings.x, 10, -1e9, 1e9, "%.0f m", "The place, in metres: to the right on the map."));
        settings.z = WeatherMap.within(
                Ui.number("Z", settings.z, 10, -1e9, 1e9, "%.0f m", "The place, in metres: down the map."));
        settings.height = Ui.number(
                "Height",
                settings.height,
                0.5,
                -10_000,
                10_000,
                "%.0f m",
                "The height of the ground, in metres. From the snow line up, it snows.");
        drawAir(field);
        drawBiome(session.climate.get().biomeOrDefault(settings.biome));
        Ui.heading("Climate");
        setting(
                ClimateSetting.SNOW_LINE,
                "Snow line",
                0.5,
                "%.0f m",
                "The height in metres from which it snows in every biome.");
        setting(
                ClimateSetting.FRONT_SIZE,
                "Front size",
                20,
                "%.0f m",
                "The breadth of a high or a low, in metres. Larger fronts give longer spells.");
        setting(
                ClimateSetting.DRIFT_SPEED,
                "Drift speed",
                0.02,
                "%.1f m/s",
                "The mean speed of the prevailing wind, in m/s. Slower fronts give longer spells.");
        drawSeasonsSwitch();
        session.drawFileRow(session.climate);
        if (ImGui.collapsingHeader("Seasons, snow and fog")) {
            drawSeasons(session.climate.get().biomeOrDefault(settings.biome));
        }
        if (ImGui.collapsingHeader("Water, soil and lightning")) {
            drawRates();
        }
    }

    private void drawSeasonsSwitch() {
        Climate climate = session.climate.get();
        Ui.label("", "");
        boolean wanted =
                Ui.check("Seasons", climate.hasSeasons(), "Gives the climate a year, and shows it in the forecast.");
        if (wanted != climate.hasSeasons()) {
            setYear(wanted ? USUAL_YEAR_DAYS : 0);
        }
    }

    private void setYear(double days) {
        session.climate.set(session.climate.get().with(ClimateSetting.YEAR_DAYS, days));
        if (days > 0) {
            settings.span = ForecastPanel.yearSeconds(session.climate.get());
            settings.clock = Math.min(settings.clock, settings.span);
        }
    }

    private void drawSeasons(Biome biome) {
        Climate climate = session.climate.get();
        if (climate.hasSeasons()) {
            double had = climate.get(ClimateSetting.YEAR_DAYS);
            double days = Ui.number(
                    "Year", had, 0.2, 1, ClimateSetting.YEAR_DAYS.most(), "%.0f days", "Game days in a year.");
            if (days != had) {
                setYear(days);
            }
            String share = "Its length beside those of the other seasons.";
            setting(ClimateSetting.SPRING_LENGTH, "Spring", 0.02, "%.1f", share);
            setting(ClimateSetting.SUMMER_LENGTH, "Summer", 0.02, "%.1f", share);
            setting(ClimateSetting.AUTUMN_LENGTH, "Autumn", 0.02, "%.1f", share);
            setting(ClimateSetting.WINTER_LENGTH, "Winter", 0.02, "%.1f", share);
            setting(
                    ClimateSetting.SNOW_MELT_RATE,
                    "Melt rate",
                    0.02,
                    "%.1f mm",
                    "Water that melts in a game day, for each degree above 0.");
        }
        Biome tuned = biome.withTemperature(
                Ui.number(
                        "Mean",
                        biome.temperature(),
                        0.1,
                        -60,
                        60,
                        "%.1f \u00b0C",
                        "This biome's temperature over the year."),
                Ui.number(
                        "Swing",
                        biome.seasonalSwing(),
                        0.1,
                        0,
                        50,
                        "%.1f \u00b0C",
                        "How much warmer than that its midsummer is, and colder its midwinter."));
        if (!tuned.equals(biome)) {
            session.climate.set(session.climate.get().with(tuned));
        }
        setting(ClimateSetting.SNOWFALL_DEPTH, "Snowfall", 0.002, "%.2f m", "What ten minutes of full snowfall lay.");
        setting(ClimateSetting.SNOW_MAX_DEPTH, "Deepest snow", 0.005, "%.2f m", "The greatest depth of snow.");
        setting(
                ClimateSetting.NATURAL_FOG,
                "Morning fog",
                0.005,
                "%.2f",
                "How thick the fog of calm, damp mornings gets, from 0 to 1.");
    }

    private void drawRates() {
        setting(
                ClimateSetting.ABSORB_SECONDS,
                "Soaks in",
                0.5,
                "%.0f s",
                "Seconds that a porous surface under a full film takes to soak.");
        setting(
                ClimateSetting.PUDDLE_FILL_SECONDS,
                "Puddles fill",
                1,
                "%.0f s",
                "Seconds in which puddles come near their level.");
        setting(
                ClimateSetting.PUDDLE_DRAIN_SECONDS,
                "Puddles drain",
                1,
                "%.0f s",
                "Seconds in which full puddles vanish.");
        setting(
                ClimateSetting.SNOW_FILL_SECONDS,
                "Snow covers",
                1,
                "%.0f s",
                "Seconds of full snowfall that cover the ground.");
        setting(ClimateSetting.SNOW_MELT_SECONDS, "Snow melts", 1, "%.0f s", "Seconds in which full cover melts.");
        setting(
                ClimateSetting.DAY_SECONDS,
                "Game day",
                10,
                "%.0f s",
                "The length of a game day in seconds, which paces the soil.");
        setting(
                ClimateSetting.SOIL_FILL_DAYS,
                "Soil soaks",
                0.01,
                "%.2f days",
                "Game days of full rain that soak dry soil.");
        setting(
                ClimateSetting.SOIL_DRY_DAYS,
                "Soil dries",
                0.02,
                "%.2f days",
                "Game days in which soaked soil dries out, at a dryness of 0.5.");
        setting(
                ClimateSetting.LIGHTNING_RATE,
                "Lightning",
                0.01,
                "%.2f /min",
                "Strikes in a minute on a square kilometre, in a full storm.");
    }

    private void drawAir(WeatherField field) {
        Ui.heading("Air");
        double speed = field.climate().get(ClimateSetting.DRIFT_SPEED);
        wind.evaluate(settings.seed, speed, 0);
        double startX = wind.driftX();
        double startZ = wind.driftZ();
        wind.evaluate(settings.seed, speed, settings.clock);
        long bearing = Math.floorMod(Math.round(Math.toDegrees(Math.atan2(wind.x(), -wind.z()))), 360);
        Ui.readout(
                "Prevailing wind",
                Ui.fixed(Math.hypot(wind.x(), wind.z()), 1) + " m/s toward " + bearing + "\u00b0",
                "The wind that carries the fronts. 0\u00b0 is up the map, along -Z, and 90\u00b0 is along +X.");
        Ui.readout(
                "Drifted",
                Ui.fixed(Math.hypot(wind.driftX() - startX, wind.driftZ() - startZ) / 1000, 2) + " km",
                "How far the fronts have moved since the clock stood at 0.");
        WeatherSnapshot now = field.snapshot(settings.x, settings.z, settings.clock);
        Ui.readout("Pressure", Ui.fixed(now.pressureHpa(), 1) + " hPa", "At the place, now.");
        Ui.readout("Normalized", Ui.fixed(now.pressure(), 3), "The same pressure from -1, a deep low, to 1.");
    }

    private void drawBiome(Biome biome) {
        Ui.heading("Biome: " + biome.name());
        double susceptibility = Ui.slider(
                "Susceptibility",
                biome.susceptibility(),
                0,
                1,
                "%.2f",
                "How readily it rains, from 0 (hardly ever) to 1 (jungle).");
        // Dryness follows the susceptibility until it is given a value of its own, as in the file.
        double dryness = Ui.slider(
                "Dryness",
                biome.dryness() == 1 - biome.susceptibility() ? 1 - susceptibility : biome.dryness(),
                0,
                1,
                "%.2f",
                "How fast the ground dries, from 0 (humid) to 1 (arid).");
        double lasting = Ui.slider(
                "Lasting snow",
                biome.lastingSnow(),
                0,
                1,
                "%.2f",
                "The cover, 0 to 1, that stays between snowfalls where it is cold.");
        Ui.label("", "");
        boolean freezes = Ui.check("Freezes", biome.freezes(), "Whether it snows at every height.");
        Biome tuned = Biome.of(biome.name(), susceptibility)
                .withFreezing(freezes)
                .withDryness(dryness)
                .withLastingSnow(lasting)
                .withTemperature(biome.temperature(), biome.seasonalSwing());
        if (!tuned.equals(biome)) {
            session.climate.set(session.climate.get().with(tuned));
        }
        if (Ui.cell("Add biome\u2026", 0, 2, false, "Add a biome that starts as a copy of this one.")) {
            askForName(biome);
        }
        Biome standard = Climate.STANDARD.biomeOrDefault(biome.name());
        boolean builtIn = standard.name().equals(biome.name());
        if (Ui.cell(
                builtIn ? "Reset" : "Remove",
                1,
                2,
                false,
                builtIn ? "Give this built-in biome its standard values." : "Take this biome out of the climate.")) {
            session.climate.set(without(session.climate.get(), biome));
        }
    }

    /** A built-in biome cannot go, and gets its standard values back. */
    private static Climate without(Climate climate, Biome gone) {
        Climate rest = Climate.STANDARD;
        for (ClimateSetting setting : ClimateSetting.values()) {
            rest = rest.with(setting, climate.get(setting));
        }
        return rest.with(
                climate.biomes().stream().filter(biome -> !biome.equals(gone)).toArray(Biome[]::new));
    }

    private void askForName(Biome model) {
        ImString typed = new ImString(LONGEST_NAME);
        session.dialogs.show("Add a biome", 24, () -> {
            Dialogs.line("Name", typed);
            String name = typed.get().strip();
            boolean taken = session.climate.get().biomeOrDefault(name).name().equalsIgnoreCase(name);
            Ui.paragraph(
                    taken ? Theme.BAD : Theme.FAINT,
                    taken
                            ? "There is a biome of that name already."
                            : "It starts as a copy of " + model.name()
                                    + ". The game's Landscape calls it by this name.");
            return Dialogs.confirm("Add", !taken && !name.isEmpty(), () -> {
                session.climate.set(session.climate
                        .get()
                        .with(Biome.of(name, model.susceptibility())
                                .withFreezing(model.freezes())
                                .withDryness(model.dryness())
                                .withLastingSnow(model.lastingSnow())
                                .withTemperature(model.temperature(), model.seasonalSwing())));
                settings.biome = name;
            });
        });
    }

    private void setting(ClimateSetting setting, String label, double step, String format, String tip) {
        Climate climate = session.climate.get();
        double value = Ui.number(label, climate.get(setting), step, setting.least(), setting.most(), format, tip);
        if (value != climate.get(setting)) {
            session.climate.set(climate.with(setting, value));
        }
    }
}
