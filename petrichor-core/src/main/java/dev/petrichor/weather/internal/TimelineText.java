package dev.petrichor.weather.internal;

import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.PropertyLines.Line;
import dev.petrichor.internal.Require;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a {@code .timeline} file says, with each weather as whatever its reader makes of the name. */
public record TimelineText<T>(List<Entry<T>> steps, boolean loops) {
    public static final int MOST_STEPS = 1000;

    // In seconds.
    public static final double SHORTEST_STEP = 0.1;
    public static final double LONGEST_STEP = 1e7;

    public static final String KIND = "a timeline file";

    private static final String VERSION = "timeline_version";
    private static final double USUAL_BLEND = 20;
    private static final List<String> TRAITS = List.of("weather", "seconds", "blend");
    private static final Pattern STEP = Pattern.compile("(?i)step[. _-]*(\\d{1,9}) *\\.(.*)");
    private static final String HINT =
            "the keys are loop, and for each step step.1.weather, step.1.seconds and step.1.blend";

    public record Entry<T>(T weather, double seconds, double blendSeconds) {}

    /** Finds the weather of a name, or says in one line why not. */
    public interface Resolver<T> {
        T find(String name) throws IOException;
    }

    public TimelineText {
        steps = List.copyOf(steps);
    }

    /** Reads up to 1 MiB from a stream, which stays open. Messages call it {@code source}. */
    public static <T> TimelineText<T> read(InputStream in, String source, Resolver<T> weathers) throws IOException {
        Map<Integer, Map<String, Line>> numbered = new TreeMap<>();
        Line loop = null;
        for (Line line : PropertyLines.ofVersionOne(PropertyLines.read(in, source, 1, KIND), VERSION)) {
            Matcher step = STEP.matcher(line.key());
            Line earlier;
            if (step.matches()) {
                earlier = numbered.computeIfAbsent(Integer.parseInt(step.group(1)), number -> new LinkedHashMap<>())
                        .put(line.choose(step.group(2), TRAITS, name -> name, HINT), line);
            } else {
                line.choose(line.key(), List.of("loop"), name -> name, HINT);
                earlier = loop;
                loop = line;
            }
            if (earlier != null && !earlier.saysTheSameAs(line)) {
                throw line.contradicts(earlier);
            }
            if (numbered.size() > MOST_STEPS) {
                throw line.refusal("a timeline has at most " + MOST_STEPS + " steps");
            }
        }
        List<Entry<T>> steps = new ArrayList<>();
        for (Map.Entry<Integer, Map<String, Line>> step : numbered.entrySet()) {
            steps.add(entry(step.getKey(), step.getValue(), weathers));
        }
        return new TimelineText<>(steps, loop != null && PropertyLines.truth(loop));
    }

    private static <T> Entry<T> entry(int number, Map<String, Line> traits, Resolver<T> weathers) throws IOException {
        Line weather = traits.get("weather");
        Line length = traits.get("seconds");
        if (weather == null || length == null) {
            String missing = "step." + number + (weather == null ? ".weather" : ".seconds");
            throw traits.values().iterator().next().refusal("this step has no " + missing + "; add that line");
        }
        double seconds = PropertyLines.number(length, SHORTEST_STEP, LONGEST_STEP);
        Line blend = traits.get("blend");
        double blendSeconds =
                blend == null ? Math.min(USUAL_BLEND, seconds) : PropertyLines.number(blend, 0, LONGEST_STEP);
        if (blend != null && blendSeconds > seconds) {
            throw blend.refusal("the blend is longer than its step's " + Require.plain(seconds)
                    + " seconds, of which it is a part");
        }
        try {
            return new Entry<>(weathers.find(weather.path()), seconds, blendSeconds);
        } catch (IOException | IllegalArgumentException e) {
            throw weather.refusal(String.valueOf(e.getMessage()).replaceAll("\\p{Cntrl}", "?"));
        }
    }

    /** Returns the text, all ASCII, of a file that reads back as an equal value. */
    public String format(Function<T, String> name) {
        StringBuilder text = new StringBuilder("""
                # A Petrichor timeline. A step's weather is a built-in one, natural, or a .weather file
                # by its path from this one. Its blend is the first part of its seconds.
                """);
        text.append(VERSION + " = 1\nloop = " + loops + "\n");
        for (int i = 0; i < steps.size(); i++) {
            Entry<T> step = steps.get(i);
            String key = "\nstep." + (i + 1);
            text.append(key + ".weather = " + PropertyLines.escapePath(name.apply(step.weather())));
            text.append(key + ".seconds = " + Require.plain(step.seconds()));
            text.append(key + ".blend = " + Require.plain(step.blendSeconds()) + "\n");
        }
        return text.toString();
    }
}
