package dev.petrichor.workshop.samples.highway;

import com.jme3.asset.AssetManager;
import com.jme3.light.Light;
import com.jme3.scene.Node;
import dev.petrichor.workshop.samples.kit.Car;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;

/** A ring road of 1.9 km through wooded hills, with street lamps, a tunnel and one car. */
public final class Highway {
    /** The name of the lights that a game would switch off by day. */
    public static final String STREET_LAMP = "street lamp";
    /** Metres along the road of a place in the open, from which the tunnel is seen ahead. */
    public static final double APPROACH = Tunnel.START - 68;
    /** Metres along the road of a place in the tunnel, from which its far mouth is seen. */
    public static final double IN_TUNNEL = Tunnel.END - 42;

    static final String CAR = "car";

    private Highway() {}

    /** Returns the scene, with the car parked at {@link #APPROACH}. It says nothing to the weather. */
    public static Node scene(AssetManager assets) {
        SceneZones site = new SceneZones();
        List<Light> lamps = new ArrayList<>(Tunnel.bore(site));
        for (int stretch = 0; stretch < Ring.STRETCHES; stretch++) {
            ShapeBuilder origin = site.zone("stretch " + stretch);
            double from = stretch * Ring.STRETCH;
            double to = from + Ring.STRETCH;
            int intoTunnel = stretch - Tunnel.FIRST_STRETCH;
            boolean overTunnel = intoTunnel >= 0 && intoTunnel < Tunnel.STRETCHES;
            Countryside.build(origin, from, to, overTunnel);
            if (!overTunnel) {
                Road.pave(origin, from, to);
                Road.guardRails(origin, from, to);
                lamps.add(Road.lamp(origin, (from + to) / 2));
            }
            if (intoTunnel == -1) {
                Tunnel.portal(Ring.at(origin, to));
            } else if (intoTunnel == Tunnel.STRETCHES) {
                Tunnel.portal(Ring.at(origin, from).turned(180));
            } else if (stretch % 12 == 1) {
                Road.gantry(origin, from + 4);
            }
        }
        Car.driven(site.zone(CAR), 0xb02820);
        Node scene = site.finish("highway", assets);
        Drive drive = new Drive(scene, lamps);
        scene.getChild(CAR).addControl(drive);
        drive.place(APPROACH, 0);
        scene.updateGeometricState();
        return scene;
    }
}
