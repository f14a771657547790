package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.wind.WindReading;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    private final WeatherWorld running = Scenes.dry("plains");
    private final byte[] untouched = running.save();

    /** The world that the frozen files of version 1 hold. */
    static WeatherWorld farm() {
        WeatherWorld world = new WeatherWorld(-77);
        world.soil().plotAt(1, 48, 2).sow();
        world.soil().plotAt(900, 48, 2).sow();
        world.director().blendTo(Preset.STORM.withWind(3, -4), 20);
        world.advance(300);
        world.director().blendTo(Preset.of("flurry", WeatherType.SNOW, 0.2, 0.6, 3), 10, Region.around(900, 0, 100));
        world.advance(50.25);
        world.clock().setScale(2);
        return world;
    }

    /** The world that those of version 2 hold: the farm, under a dial, a roof and a storm that moves. */
    static WeatherWorld hauntedFarm() {
        WeatherWorld world = farm();
        world.setShelter(Scenes.roof(1), 1);
        world.soil().plotAt(0, 0, 0).water(0.1);
        for (int frame = 0; frame < 200; frame++) {
            world.director().blendTo(Preset.of("dial", WeatherType.RAIN, frame / 1000.0, 0.6, 3), 1);
            world.director()
                    .blendTo(
                            Preset.BLIZZARD,
                            1,
                            Region.around(frame, 50, 6).withFade(4).named("ghost"));
            world.advance(0.1);
        }
        return world;
    }

    /** The world that those of version 3 hold: a winter with snow that only the archive remembers, and fog on a dial. */
    static WeatherWorld winterFarm() {
        WeatherWorld world = Scenes.inYear(-77, "plains", 0.75);
        world.soil().plotAt(1, 48, 2).sow();
        world.director().blendTo(Preset.SNOW, 200);
        world.director().blendTo(Preset.BLIZZARD, 100, Region.around(900, 0, 100));
        world.advance(1500);
        Scenes.spell(world, Preset.CLEAR, 3000);
        for (int frame = 0; frame < 50; frame++) {
            world.director().blendTo(Preset.FOG.withFog(frame / 100.0), 1);
            world.advance(0.1);
        }
        return world;
    }

    /** The world that those of version 4 hold: the same, and the swath of a squall that turned a corner. */
    static WeatherWorld sweptFarm() {
        WeatherWorld world = winterFarm();
        for (int second = 0; second < 400; second++) {
            Region squall = Region.around(300 + Math.min(second, 200) / 10.0, Math.max(0, second - 200) / 10.0, 6);
            world.director().blendTo(Preset.BLIZZARD, 5, squall.withFade(2).named("squall"));
            world.advance(1);
        }
        Scenes.spell(world, Preset.CLEAR, 2000);
        world.director().blendTo(Preset.FOG, 0);
        return world;
    }

    /** The world that those of version 5 hold: the same after a thaw on a dial, under a timeline. */
    static WeatherWorld scriptedFarm() {
        WeatherWorld world = sweptFarm();
        ArtDirection glossy = ArtDirection.STANDARD.with(ArtControl.GLOSS, 1.5);
        for (int second = 0; second < 300; second++) {
            world.director()
                    .blendTo(
                            Preset.CLEAR
                                    .withTemperature(second / 10.0)
                                    .withHour(6)
                                    .withArt(glossy),
                            3);
            world.advance(1);
        }
        world.director().play(TimelineTest.EVENING);
        world.advance(150);
        return world;
    }

    @Test
    void theFrozenFilesOfVersionFiveStillLoad() throws IOException {
        WeatherWorld loaded = Scenes.inYear(0, "plains", 0);
        WeatherWorld client = Scenes.inYear(0, "plains", 0);
        loaded.load(frozen("version-5.save"));
        client.sync(frozen("version-5.sync"));
        assertThat(loaded.save()).isEqualTo(scriptedFarm().save());
        assertThat(client.syncMessage()).isEqualTo(scriptedFarm().syncMessage());
        assertThat(client.timeOfDay()).isEqualTo(23);
        assertThat(client.snapshot(0, 0).temperature()).isEqualTo(-8);
    }

    @Test
    void theFrozenFilesOfVersionFourStillLoad() throws IOException {
        WeatherWorld loaded = Scenes.inYear(0, "plains", 0);
        WeatherWorld client = Scenes.inYear(0, "plains", 0);
        loaded.load(frozen("version-4.save"));
        client.sync(frozen("version-4.sync"));
        assertThat(loaded.save()).isEqualTo(sweptFarm().save());
        assertThat(client.syncMessage()).isEqualTo(sweptFarm().syncMessage());
        assertThat(new double[] {
                    client.surroundings().snowDepthAt(900, 48, 0),
                    client.surroundings().snowDepthAt(310, 48, 0),
                    client.surroundings().snowDepthAt(320, 48, 10),
                    client.surroundings().snowDepthAt(305, 48, 15)
                })
                .containsExactly(new double[] {0.4054, 0.2419, 0.2431, 0.2098}, within(1e-4));
    }

    /** The numbers are what the release that wrote the files made of them. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFrozenFilesOfVersionThreeStillLoad(boolean savedAgain) throws IOException {
        WeatherWorld loaded = Scenes.inYear(0, "plains", 0);
        WeatherWorld client = Scenes.inYear(0, "plains", 0);
        loaded.load(frozen("version-3.save"));
        client.sync(frozen("version-3.sync"));
        assertThat(loaded.syncMessage()).isEqualTo(client.syncMessage());
        assertThat(loaded.soil().size()).isEqualTo(1);
        if (savedAgain) {
            client.sync(client.syncMessage());
        }
        assertThat(new double[] {
                    client.surroundings().snowDepthAt(0, 48, 0),
                    client.surroundings().snowDepthAt(900, 48, 0),
                    client.snapshot(0, 0).fog()
                })
                .containsExactly(new double[] {0.2031, 0.4249, 0.4631}, within(1e-4));
    }

    /** The numbers are what the release that wrote the file made of it. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFrozenSaveOfVersionOneGoesOnAsItDid(boolean savedAgain) throws IOException {
        running.load(frozen("version-1.save"));
        if (savedAgain) {
            running.load(running.save());
        }
        running.setShelter(null, 1);
        assertIsTheFarm(running);
        assertThat(running.soil().size()).isEqualTo(2);
        assertThat(running.soil().moistureAt(1, 48, 2)).isEqualTo(0.9430902777777765);
        running.advance(100);
        assertThat(running.soil().moistureAt(900, 48, 2)).isEqualTo(0.8111874999999984);
        assertThat(running.soil().plotAt(900, 48, 2).growth()).isEqualTo(0.4530965958938956);
        assertThat(running.windAt(1, 48, 2, new WindReading()).speed()).isEqualTo(5.631625f);
    }

    @Test
    void theFrozenSyncMessageOfVersionOneStillLoads() throws IOException {
        running.sync(frozen("version-1.sync"));
        assertIsTheFarm(running);
        assertThat(running.syncMessage()).isEqualTo(farm().syncMessage()).hasSizeLessThan(300);
    }

    @Test
    void theFrozenFilesOfVersionTwoStillLoad() throws IOException {
        WeatherWorld made = hauntedFarm();
        WeatherWorld client = Scenes.dry("plains");
        client.sync(frozen("version-2.sync"));
        running.load(frozen("version-2.save"));
        assertThat(running.save()).isEqualTo(made.save());
        assertThat(client.syncMessage()).isEqualTo(made.syncMessage());
        assertThat(client.snapshot(199, 50).type()).isEqualTo(WeatherType.SNOW);
        assertThat(client.field().snapshot(100, 50, 370.5).type()).isEqualTo(WeatherType.SNOW);
        assertThat(client.snapshot(100, 50).intensity()).isBetween(0.19, 0.2);
    }

    @Test
    void everyTruncationIsRefusedAndTheWeatherStays() {
        byte[] save = hauntedFarm().save();
        for (int length = 0; length < save.length; length++) {
            byte[] cut = Arrays.copyOf(save, length);
            assertThatIOException().isThrownBy(() -> running.load(cut)).withMessageContaining("cut short");
        }
        byte[] message = farm().syncMessage();
        for (int length = 0; length < message.length; length++) {
            byte[] cut = Arrays.copyOf(message, length);
            assertThatIOException().isThrownBy(() -> running.sync(cut)).withMessageContaining("cut short");
        }
        assertThat(running.save()).isEqualTo(untouched);
    }

    @Test
    void everyFlippedByteIsRefusedAndTheWeatherStays() {
        byte[] save = farm().save();
        for (int i = 0; i < save.length; i++) {
            byte[] flipped = save.clone();
            flipped[i] ^= 0x10;
            assertThatIOException().isThrownBy(() -> running.load(flipped));
        }
        assertThat(running.save()).isEqualTo(untouched);
    }

    @Test
    void anotherVersionOrKindOfFileIsNamedAsSuch() {
        byte[] newer = farm().save();
        newer[7] = 6;
        assertThatIOException().isThrownBy(() -> running.load(newer)).withMessageContaining("has version 6");
        assertThatIOException()
                .isThrownBy(() -> running.load(running.syncMessage()))
                .withMessageContaining("not a weather save");
    }

    @Test
    void aSaveWithTheLargestGustLagCanStillBeDirected() throws IOException {
        WeatherWorld world = new WeatherWorld(1);
        world.director().blendTo(Preset.STORM.withWind(50, 50), 600);
        byte[] message = world.syncMessage();
        // The lag along z is followed by the count of regions and the checksum.
        ByteBuffer body = ByteBuffer.wrap(Arrays.copyOf(message, message.length - 4));
        body.putDouble(message.length - 16, 1e6).putDouble(message.length - 24, 1e6);
        running.sync(new ByteDamage(new Random(0), ByteOrder.BIG_ENDIAN).sealed(body.array()));
        running.director().blendTo(Preset.CLEAR, 0);
        assertThat(running.snapshot(0, 0).intensity()).isZero();
    }

    private static void assertIsTheFarm(WeatherWorld world) {
        assertThat(world.field().seed()).isEqualTo(-77);
        assertThat(world.clock().time()).isEqualTo(350.25);
        assertThat(world.clock().scale()).isEqualTo(2);
        assertThat(world.snapshot(0, 0)).isEqualTo(farm().snapshot(0, 0));
        assertThat(world.snapshot(900, 0).intensity()).isEqualTo(0.2);
    }

    private static byte[] frozen(String name) throws IOException {
        try (InputStream in = SaveTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
