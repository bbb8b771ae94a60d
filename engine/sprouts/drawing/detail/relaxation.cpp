#include "engine/sprouts/drawing/detail/relaxation.h"

#include "engine/sprouts/drawing/detail/forces.h"

#include <utility>

namespace napkin::sprouts::detail {
namespace {

constexpr int stepsPerRound = 8;
/// Two things that each use less than half the gap between them cannot meet.
constexpr double shareOfGap = 0.45;
/// In steps that would just balance a node's force. Momentum keeps more than 1 stable.
constexpr double stepSize = 1.8;
constexpr double strongestLead = 12;
constexpr double restingBelow = 0.05;

Vec drivingForce(const Mesh& mesh, std::size_t node, const Load& load, const Relaxation& plan) {
    if (plan.lead && plan.lead->first == node) {
        const Vec wanted = (plan.lead->second - mesh.nodes[node].at) * (load.stiffness / stepSize);
        return atMost(wanted - load.force, strongestLead) + load.force;
    }
    return node < mesh.board().spotCount() ? load.force - atMost(load.force, plan.friction)
                                           : load.force;
}

} // namespace

void relax(Mesh& mesh, const Relaxation& plan, const Work& work) {
    const Proportions proportions(mesh);
    const double longestTrip = shareOfGap * proportions.reach;
    for (int round = 0; round < plan.rounds; ++round) {
        work.throwIfStopped();
        mesh.resample(proportions.nodeSpacing);
        Forces forces(mesh, proportions);
        std::vector<Vec> trips(mesh.nodes.size());
        double briskest = 0;
        for (int step = 0; step < stepsPerRound; ++step) {
            const std::vector<Load>& loads = forces.evaluate(plan.bending);
            double farthest = 0;
            for (std::size_t n = 0; n < mesh.nodes.size(); ++n) {
                Node& node = mesh.nodes[n];
                if (node.pinned) {
                    continue;
                }
                const Vec wish =
                    node.velocity * plan.momentum +
                    drivingForce(mesh, n, loads[n], plan) * (stepSize / loads[n].stiffness);
                const double room = shareOfGap * loads[n].clearance;
                // Pulling a trip back to its limit never lengthens the step.
                const Vec trip = atMost(trips[n] + atMost(wish, room), longestTrip);
                node.velocity = trip - std::exchange(trips[n], trip);
                node.at += node.velocity;
                const double speed = length(node.velocity);
                farthest = std::max(farthest, speed);
                briskest = std::max(briskest, speed * std::max(1.0, 4 / room));
            }
            if (plan.onStep) {
                plan.onStep(farthest);
            }
        }
        if (briskest < restingBelow) {
            return;
        }
    }
}

} // namespace napkin::sprouts::detail
