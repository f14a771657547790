package dev.petrichor.benchmarks.gallery;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.Armature;
import com.jme3.anim.ArmatureMask;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.tween.action.BlendableAction;
import com.jme3.anim.util.AnimMigrationUtils;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.Surfaces;
import java.util.List;

/** A third-person game: Sinbad goes from Sponza's courtyard into its arcade. All is Phong, with a shadow renderer. */
final class SponzaScene implements Scene {
    private static final String COURTYARD = "sponza-courtyard";
    static final List<String> VIEWS = List.of(COURTYARD, "sponza-arcade");

    /** In m/s. He has only a run, which is played slowly to match. */
    private static final float PACE = 1.4f;

    private static final float SCALE = 0.19f;
    /** From his origin down to his soles. */
    private static final float HIPS = 4.97f * SCALE;

    private final Stage stage;
    private final Node palace = new Node("palace");
    private final Spatial sinbad;
    private final AnimComposer composer;

    SponzaScene(Stage stage) {
        this.stage = stage;
        palace.attachChild(SponzaModel.load(stage));
        // The courtyard is so narrow that the sun reaches its floor only when it shines along it.
        palace.rotate(0, -131 * FastMath.DEG_TO_RAD, 0);
        stage.add(palace);

        sinbad = AnimMigrationUtils.migrate(stage.assets.loadModel("Models/Sinbad/SinbadOldAnim.j3o"));
        sinbad.setLocalScale(SCALE);
        composer = sinbad.getControl(AnimComposer.class);
        Armature bones = sinbad.getControl(SkinningControl.class).getArmature();
        composer.makeLayer("top", ArmatureMask.createMask(bones, "Stomach"));
        // With no fade from the pose before, which would depend on the pictures drawn earlier.
        ((BlendableAction) composer.setCurrentAction("RunBase")).setTransitionLength(0);
        ((BlendableAction) composer.setCurrentAction("RunTop", "top")).setTransitionLength(0);
        // The pose alone sets the time.
        composer.setGlobalSpeed(0);
        palace.attachChild(sinbad);

        stage.addLamp(inWorld(new Vector3f(-6.2f, 2.4f, 1.1f)), 2.5f, 10);
        stage.addLamp(inWorld(new Vector3f(1.2f, 2.4f, -1.7f)), 2.5f, 10);
        stage.addLamp(inWorld(new Vector3f(-12.5f, 2.6f, -2.2f)), 2, 8);
        stage.perspective(0.1f, 200);
        stage.addShadowRenderer(30);
        stage.addFilters(stage.occlusionFilter());
    }

    private Vector3f inWorld(Vector3f inPalace) {
        return palace.localToWorld(inPalace, null);
    }

    @Override
    public void pose(String view, float seconds) {
        Vector3f heading;
        Vector3f feet;
        if (view.equals(COURTYARD)) {
            heading = new Vector3f(-1, 0, -0.1f).normalizeLocal();
            feet = heading.mult(PACE * seconds).addLocal(-7.2f, 0, -0.4f);
            stage.look(inWorld(feet.add(4.8f, 1.7f, 0.7f)), inWorld(feet.add(-3, 1.4f, -0.4f)));
        } else {
            heading = new Vector3f(-0.96f, 0, -0.28f);
            feet = heading.mult(PACE * seconds).addLocal(-9.4f, 0, -0.7f);
            stage.look(inWorld(feet.add(-3.6f, 1.6f, 0.9f)), inWorld(feet.add(3, 1.2f, 0.1f)));
        }
        sinbad.setLocalTranslation(feet.add(0, HIPS, 0));
        sinbad.setLocalRotation(new Quaternion().fromAngles(0, FastMath.atan2(heading.x, heading.z), 0));
        double played = 0.5 * seconds + 0.15;
        composer.setTime(AnimComposer.DEFAULT_LAYER, played);
        composer.setTime("top", played);
    }

    /** He takes two steps a second, and the last just before the picture. */
    @Override
    public void disturb(Surfaces surfaces, float seconds, float step) {
        if (Math.floor(2 * seconds + 0.35) != Math.floor(2 * (seconds - step) + 0.35)) {
            surfaces.disturb(sinbad.getWorldTranslation().subtract(0, HIPS, 0), 0.1f, 0.5f);
        }
    }

    @Override
    public float leadIn() {
        return 0.6f;
    }
}
