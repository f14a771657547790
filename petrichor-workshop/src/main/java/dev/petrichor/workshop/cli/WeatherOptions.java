package dev.petrichor.workshop.cli;

import com.jme3.asset.AssetManager;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.SettingsFiles;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.workshop.view.Spells.Spell;
import dev.petrichor.workshop.view.ViewSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that say what weather to show, as a picocli mixin. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class WeatherOptions {
    private static final String NATURAL = "natural";
    private static final double DEFAULT_SECONDS = 60;
    private static final double MOST_SECONDS = 1e9;
    private static final int MOST_SPELLS = 8;
    private static final int FASTEST_WIND = 200;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Mixin
    private SkyOptions sky;

    @Mixin
    private ArtOption art;

    @Option(
            names = "--weather",
            paramLabel = "NAME",
            description =
                    "clear, drizzle, rain, downpour, storm, snow, blizzard, fog, a .weather or .timeline file, or natural to follow --seed and --clock. Default: rain.")
    private String name = "rain";

    @Option(
            names = "--after",
            paramLabel = "S",
            description = "Seconds for which that weather has lasted, from dry ground. Default: 60.")
    private @Nullable Double after;

    @Option(names = "--then", paramLabel = "NAME:S", description = "A following spell, as in clear:120. Repeatable.")
    private List<String> following = new ArrayList<>();

    @Option(names = "--wind", paramLabel = "X,Z", description = "Wind in m/s, in place of the presets' own.")
    private @Nullable String wind;

    @Option(names = "--seed", paramLabel = "N", description = "The world's seed. Default: 0.")
    private long seed;

    @Option(names = "--clock", paramLabel = "S", description = "The weather clock when --weather ends. Default: 0.")
    private double clock;

    @Option(names = "--quality", paramLabel = "low|medium|high", description = "Default: medium.")
    private Quality quality = Quality.MEDIUM;

    @Option(names = "--surfaces", paramLabel = "FILE", description = "Surface settings, as the workshop saves them.")
    private @Nullable Path surfaces;

    /** Returns the weather asked for. It is quick, so call it before long work. */
    Spells spells() {
        if (!(Math.abs(clock) <= MOST_SECONDS)) {
            throw wrong("--clock is " + clock + ", but must be within 1e9 seconds of 0");
        }
        if (following.size() > MOST_SPELLS) {
            throw wrong("--then may be given at most " + MOST_SPELLS + " times");
        }
        List<Spell> spells = new ArrayList<>();
        spells.add(spell(name, seconds("--after", after == null ? DEFAULT_SECONDS : after)));
        following.forEach(text -> spells.add(spell(text)));
        return new Spells(clock, after != null || !spells.get(0).isNatural(), spells);
    }

    /** Loads the level, to be shown in this weather. */
    ViewSetup setup(LevelOptions options, Consumer<String> warnings) {
        SurfaceSheet sheet = surfaces == null ? SurfaceSheet.EMPTY : SettingsFiles.SURFACES.read(surfaces);
        ArtDirection direction = art.read();
        List<Spell> spells = spells().inOrder();
        AssetManager assets = ViewSetup.newAssets();
        Level level = options.load(assets, warnings);
        try {
            WeatherSettings settings = WeatherSettings.defaults().withBounds(options.bounds());
            return new ViewSetup(
                    assets,
                    level,
                    seed,
                    options.voxelSize().map(settings::withVoxelSize).orElse(settings),
                    quality,
                    sky.choice(spells.get(spells.size() - 1).setsHour()),
                    sheet,
                    direction);
        } catch (IllegalArgumentException e) {
            throw new Failure(options.name() + ": " + e.getMessage(), e);
        }
    }

    private Spell spell(String text) {
        int colon = text.lastIndexOf(':');
        try {
            double seconds = Double.parseDouble(colon < 0 ? "" : text.substring(colon + 1));
            return spell(text.substring(0, colon), seconds("the length of --then", seconds));
        } catch (NumberFormatException e) {
            throw wrong("--then is '" + text + "', but must be a name and seconds, as in clear:120");
        }
    }

    private Spell spell(String weather, double seconds) {
        String lower = weather.toLowerCase(Locale.ROOT);
        if (lower.endsWith(".timeline")) {
            if (wind != null) {
                throw wrong("--wind replaces a preset's wind, and a timeline has its own; leave one out");
            }
            return new Spell(Optional.empty(), Optional.of(SettingsFiles.readTimeline(Path.of(weather))), seconds);
        }
        // No built-in name has a dot or a slash.
        boolean file = lower.matches(".*[./\\\\].*");
        return new Spell(
                file ? Optional.of(withWind(SettingsFiles.WEATHER.read(Path.of(weather)))) : preset(weather), seconds);
    }

    private double seconds(String what, double value) {
        if (!(value >= 0 && value <= MOST_SECONDS)) {
            throw wrong(what + " is " + value + ", but must be from 0 to 1e9 seconds");
        }
        return value;
    }

    private Optional<Preset> preset(String text) {
        if (text.strip().equalsIgnoreCase(NATURAL)) {
            if (wind != null) {
                throw wrong("--wind replaces a preset's wind, and natural weather has its own; leave one out");
            }
            return Optional.empty();
        }
        try {
            return Optional.of(withWind(Preset.named(text)));
        } catch (IllegalArgumentException e) {
            throw wrong(e.getMessage() + ", " + NATURAL);
        }
    }

    private Preset withWind(Preset preset) {
        if (wind == null) {
            return preset;
        }
        try {
            float[] velocity = Converters.numbers(wind, "X,Z");
            if (Math.max(Math.abs(velocity[0]), Math.abs(velocity[1])) > FASTEST_WIND) {
                throw wrong("--wind is " + wind + ", but must be within " + FASTEST_WIND + " m/s each way");
            }
            return preset.withWind(velocity[0], velocity[1]);
        } catch (TypeConversionException e) {
            throw wrong("--wind: " + e.getMessage());
        }
    }

    private ParameterException wrong(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
