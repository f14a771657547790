package dev.petrichor.workshop.editor.authoring;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.internal.TimelineText;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.model.TextDocument;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.WeatherChoice;
import dev.petrichor.workshop.editor.ui.FileChooser;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.io.SettingsFiles;
import dev.petrichor.workshop.io.StepWeather;
import imgui.ImDrawList;
import imgui.ImGui;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A strip of the timeline's steps, which can be scrubbed, over the controls of the chosen one. */
final class TimelinePanel {
    private static final double USUAL_SECONDS = 120;
    private static final double USUAL_BLEND = 20;
    private static final List<Integer> SPEEDS = List.of(1, 10, 60);
    private static final StepWeather FROM_A_FILE = new StepWeather(null, Path.of("From a file"));

    private final Session session;
    private final WeatherChoice choice;
    private final TextDocument<TimelineText<StepWeather>> document;
    private int chosen;

    TimelinePanel(Session session) {
        this.session = session;
        choice = session.choice;
        document = session.timeline;
    }

    /** Returns the weather that the view shows. */
    StepWeather onShow() {
        Timeline timeline = choice.timeline();
        return switch (choice.source()) {
            case NATURAL -> StepWeather.NATURAL;
            case BUILT_IN -> new StepWeather(choice.builtIn(), null);
            case OWN -> choice.own();
            case TIMELINE ->
                timeline == null
                        ? StepWeather.NATURAL
                        : steps().get(timeline.stepAt(choice.elapsed())).weather();
        };
    }

    private List<TimelineText.Entry<StepWeather>> steps() {
        return document.get().steps();
    }

    void draw() {
        drawBar();
        Timeline timeline = choice.timeline();
        if (timeline == null) {
            Ui.paragraph(Theme.FAINT, "A timeline plays weathers one after another. Show one, and add it as a step.");
            return;
        }
        drawStrip(timeline);
        chosen = Math.min(chosen, steps().size() - 1);
        drawStep(steps().get(chosen));
    }

    private void drawBar() {
        ImGui.beginDisabled(steps().size() == TimelineText.MOST_STEPS);
        if (Ui.button("Add step", "Add the weather on show at the end.")) {
            if (choice.source() == WeatherChoice.Source.OWN && session.weather.file() == null) {
                // A step names its weather by its file.
                session.save(session.weather, false, () -> add(choice.own()));
            } else {
                add(onShow());
            }
        }
        ImGui.endDisabled();
        ImGui.sameLine();
        document.set(new TimelineText<>(
                steps(),
                Ui.check(
                        "Loop",
                        document.get().loops(),
                        "Start again after the last step. Otherwise that step holds.")));
        ImGui.sameLine();
        ImGui.setNextItemWidth(Ui.em(4.2));
        session.settings.speed = Ui.choice(
                "##pace",
                session.settings.speed,
                SPEEDS,
                speed -> speed + "\u00d7",
                "Seconds of weather for each second of play.");
        ImGui.sameLine();
        ImGui.beginDisabled(steps().isEmpty());
        if (Ui.button("Save##timeline", 0, document.isModified(), "Save the timeline.")) {
            session.save(document, false, () -> {});
        }
        ImGui.endDisabled();
        ImGui.sameLine();
        String title = document.title() + (document.isModified() ? " *" : "");
        Ui.text(Theme.FAINT, title);
        WidgetLog.item("timeline file", title);
    }

    private void add(StepWeather weather) {
        chosen = steps().size();
        edit(list -> list.add(new TimelineText.Entry<>(weather, USUAL_SECONDS, USUAL_BLEND)));
        showChosen();
    }

    private void edit(Consumer<List<TimelineText.Entry<StepWeather>>> change) {
        List<TimelineText.Entry<StepWeather>> list = new ArrayList<>(steps());
        change.accept(list);
        document.set(new TimelineText<>(list, document.get().loops()));
    }

    /** Goes to where the chosen step has blended in. */
    private void showChosen() {
        double start = steps().stream()
                .limit(chosen)
                .mapToDouble(TimelineText.Entry::seconds)
                .sum();
        TimelineText.Entry<StepWeather> step = steps().get(chosen);
        choice.showTimeline(start + Math.min(step.blendSeconds(), 0.99 * step.seconds()));
    }

    private void drawStrip(Timeline timeline) {
        Pane strip = new Pane(
                ImGui.getCursorScreenPosX(), ImGui.getCursorScreenPosY(), ImGui.getContentRegionAvailX(), Ui.em(2.4));
        ImGui.invisibleButton("steps", strip.width(), strip.height());
        WidgetLog.item(
                "steps", steps().stream().map(step -> step.weather().title()).collect(Collectors.joining(",")));
        Ui.tip("Click or drag to see that moment, and to choose its step.");
        double length = timeline.seconds();
        if (ImGui.isItemActive()) {
            double elapsed = length * Math.max(0, Math.min(0.9999, strip.across(ImGui.getMousePosX())));
            chosen = timeline.stepAt(elapsed);
            choice.showTimeline(elapsed);
        }
        ImDrawList list = Ui.canvas();
        double start = 0;
        int before = timeline.loops()
                ? colourOf(timeline.steps().get(steps().size() - 1).preset())
                : Theme.BACKGROUND;
        for (int i = 0; i < steps().size(); i++) {
            Timeline.Step step = timeline.steps().get(i);
            float left = strip.x(start / length);
            float blended = strip.x((start + step.blendSeconds()) / length);
            start += step.seconds();
            float right = strip.x(start / length);
            int colour = colourOf(step.preset());
            list.addRectFilled(left, strip.top(), right, strip.bottom(), colour);
            list.addTriangleFilled(left, strip.top(), blended, strip.top(), left, strip.bottom(), before);
            list.addRect(left, strip.top(), right, strip.bottom(), i == chosen ? Theme.TEXT : Theme.BACKGROUND);
            list.pushClipRect(left, strip.top(), right, strip.bottom(), true);
            list.addText(
                    Math.round(left + Ui.em(0.5)),
                    Math.round(strip.y(0.5) - Ui.em(0.5)),
                    Theme.TEXT,
                    steps().get(i).weather().title());
            list.popClipRect();
            before = colour;
        }
        if (choice.source() == WeatherChoice.Source.TIMELINE) {
            float x = strip.x(
                    timeline.loops() ? choice.elapsed() % length / length : Math.min(1, choice.elapsed() / length));
            list.addLine(x, strip.top() - 2, x, strip.bottom() + 2, Theme.WARM, 2);
        }
    }

    private static int colourOf(@Nullable Preset preset) {
        if (preset == null) {
            return Theme.rgb(0x35553f);
        }
        return switch (preset.type()) {
            case CLEAR -> Theme.mix(Theme.rgb(0x7a6a3a), Theme.rgb(0x555b64), preset.cloudCover());
            case RAIN -> Theme.mix(Theme.rgb(0x35688f), Theme.rgb(0x2f3590), preset.intensity());
            case SNOW -> Theme.mix(Theme.rgb(0x5d6680), Theme.rgb(0x7f7fa5), preset.intensity());
        };
    }

    private void drawStep(TimelineText.Entry<StepWeather> step) {
        ImGui.setNextItemWidth(Ui.em(10));
        StepWeather weather = Ui.choice(
                "##step weather", step.weather(), choices(), StepWeather::title, "The chosen step's weather.");
        ImGui.sameLine();
        ImGui.setNextItemWidth(Ui.em(7));
        double seconds = Ui.number(
                "##lasts", step.seconds(), 1, 1, TimelineText.LONGEST_STEP, "Lasts %.0f s", "Its blend included.");
        ImGui.sameLine();
        ImGui.setNextItemWidth(Ui.em(7));
        double blend = Ui.number(
                "##blend",
                step.blendSeconds(),
                0.5,
                0,
                seconds,
                "Blends %.0f s",
                "How long it takes to replace the weather before.");
        int index = chosen;
        if (weather.equals(FROM_A_FILE)) {
            session.chooser.choose(
                    new FileChooser.Request("Choose a weather", List.of("weather"), null), file -> use(index, file));
        } else {
            edit(list -> list.set(index, new TimelineText.Entry<>(weather, seconds, Math.min(blend, seconds))));
            if (!weather.equals(step.weather())) {
                showChosen();
            }
        }
        drawMove("Earlier", index - 1);
        drawMove("Later", index + 1);
        ImGui.sameLine();
        if (Ui.button("Remove##step", "Take the chosen step out.")) {
            edit(list -> list.remove(index));
        }
    }

    private void drawMove(String label, int to) {
        ImGui.sameLine();
        ImGui.beginDisabled(to < 0 || to >= steps().size());
        if (Ui.button(label, "Swap the chosen step with its neighbour.")) {
            edit(list -> Collections.swap(list, chosen, to));
            chosen = to;
            showChosen();
        }
        ImGui.endDisabled();
    }

    private void use(int index, Path file) {
        session.tasks
                .start(
                        "Opening " + file,
                        progress -> new StepWeather(SettingsFiles.WEATHER.read(file), file),
                        weather -> {
                            if (index < steps().size()) {
                                TimelineText.Entry<StepWeather> old = steps().get(index);
                                edit(list -> list.set(
                                        index, new TimelineText.Entry<>(weather, old.seconds(), old.blendSeconds())));
                            }
                        })
                .about(Notices.Topic.OPENING);
    }

    private List<StepWeather> choices() {
        Map<Object, StepWeather> all = new LinkedHashMap<>();
        Stream.concat(steps().stream().map(TimelineText.Entry::weather), Stream.of(choice.own()))
                .filter(weather -> weather.file() != null)
                .forEach(weather -> all.putIfAbsent(weather.file(), weather));
        Preset.builtIn().forEach(preset -> all.put(preset, new StepWeather(preset, null)));
        return Stream.concat(all.values().stream(), Stream.of(StepWeather.NATURAL, FROM_A_FILE))
                .toList();
    }
}
