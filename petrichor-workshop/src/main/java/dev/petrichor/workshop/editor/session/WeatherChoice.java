package dev.petrichor.workshop.editor.session;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.internal.TimelineText;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.model.TextDocument;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.io.StepWeather;
import dev.petrichor.workshop.view.Spells;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which weather the view shows: the seed's own, a built-in one, the designer's, or their timeline. It follows their edits. */
public final class WeatherChoice {
    /** A weather is shown as {@code render} shows it. */
    private static final double FIRST_SECONDS = 60;

    public enum Source {
        NATURAL,
        BUILT_IN,
        OWN,
        TIMELINE
    }

    private final ViewSettings settings;
    private final TextDocument<Preset> weather;
    private final TextDocument<TimelineText<StepWeather>> timeline;

    /** The weathers that have been saved since the timeline read them. */
    private final Map<Path, Preset> saved = new HashMap<>();

    private Source source = Source.NATURAL;
    private Preset builtIn = Preset.RAIN;
    private long weatherRevision;
    private long timelineRevision;

    WeatherChoice(
            ViewSettings settings, TextDocument<Preset> weather, TextDocument<TimelineText<StepWeather>> timeline) {
        this.settings = settings;
        this.weather = weather;
        this.timeline = timeline;
    }

    public Source source() {
        return settings.spell == null ? Source.NATURAL : source;
    }

    public Preset builtIn() {
        return builtIn;
    }

    /** Returns whether the designer has a weather of their own open. */
    public boolean hasOwn() {
        return weather.file() != null || weather.isModified() || weather.canRedo();
    }

    /** Returns the designer's weather as a step would hold it. */
    public StepWeather own() {
        return new StepWeather(weather.get(), weather.file());
    }

    public void showNatural() {
        settings.spell = null;
    }

    public void show(Preset preset) {
        builtIn = preset;
        if (!hasOwn()) {
            // So that Save writes what is on show.
            weather.open(preset, null, false);
            weatherRevision = weather.revision();
        }
        begin(Source.BUILT_IN, FIRST_SECONDS);
    }

    public void showOwn() {
        begin(Source.OWN, FIRST_SECONDS);
    }

    /** Shows the timeline, some seconds after its start. */
    public void showTimeline(double elapsed) {
        Conditions.Spell spell = settings.spell;
        if (source == Source.TIMELINE && spell != null) {
            settings.clock = spell.start() + elapsed;
        } else if (!timeline.get().steps().isEmpty()) {
            begin(Source.TIMELINE, 0);
            settings.clock += elapsed;
        }
    }

    /** Returns the seconds for which the weather on show has lasted. */
    public double elapsed() {
        return settings.spell == null ? 0 : settings.clock - settings.spell.start();
    }

    /** Returns the timeline with each weather as it is now, or null if it has no steps. */
    public @Nullable Timeline timeline() {
        List<Timeline.Step> steps = timeline.get().steps().stream()
                .map(step -> new Timeline.Step(presetOf(step.weather()), step.seconds(), step.blendSeconds()))
                .toList();
        return steps.isEmpty()
                ? null
                : Timeline.of(steps).withLoop(timeline.get().loops());
    }

    public @Nullable Preset presetOf(StepWeather step) {
        Path file = step.file();
        if (file == null) {
            return step.preset();
        }
        return file.equals(own().file()) ? weather.get() : saved.getOrDefault(file, step.preset());
    }

    /** Shows a document that the designer has just opened. */
    void opened(Document document) {
        if (document.equals(timeline)) {
            saved.clear();
            showNatural();
            showTimeline(0);
        }
    }

    /** Shows what has just been edited, and keeps the view up with it. Call it in every frame. */
    public void follow() {
        if (own().file() != null && !weather.isModified()) {
            saved.put(own().file(), weather.get());
        }
        if (weather.revision() != weatherRevision) {
            if (source() == Source.BUILT_IN) {
                source = Source.OWN;
            } else if (source() != Source.OWN) {
                showOwn();
            }
        } else if (timeline.revision() != timelineRevision
                && source() != Source.TIMELINE
                && (timeline.isModified() || !hasOwn())) {
            showTimeline(0);
        }
        weatherRevision = weather.revision();
        timelineRevision = timeline.revision();
        Conditions.Spell spell = settings.spell;
        if (spell != null) {
            settings.spell = spell(spell.start(), spell.end());
        }
    }

    private void begin(Source shown, double elapsed) {
        source = shown;
        settings.speed = 1;
        settings.spell = spell(settings.clock - elapsed, Double.POSITIVE_INFINITY);
    }

    private Conditions.@Nullable Spell spell(double start, double end) {
        if (source == Source.TIMELINE) {
            Timeline played = timeline();
            return played == null
                    ? null
                    : new Conditions.Spell(
                            timeline.title(), new Spells.Spell(Optional.empty(), Optional.of(played), 0), start, end);
        }
        boolean own = source == Source.OWN;
        return new Conditions.Spell(
                own ? weather.title() : "Preset: " + builtIn.name(),
                new Spells.Spell(Optional.of(own ? weather.get() : builtIn), 0),
                start,
                end);
    }
}
