package dev.petrichor.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.world.WeatherWorld;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundTest {
    private static final int STEP = Clip.RATE / 100;
    private static final Map<Sound, Clip> BUILT_IN = new EnumMap<>(Sound.class);
    private static final Preset DRY_STORM =
            Preset.of("dry storm", WeatherType.CLEAR, 0, 1, 0).withLightning(true);

    private WeatherWorld world = new WeatherWorld(3);
    private double earX;
    private double earZ;

    private static Clip builtIn(Sound sound) {
        return BUILT_IN.computeIfAbsent(sound, Sound::synthesize);
    }

    @Test
    void thunderFrom1029MetresComesThreeSecondsAfterTheFlash() {
        world = worldWithLightning(0.005);
        world.director().settle(DRY_STORM);
        Strike strike = world.field().strikesBetween(0, 0, 4000, 0, 9000).get(0);
        earX = strike.x() + 1029;
        earZ = strike.z();
        world.clock().set(strike.time() - 0.5);
        short[] heard = record(4, SoundTest::builtIn, step -> {});
        int onset = IntStream.range(0, heard.length)
                .filter(i -> Math.abs(heard[i]) > 100)
                .findFirst()
                .orElseThrow();
        assertThat(onset / 2.0 / Clip.RATE - 0.5).isCloseTo(3, within(0.02));
    }

    @Test
    void thunderThatDiedAwayDuringOneLongFrameIsNotPlayedAfterIt() {
        world = worldWithLightning(0.005);
        world.director().settle(DRY_STORM);
        Strike strike = world.field().strikesBetween(0, 0, 4000, 0, 9000).get(0);
        world.clock().set(strike.time() - 0.5);
        try (Soundscape soundscape = new Soundscape(world)) {
            for (double seconds : new double[] {0, 1, 60, 0.1}) {
                world.advance(seconds);
                soundscape.update(strike.x() + 1029, 0, strike.z(), seconds);
            }
            assertThat(soundscape.voices()).allMatch(voice -> voice.take() == 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"drizzle", "rain", "downpour"})
    void indoorsRainIsAtLeastTenDecibelsQuieterAboveTwoKilohertzAndStillHeardOnTheRoof(String name) {
        world.director().settle(Preset.named(name));
        short[] outside = record(2, SoundTest::builtIn, step -> {});
        world.setShelter(hall(3), 1);
        assertThat(world.coverAt(0, 1.6, 0)).isEqualTo(Cover.INTERIOR);
        short[] inside = record(2, SoundTest::builtIn, step -> {});
        assertThat(decibelsAbove(2000, outside) - decibelsAbove(2000, inside)).isGreaterThan(15);
        assertThat(decibelsAbove(20, outside) - decibelsAbove(20, inside)).isBetween(2.0, 12.0);
        world.setShelter(hall(50), 1);
        assertThat(decibelsAbove(20, record(2, SoundTest::builtIn, step -> {})))
                .as("deep down")
                .isLessThan(decibelsAbove(20, inside) - 15);
    }

    @Test
    void harderRainIsLouderAndAStillClearDayIsSilent() {
        world.director().settle(Preset.CLEAR.withWind(0, 0));
        assertThat(record(0.2, SoundTest::builtIn, step -> {})).containsOnly(0);
        double before = -60;
        for (Preset preset : List.of(Preset.DRIZZLE, Preset.RAIN, Preset.DOWNPOUR)) {
            world.director().settle(preset);
            double level = decibelsAbove(20, record(1, SoundTest::builtIn, step -> {}));
            assertThat(level).isGreaterThan(before + 3);
            before = level;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LIGHT_RAIN", "HEAVY_RAIN", "ROOF_RAIN", "BREEZE", "GALE"})
    void aLoopJoinsUpWithNoClickAndNoChangeOfLevel(Sound bed) {
        // A click has every pitch, so it stands out most above the muffled form's own.
        for (Clip clip : List.of(builtIn(bed), builtIn(bed).muffled(true))) {
            int frames = clip.frames();
            double[] bends = IntStream.range(0, frames)
                    .mapToDouble(i ->
                            Math.abs(clip.at(i, 0) - 2.0 * clip.at((i + 1) % frames, 0) + clip.at((i + 2) % frames, 0)))
                    .toArray();
            double atSeam = Math.max(bends[frames - 2], bends[frames - 1]);
            Arrays.sort(bends);
            assertThat(atSeam).isLessThanOrEqualTo(bends[frames - frames / 200]);
            short[] samples = clip.samples();
            double first = decibelsAbove(20, Arrays.copyOf(samples, Clip.RATE / 2));
            double last =
                    decibelsAbove(20, Arrays.copyOfRange(samples, samples.length - Clip.RATE / 2, samples.length));
            assertThat(first).isCloseTo(last, within(3.5));
        }
    }

    @Test
    void cutsOfWeatherAndStepsThroughADoorAreFadesWithNoClick() {
        // With a constant for every clip, the output is the sum of the gains.
        Clip constant = new Clip(new short[] {30_000, 30_000}, 1, Clip.RATE);
        ShelterMap hall = hall(3);
        world.director().settle(Preset.CLEAR.withWind(0, 0));
        List<Preset> cuts = List.of(Preset.DOWNPOUR, Preset.DRIZZLE, Preset.BLIZZARD, Preset.CLEAR);
        short[] heard = record(4, sound -> constant, step -> {
            if (step % 100 == 10) {
                world.director().blendTo(cuts.get(step / 100), 0);
            }
            world.setShelter(step / 70 % 2 == 1 ? hall : null, 1);
        });
        assertThat(peak(heard)).isGreaterThan(7000);
        assertThat(IntStream.range(2, heard.length)
                        .map(i -> Math.abs(heard[i] - heard[i - 2]))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(3);
    }

    @Test
    void aHurricaneFullOfLightningNeverClips() {
        world = worldWithLightning(15);
        world.director().settle(Preset.STORM.withWind(60, 0));
        assertThat(peak(record(25, SoundTest::builtIn, step -> {}))).isBetween(12_000, 32_000);
    }

    @ParameterizedTest
    @EnumSource(names = {"THUNDER_CRACK", "THUNDER_PEAL", "THUNDER_RUMBLE"})
    void thunderStaysUnderTheCeilingThatTheMixCountsOnAndEndsInSilence(Sound sound) {
        Clip clip = builtIn(sound);
        assertThat(IntStream.range(0, clip.frames()))
                .noneMatch(i -> Math.abs(clip.at(i, 0))
                        > 0.9 * Short.MAX_VALUE * ThunderSounds.ceiling(i / (double) Clip.RATE) + 1);
        assertThat(peak(clip.samples())).isGreaterThan(15_000);
        assertThat(clip.at(clip.frames() - 1, 0)).isZero();
    }

    @Test
    void aClipWithoutWholeFramesIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Clip(new short[3], 2, 8000))
                .withMessageContaining("3 samples");
    }

    private static WeatherWorld worldWithLightning(double rate) {
        return new WeatherWorld(3, Climate.STANDARD.with(ClimateSetting.LIGHTNING_RATE, rate), Landscape.PLAINS);
    }

    /** A roof so wide that its middle is an interior. */
    private static ShelterMap hall(float height) {
        float[] corners = {-20, height, -20, 20, height, -20, 20, height, 20, -20, height, 20};
        return ShelterMap.bake(
                List.of(new TriangleMesh(corners, new int[] {0, 1, 2, 0, 2, 3})), ShelterSettings.of(0.5f));
    }

    private short[] record(double seconds, Function<Sound, Clip> clips, IntConsumer beforeStep) {
        int steps = (int) (100 * seconds);
        short[] out = new short[2 * STEP * steps];
        try (Soundscape soundscape = new Soundscape(world)) {
            Recorder recorder = new Recorder(soundscape, clips);
            for (int step = 0; step < steps; step++) {
                beforeStep.accept(step);
                soundscape.update(earX, 1.6, earZ, 0.01);
                recorder.record(STEP, out, step * STEP);
                world.advance(0.01);
            }
        }
        return out;
    }

    private static int peak(short[] samples) {
        return IntStream.range(0, samples.length)
                .map(i -> Math.abs(samples[i]))
                .max()
                .orElseThrow();
    }

    private static double decibelsAbove(double hertz, short[] stereo) {
        Biquad first = Biquad.highPass(hertz);
        Biquad second = Biquad.highPass(hertz);
        double sum = 0;
        for (int i = 0; i < stereo.length; i += 2) {
            sum += Math.pow(second.next(first.next(stereo[i] / 32_768.0)), 2);
        }
        return 10 * Math.log10(2 * sum / stereo.length);
    }
}
