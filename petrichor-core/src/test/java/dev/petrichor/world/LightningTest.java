package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.internal.Lightning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LightningTest {
    private final WeatherWorld world = Scenes.dry("jungle");

    private List<Strike> ofAnHour() {
        return world.field().strikesBetween(0, 0, Lightning.RANGE, 0, 3600);
    }

    @Test
    void clientsAgreeWhateverTheirFrameRatePlaceAndShelter() throws IOException {
        world.director().blendTo(Preset.STORM, 30);
        WeatherWorld client = Scenes.dry("jungle");
        client.sync(world.syncMessage());
        client.setShelter(Scenes.roof(1), 1);
        client.setViewer(1500, -700);
        List<Strike> here = new ArrayList<>();
        List<Strike> there = new ArrayList<>();
        world.watchStrikes(here::add);
        client.watchStrikes(there::add);
        world.advance(300);
        for (int frame = 0; frame < 300 * 64; frame++) {
            client.advance(1 / 64.0);
        }
        here.removeIf(strike -> strike.distanceFrom(1500, -700) > Lightning.RANGE);
        there.removeIf(strike -> strike.distanceFrom(0, 0) > Lightning.RANGE);
        assertThat(here).hasSizeGreaterThan(30).doesNotHaveDuplicates().isEqualTo(there);
    }

    @Test
    void aStormStrikesAtTheClimatesRateAndADownpourNever() {
        world.director().settle(Preset.DOWNPOUR);
        assertThat(ofAnHour()).isEmpty();
        world.director().settle(Preset.STORM);
        assertThat((double) ofAnHour().size()).isCloseTo(0.3 * 60 * Math.PI * 16, withinPercentage(10));
    }

    @Test
    void theFirstStrikeOfASeedIsPinned() {
        world.director().settle(Preset.STORM);
        assertThat(ofAnHour().get(0))
                .isEqualTo(new Strike(
                        0.507447469048202, -3626.154388766736, 152.5641493499279, 0.5929144610418007, 95735476));
    }

    @Test
    void aRegionalStormStrikesOnlyItsRegion() {
        world.director().blendTo(Preset.STORM, 0, Region.around(2000, 0, 600).withFade(100));
        assertThat(ofAnHour()).isNotEmpty().allMatch(strike -> strike.distanceFrom(2000, 0) < 700);
    }

    @Test
    void naturalLightningComesOnlyWithTheHardestRain() {
        world.director().returnToNatural(0);
        WeatherReading reading = new WeatherReading();
        assertThat(ofAnHour())
                .isNotEmpty()
                .allMatch(strike -> world.field()
                                .sample(strike.x(), strike.z(), strike.time(), reading)
                                .rain()
                        > 0.75);
    }

    @Test
    void settingTheClockPassesNoStrikeAndACancelledWatchHearsNone() {
        world.director().settle(Preset.STORM);
        List<Strike> heard = new ArrayList<>();
        StrikeWatch watch = world.watchStrikes(heard::add);
        world.clock().set(500);
        world.advance(0);
        watch.cancel();
        world.advance(500);
        assertThat(heard).isEmpty();
    }

    @Test
    void anEndlessSearchIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.field().strikesBetween(0, 0, 4000, 0, 1e9))
                .withMessageContaining("seconds searched");
    }
}
