package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.SceneSurvey;
import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.jme.internal.view.Views;
import dev.petrichor.jme.internal.wind.Foliage;
import dev.petrichor.jme.internal.wind.SwayDraws;
import java.util.List;
import java.util.logging.Logger;

/** What a weather has only while it is attached to an application: the survey of its scenes, their plants and their ropes. */
final class Attachment {
    private static final Logger LOG = Logger.getLogger(WeatherState.class.getName());

    final SceneSurvey survey;

    private final Views views;
    private final Shelters shelters;
    private final WeatherWind wind;
    private final List<Spatial> scenes;
    private final Foliage foliage;
    private final SwayDraws draws;
    private final SceneRopes ropes;
    private float secondsDue;

    /** Attaches the pictures, and has a survey of the first viewport's scenes feed them, the shelter and the wind. */
    Attachment(Application app, Views views, Shelters shelters, WeatherWind wind) {
        this.views = views;
        this.shelters = shelters;
        this.wind = wind;
        scenes = views.chooseFirst(app).getScenes();
        ShelteringGeometry sheltering = shelters.attach(app.getAssetManager(), scenes, views.cameras);
        foliage = new Foliage(scenes, views.cameras, wind.choices, wind.wind, views.first.viewer);
        draws = new SwayDraws(foliage, wind.pushes);
        ropes = new SceneRopes(scenes, wind.wind);
        // Where nothing can be drawn, ropes still swing but no plant is rigged.
        if (Views.canDraw(app.getRenderer())) {
            wind.foliage = foliage;
        } else if (!Views.isHeadless(app.getRenderer())) {
            LOG.warning("PETRICHOR NEEDS GLSL 150 OR 300 ES, WHICH THIS RENDERER LACKS; THE SCENE STAYS DRY.");
        }
        views.attach(app, draws, ropes::drip);
        survey = new SceneSurvey(scenes, views.first.scene, sheltering, views.lights, this::meet);
    }

    private void meet(Geometry geometry) {
        views.meet(geometry.getMaterial().getMaterialDef());
        if (wind.foliage != null) {
            foliage.meet(geometry);
        }
        if (geometry.getParent() instanceof Rope rope) {
            ropes.meet(rope);
        }
    }

    void advance(float seconds) {
        secondsDue += seconds;
        views.advance(seconds);
        ropes.blow();
    }

    /** Makes the next frame complete, with plants and ropes as if the wind had long blown. */
    void settle() {
        if (shelters.maps.inUse() != null) {
            views.catchUp();
        }
        foliage.settle();
        ropes.settle();
    }

    void beginFrame(float seconds) {
        survey.step(seconds);
        // A map of part of the scene would let it rain indoors.
        boolean urgent = survey.hasSeenAll() && shelters.update(seconds, false);
        wind.wind.setShelter(shelters.maps.inUse());
        wind.actors.follow(scenes);
        wind.pushes.advance(secondsDue, views.first.viewer);
        foliage.beginFrame(secondsDue);
        secondsDue = 0;
        views.show(shelters.maps.inUse() != null, urgent);
    }

    void endFrame() {
        foliage.endFrame();
        draws.endFrame();
    }

    /** Stops all motion, and lets go of the game's objects, until the next frame begins. */
    void pause() {
        foliage.hide();
        draws.endFrame();
        ropes.calm();
        survey.pause();
    }

    void close() {
        pause();
        foliage.dispose();
        wind.foliage = null;
    }
}
