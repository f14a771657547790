package dev.petrichor.workshop.io;

import dev.petrichor.internal.TextFile;
import dev.petrichor.weather.internal.TimelineText;
import dev.petrichor.weather.internal.TimelineText.Entry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Keeps each step of a timeline's file with its comments when steps are moved or removed. No line moves: the steps are given
 * the writer's numbers while their values are changed, and then the file's own numbers in their new order.
 */
final class TimelineEdit {
    private static final Pattern STEP = Pattern.compile("(?im)^(\uFEFF?\\h*step[. _-]*)(\\d{1,9})(?= *\\.)");
    private static final int LAST_NUMBER = 999_999_999;

    /** What makes a step of the file the same as one in the workshop, surest first. */
    private static final List<BiPredicate<Entry<String>, Entry<String>>> LIKENESSES =
            List.of(Entry::equals, (old, step) -> old.weather().equalsIgnoreCase(step.weather()), (old, step) -> true);

    private TimelineEdit() {}

    static byte[] edit(byte[] file, Path from, TimelineText<StepWeather> value, SettingsFormat.Update update)
            throws IOException {
        List<Entry<String>> before;
        try {
            before = TimelineText.read(new ByteArrayInputStream(file), from.toString(), name -> name)
                    .steps();
        } catch (IOException wrongValue) {
            return update.of(file);
        }
        List<Integer> numbers = numbersIn(file);
        if (numbers.size() != before.size()) {
            return update.of(file);
        }
        List<Entry<String>> after = value.steps().stream()
                .map(step -> new Entry<>(step.weather().nameIn(from), step.seconds(), step.blendSeconds()))
                .toList();
        int[] places = placesOf(before, after);
        Map<Integer, Integer> toWriters = new HashMap<>();
        List<Integer> kept = new ArrayList<>();
        int removed = after.size();
        for (int i = 0; i < places.length; i++) {
            toWriters.put(numbers.get(i), places[i] < 0 ? ++removed : places[i] + 1);
            if (places[i] >= 0) {
                kept.add(numbers.get(i));
            }
        }
        byte[] updated = update.of(renumbered(file, number -> toWriters.getOrDefault(number, number)));
        while (kept.size() < after.size()) {
            kept.add(kept.isEmpty() ? 1 : kept.get(kept.size() - 1) + 1);
        }
        boolean fits = kept.stream().allMatch(number -> number <= LAST_NUMBER);
        return fits ? renumbered(updated, number -> number <= kept.size() ? kept.get(number - 1) : number) : updated;
    }

    /** Returns the new index of each step of the file, or -1 for one that is gone. */
    private static int[] placesOf(List<Entry<String>> before, List<Entry<String>> after) {
        int[] places = new int[before.size()];
        Arrays.fill(places, -1);
        boolean[] taken = new boolean[after.size()];
        for (BiPredicate<Entry<String>, Entry<String>> alike : LIKENESSES) {
            for (int old = 0; old < places.length; old++) {
                for (int i = 0; i < taken.length && places[old] < 0; i++) {
                    if (!taken[i] && alike.test(before.get(old), after.get(i))) {
                        taken[i] = true;
                        places[old] = i;
                    }
                }
            }
        }
        return places;
    }

    private static List<Integer> numbersIn(byte[] file) throws IOException {
        return STEP.matcher(new String(file, TextFile.charsetOf(file)))
                .results()
                .map(step -> Integer.valueOf(step.group(2)))
                .distinct()
                .sorted()
                .toList();
    }

    private static byte[] renumbered(byte[] file, UnaryOperator<Integer> numbering) throws IOException {
        Charset charset = TextFile.charsetOf(file);
        return STEP.matcher(new String(file, charset))
                .replaceAll(step -> step.group(1) + numbering.apply(Integer.valueOf(step.group(2))))
                .getBytes(charset);
    }
}
