package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFuzzTest {
    private static final int LENGTH_START = 8;
    private static final int BODY_START = 12;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version-1.save",
                "version-1.sync",
                "version-2.save",
                "version-2.sync",
                "version-3.save",
                "version-3.sync",
                "version-4.save",
                "version-4.sync",
                "version-5.save",
                "version-5.sync"
            })
    void damagedBytesGiveUsableWeatherOrAClearErrorAndNoChange(String name) throws Exception {
        boolean isSave = name.endsWith("save");
        Climate climate = name.matches("version-[345].*") ? Scenes.SEASONS : Climate.STANDARD;
        WeatherWorld busy = SaveTest.farm();
        busy.director().blendTo(Preset.BLIZZARD, 600);
        busy.advance(10);
        busy.director().blendTo(Preset.RAIN, 30, Region.around(0, 0, 500));
        busy.director().blendTo(Preset.CLEAR, 30, Region.around(900, 0, 100));
        byte[][] files = {Fuzzer.fixture("world/" + name), isSave ? busy.save() : busy.syncMessage()};
        new Fuzzer<>(name, IOException.class, bytes -> read(bytes, isSave, climate), SaveFuzzTest::use)
                .run(500, 14, random -> damaged(files[random.nextInt(files.length)], random));
    }

    private static WeatherWorld read(byte[] bytes, boolean isSave, Climate climate) throws IOException {
        WeatherWorld world = new WeatherWorld(5, climate, Landscape.PLAINS);
        byte[] before = world.save();
        try {
            if (isSave) {
                world.load(bytes);
            } else {
                world.sync(bytes);
            }
            return world;
        } catch (IOException refused) {
            assertThat(world.save()).isEqualTo(before);
            throw refused;
        }
    }

    private static void use(WeatherWorld world) throws IOException {
        Soundness.check(world);
        // A game goes on directing what it has loaded.
        world.director().blendTo(Preset.STORM.withWind(-20, 20), 5);
        world.advance(0.01);
        Soundness.check(world);
        WeatherWorld copy = new WeatherWorld(5, world.field().climate(), Landscape.PLAINS);
        copy.load(world.save());
        assertThat(copy.save()).isEqualTo(world.save());
    }

    private static byte[] damaged(byte[] file, RandomGenerator random) {
        ByteDamage damage = new ByteDamage(random, ByteOrder.BIG_ENDIAN);
        byte[] body = Arrays.copyOfRange(file, BODY_START, file.length - Integer.BYTES);
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            body = damage.any(body);
        }
        return damage.seldom(damage.sealed(Arrays.copyOf(file, LENGTH_START), damage.ints(body.length), body));
    }
}
