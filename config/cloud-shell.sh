#!/usr/bin/env bash
# Makes a Google Cloud project, enables the Sheets and Drive APIs in it, and creates a service
# account and its key. Paste all of this into Cloud Shell: https://shell.cloud.google.com
# Running it again does only what is still missing. It needs no billing account.
#
# It has not been run on Google: only against a stand-in for gcloud.
#
# To choose the project, or to make an account for another teacher or department, first enter
# one or both of:
#   WORDLE_PROJECT=my-project-id
#   WORDLE_ACCOUNT=wordle-science

# The brackets keep a failure from closing the shell that this is pasted into.
(
    set -u
    # A question from gcloud would be hidden, since its output is captured.
    export CLOUDSDK_CORE_DISABLE_PROMPTS=1

    stop() {
        printf '\nStopped. %s\n' "$*" >&2
        exit 1
    }

    # Google takes up to a minute to notice a new project or account, so a step is tried again
    # unless a policy has refused it.
    step() {
        local remedy=$1 tries=$2 said
        shift 2
        until said=$(gcloud "$@" 2>&1); do
            if ((--tries == 0)) || [[ $said == *constraints/* || $said == *PRECONDITION* ]]; then
                printf '%s\n' "$said" >&2
                stop "$remedy"
            fi
            echo "Waiting for Google..."
            sleep 10
        done
    }

    me=$(gcloud config get-value account 2>/dev/null)
    [[ $me ]] || stop "Nobody is signed in. Run: gcloud auth login"
    # Project IDs are unique across Google. This one is the same each time for one person.
    project=${WORDLE_PROJECT:-sheets-wordle-$(printf %s "$me" | sha256sum | cut -c 1-10)}
    account=${WORDLE_ACCOUNT:-wordle}
    for name in "$project" "$account"; do
        [[ $name =~ ^[a-z][a-z0-9-]{4,28}[a-z0-9]$ ]] ||
            stop "'$name' must be 6 to 30 small letters, digits or hyphens, with a letter first."
    done
    address=$account@$project.iam.gserviceaccount.com
    key=$HOME/$account-$project.json
    otherwise="Or sign in with an ordinary account instead, as docs/google-setup.md describes."

    echo "1/4 The project $project"
    gcloud projects describe "$project" >/dev/null 2>&1 ||
        step "The project was not made. If you have never used Google Cloud, accept its terms at
https://console.cloud.google.com first. If your school does not let you create projects, or the ID
is taken, ask IT for a project, enter WORDLE_PROJECT=its-id and paste this again." \
            1 projects create "$project" --name "Sheets Wordle"

    echo "2/4 The Sheets and Drive APIs"
    step "The APIs were not enabled. You must be an Owner of $project, and your school's
policy gcp.restrictServiceUsage, if it has one, must allow them." \
        7 services enable {sheets,drive,iam}.googleapis.com --project "$project"

    echo "3/4 The account $address"
    gcloud iam service-accounts describe "$address" --project "$project" >/dev/null 2>&1 ||
        step "The account was not made. If the policy iam.disableServiceAccountCreation is named
above, ask IT to lift it for $project. $otherwise" \
            7 iam service-accounts create "$account" --display-name Wordle --project "$project"

    echo "4/4 The key $key"
    umask 077
    # A failed attempt can leave an empty file.
    [[ -s $key ]] ||
        step "The key was not made. Newer organisations forbid keys: ask IT to lift both
iam.disableServiceAccountKeyCreation and iam.managed.disableServiceAccountKeyCreation for
$project. $otherwise" \
            7 iam service-accounts keys create "$key" --iam-account "$address" --project "$project"

    printf '\nDone. Spreadsheets are to be shared, as Editor, with:\n  %s\n' "$address"
    printf 'The key works like a password. Fetch it with:\n  cloudshell download %q\n' "$key"
)
