package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.glsl.GlslSource;
import dev.petrichor.render.internal.sky.SkyUniforms;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.opengl.GL32C;

/** The sky that is drawn has the colours and the fog that {@link Daylight} tells a game of. */
class SkyGlslTest extends PlainTestBase {
    private static final String SKY = """
            vec3 sky(vec3 way) {
                return mix(petrichor_clearSky(way), petrichor_greySky(way), petrichor_overcast(petrichorSky_cloudCover))
                    * petrichorSky_light;
            }

            vec4 answer(int number) {
                // Square to the sun, where its glow has a known share.
                vec3 aside = normalize(cross(petrichorSky_toSun, vec3(0.0, 1.0, 0.0)));
                vec3 away = -normalize(petrichorSky_toSun * vec3(1.0, 0.0, 1.0));
                float hidden = petrichor_air(aside, 160.0, 1.0).a;
                float mist = petrichorSky_mist * (1.0 - exp(-160.0 * 160.0 / 185.0 / 42.0));
                return number == 0 ? vec4(sky(vec3(0.0, 1.0, 0.0)), petrichor_overcast(petrichorSky_cloudCover))
                    : number == 1 ? vec4(petrichor_airColor(aside), (-log(1.0 - hidden) - mist) / 160.0)
                    : vec4(petrichor_weatherLight(vec2(petrichorSky_cloudCover, petrichorSky_intensity)), away);
            }

            out vec4 fragColor;

            void main() {
                fragColor = answer(int(gl_FragCoord.x));
            }
            """;

    static Stream<Preset> presets() {
        return Stream.of(
                Preset.CLEAR,
                Preset.DRIZZLE,
                Preset.RAIN,
                Preset.DOWNPOUR,
                Preset.SNOW,
                Preset.BLIZZARD,
                Preset.of("broken", WeatherType.CLEAR, 0, 0.55, 0));
    }

    @ParameterizedTest
    @MethodSource("presets")
    void itAgreesAtEveryHour(Preset preset) {
        game.world.director().settle(preset);
        WeatherReading weather = game.world.sample(0, 0, new WeatherReading());
        Device device = game.device;
        GpuProgram program = device.createProgram(
                "sky", GlslSource.load("common/Screen.vert"), GlslSource.load("sky/Air.glsl") + SKY);
        GpuMesh screen = Quads.numbered(device, 1, -1);
        GpuTexture target = device.createTexture(3, 1, GpuTexture.Format.RGBA32F, GpuTexture.Sampling.NEAREST, null);
        Daylight day = new Daylight();
        SkyUniforms uniforms = new SkyUniforms();
        float[] drawn = new float[12];
        for (double hour = 0.25; hour < 24; hour += 0.5) {
            day.set(hour, weather, 0);
            uniforms.set(day, weather);
            device.begin();
            device.setTarget(target, 0, 0, 3, 1);
            uniforms.sendTo(program);
            device.draw(program, screen, DrawMode.REPLACE);
            GL32C.glReadPixels(0, 0, 3, 1, GL32C.GL_RGBA, GL32C.GL_FLOAT, drawn);
            device.end();

            assertThat(drawn[3]).as("overcast").isCloseTo(day.overcast(), within(1e-4f));
            assertColor(drawn, 4, day.horizon(), day.glow(), 0.125f);
            assertThat(drawn[7]).as("fog").isCloseTo(day.fogDensity(), within(2e-6f));
            // The shader eases the steps of the classification's light.
            assertThat(drawn[8]).as("light").isCloseTo(weather.light(), within(0.06f));
            // The glow of a low sun in a clear sky hugs the horizon, which the game's three colours cannot tell.
            if (day.overcast() == 1 || (!day.isMoonlit() && day.toLightY() > 0.45)) {
                assertColor(drawn, 0, day.zenith(), day.glow(), day.glowToward(0, 1, 0));
            }
        }
    }

    private static void assertColor(float[] drawn, int first, Rgb base, Rgb glow, float share) {
        assertThat(Arrays.copyOfRange(drawn, first, first + 3))
                .containsExactly(
                        new float[] {
                            base.red() + share * glow.red(),
                            base.green() + share * glow.green(),
                            base.blue() + share * glow.blue()
                        },
                        within(1e-3f));
    }
}
