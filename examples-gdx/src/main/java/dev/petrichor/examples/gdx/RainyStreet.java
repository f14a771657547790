package dev.petrichor.examples.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.petrichor.gdx.Plant;
import dev.petrichor.gdx.Rope;
import dev.petrichor.gdx.TerrainModel;
import dev.petrichor.gdx.Weather;
import dev.petrichor.gdx.WeatherBatch;
import dev.petrichor.weather.Preset;

/** Follows a walker up and down a street, in rain that turns to snow after a minute. */
// libGDX makes its objects in create, and has deprecated its only shadows.
@SuppressWarnings({"NullAway.Init", "deprecation"})
public final class RainyStreet extends ApplicationAdapter {
    private static final Preset[] KEYS = {Preset.CLEAR, Preset.DOWNPOUR, Preset.STORM, Preset.SNOW};
    private static final float SNOW_AFTER_SECONDS = 60;

    Weather weather;

    private final Environment environment = new Environment();
    private final Array<RenderableProvider> instances = new Array<>();
    private PerspectiveCamera camera;
    private DirectionalShadowLight sun;
    private Street street;
    private TerrainModel hills;
    private Rope wire;
    private ModelBatch batch;
    private ModelBatch shadowBatch;
    private float time;

    @Override
    public void create() {
        camera = new PerspectiveCamera(55, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        camera.near = 0.2f;
        camera.far = 400;
        sun = new DirectionalShadowLight(2048, 2048, 70, 70, 1, 140);
        environment.add(sun.set(0.6f, 0.58f, 0.54f, -0.4f, -0.8f, -0.3f));
        environment.add(new PointLight().set(1, 0.8f, 0.5f, Street.LAMP, 4));
        environment.set(ColorAttribute.createAmbientLight(0.52f, 0.54f, 0.58f, 1));
        environment.shadowMap = sun;
        street = new Street();
        instances.addAll(street.instances);

        // snippet: gdx-create
        weather = new Weather(7); // any seed
        batch = new WeatherBatch(weather); // in place of new ModelBatch()
        weather.settle(Preset.DOWNPOUR, 120); // it has been pouring for two minutes
        // end snippet

        // snippet: gdx-sky
        weather.sky().show();
        weather.sky().setLighting(true);
        // end snippet
        weather.sky().setTimeOfDay(14);

        // snippet: gdx-wind
        shadowBatch = new WeatherBatch(weather, new DepthShaderProvider()); // so that shadows sway too
        weather.wind().sway(street.tree, Plant.tree(0.4f)); // a model, an instance or a material's id
        weather.wind().sway("blades", Plant.grass(0.4f));
        weather.wind().addActor(street.walker, 0.35f); // parts the grass, and leaves tracks in snow
        // end snippet
        weather.shelters().set(street.walker, false);

        // snippet: gdx-renderables
        wire = new Rope(weather, new Vector3(-5, 5, -9), new Vector3(5, 5.5f, -7), 10.5f, 0.02f, street.iron);
        hills = new TerrainModel(Street.hills()); // or TerrainModel.load(Gdx.files.internal("isle.terrain"))
        instances.add(wire, hills);
        // end snippet
        hills.transform.setToTranslation(-256, -0.05f, -256);
    }

    @Override
    public void render() {
        for (int i = 0; i < KEYS.length; i++) {
            if (Gdx.input.isKeyJustPressed(Input.Keys.NUM_1 + i)) {
                weather.director().blendTo(KEYS[i], 5);
            }
        }
        if (Gdx.input.isKeyJustPressed(Input.Keys.N)) {
            weather.sky().setTimeOfDay(weather.sky().timeOfDay() < 20 ? 23 : 14);
        }
        frame(Gdx.graphics.getDeltaTime());
    }

    void frame(float delta) {
        if (time < SNOW_AFTER_SECONDS && time + delta >= SNOW_AFTER_SECONDS) {
            weather.director().blendTo(Preset.SNOW, 10);
        }
        time += delta;
        float along = -6 + 10 * MathUtils.cos(0.13f * time);
        street.walker.transform.setToTranslation(0.6f + MathUtils.sin(0.26f * time), 0, along - 5);
        camera.position.set(-0.8f, 1.7f, along + 2);
        camera.up.set(Vector3.Y);
        camera.lookAt(0, 1.5f, along - 8);
        camera.update();
        hills.update(camera);

        // snippet: gdx-update
        weather.update(delta, camera, instances, environment);
        // end snippet

        sun.begin(Vector3.Zero, camera.direction);
        shadowBatch.begin(sun.getCamera());
        shadowBatch.render(street.instances);
        shadowBatch.end();
        sun.end();

        ScreenUtils.clear(0, 0, 0, 1, true);
        // snippet: gdx-render
        batch.begin(camera);
        batch.render(instances, environment);
        batch.end();
        weather.render();
        // end snippet
    }

    @Override
    public void resize(int width, int height) {
        camera.viewportWidth = width;
        camera.viewportHeight = height;
    }

    @Override
    public void dispose() {
        weather.dispose();
        batch.dispose();
        shadowBatch.dispose();
        wire.dispose();
        hills.dispose();
        street.dispose();
        sun.dispose();
    }
}
